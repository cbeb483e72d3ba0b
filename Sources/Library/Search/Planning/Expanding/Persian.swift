import DaybookText

/// Persian writes a plural's ending and a verb's prefix joined, after a half-space or after a space. The spellings
/// here are without accents, and so have Arabic's yeh.
enum Persian {
    private static let plurals: [Term] = ["هايي", "هاي", "ها"].map { Array($0.utf8) }
    private static let prefixes: [Term] = ["مي", "نمي", "بي"].map { Array($0.utf8) }
    private static let comparatives: [Term] = ["تر", "ترين"].map { Array($0.utf8) }
    /// In letters.
    private static let shortestWord: Int = 2

    /// The singular and the plurals.
    static func numbers(of spelling: Term) -> [Term] {
        guard isInArabicScript(spelling) else { return [] }
        let ending = plurals.first { spelling.suffix($0.count).elementsEqual($0) }
        let singular = Array(spelling.dropLast(ending?.count ?? 0))
        // In Arabic, two letters and ها are a preposition and "her".
        let mayBeArabic =
            singular.letterCount == shortestWord && !String(utf8: singular).contains(where: "پچژگ".contains)
        guard ending == nil || !mayBeArabic else { return [] }
        return singular.letterCount < shortestWord ? [] : [singular] + plurals.map { singular + $0 }
    }

    static func mayPart(_ first: Term, _ second: Term) -> Bool {
        isInArabicScript(first) && min(first.letterCount, second.letterCount) >= shortestWord
            && (prefixes.contains(first) || plurals.contains(second) || comparatives.contains(second))
    }

    /// By the lead byte in UTF-8.
    private static func isInArabicScript(_ term: Term) -> Bool { (0xD8...0xDB).contains(term.first ?? 0) }
}
