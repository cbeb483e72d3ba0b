/// Which Chinese characters are the simplified and traditional forms of one another.
package enum HanVariants {
    private static let unified: ClosedRange<UInt32> = 0x4E00...0x9FFF

    /// A character that has a variant, for telling whether the pairs have been stored.
    package static let sample: Term = Array("書".utf8)

    package static func isHan(_ term: Term) -> Bool {
        term.count == 3 && unified.contains(term.withUnsafeBufferPointer { $0.scalar(at: 0).value })
    }

    /// Each pair both ways round. ICU's transforms take long to open, so this is for the index to store, once.
    package static func pairs() -> [(character: Term, variant: Term)] {
        let characters = unified.compactMap(Unicode.Scalar.init).map(String.init)
        // The spaces keep a transform from reading neighbours as a word.
        let list = characters.joined(separator: " ")
        var pairs: Set<[String]> = []
        for transform in ["Hant-Hans", "Hans-Hant"] {
            let changed = ICU.transformed(list, by: transform).utf8.split(separator: 0x20).map { String(utf8: $0) }
            for (character, variant) in zip(characters, changed) where character != variant {
                pairs.formUnion([[character, variant], [variant, character]])
            }
        }
        return pairs.map { (Array($0[0].utf8), Array($0[1].utf8)) }
    }
}
