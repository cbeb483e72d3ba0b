/// Letters that are the same to a reader, but that a quoted word still tells apart.
extension Folding {
    /// What two such spellings share: "müller" and "mueller", "ґанок" and "ганок", a letter with a nukta and without.
    /// Nil for a term with none of those letters.
    package static func variantKey(_ term: Term) -> Term? {
        guard term.contains(where: { $0 >= 0x80 }) else { return nil }
        let scalars = String(utf8: term).unicodeScalars
        guard scalars.contains(where: { otherSpelling(of: $0) != nil }) else { return nil }
        var spelt = ""
        for scalar in scalars {
            if let other = otherSpelling(of: scalar) { spelt += other } else { spelt.unicodeScalars.append(scalar) }
        }
        return plain(Array(spelt.utf8))
    }

    /// Whether two terms with the same plain spelling have the same marks too, wherever they stand and whichever of
    /// Romanian's two commas is used. Vietnamese puts the tone of "hòa" on either vowel.
    package static func haveSameMarks(_ one: Term, _ other: Term) -> Bool {
        marks(of: one) == marks(of: other)
    }

    private static func marks(of term: Term) -> [UInt32] {
        let cedilla: UInt32 = 0x327
        let commaBelow: UInt32 = 0x326
        let scalars = ICU.normalized(String(utf8: term), to: .decomposed).unicodeScalars
        return scalars.map { $0.value == cedilla ? commaBelow : $0.value }.sorted()
    }

    private static func otherSpelling(of scalar: Unicode.Scalar) -> String? {
        switch scalar {
        case "ä": "ae"
        case "ö", "ø": "oe"
        case "ü": "ue"
        case "å": "aa"
        case "ґ": "г"
        // The nukta of Devanagari, Bengali, Gurmukhi, Gujarati and Odia, and the letters that hold one.
        case "\u{93C}", "\u{9BC}", "\u{A3C}", "\u{ABC}", "\u{B3C}": ""
        case "\u{929}": "\u{928}"
        case "\u{931}": "\u{930}"
        case "\u{934}": "\u{933}"
        // Hindi's chandrabindu is often written as an anusvara.
        case "\u{901}": "\u{902}"
        default: nil
        }
    }
}
