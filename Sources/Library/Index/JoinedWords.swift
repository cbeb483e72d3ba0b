import DaybookText

/// Watches the words of one text for those that a sign joins: "e-mail", "don't", "U.S.A." and "3.5".
struct JoinedWords {
    /// For the vocabulary; see `Variants`.
    private(set) var notes: [Term] = []
    /// See `FieldTerm.figure`.
    private(set) var figures: [Term] = []
    /// The latest words that were joined, and where the last of them ends.
    private var chain: [Term] = []
    private var chainEnd: Int = -1

    /// A quick test of what lies between two words, which nearly all fail.
    @inline(__always)
    static func mayJoin(_ text: UnsafeBufferPointer<UInt8>, from start: Int, to end: Int) -> Bool {
        (end == start &+ 1 && text[start] > 0x20) || (end == start &+ 3 && text[start] == 0xE2)
    }

    /// `first` ends at `firstEnd` in the text, and `second` stands at `range`.
    @inline(never)
    mutating func add(
        _ first: Term, endingAt firstEnd: Int, _ second: Term, at range: Range<Int>, in text: UnsafeBufferPointer<UInt8>
    ) {
        let sign = text.scalar(at: firstEnd).value
        if Joiner.makesFigure(first, sign, second) {
            figures.append(FieldTerm.figure(first + [UInt8(sign)] + second))
        }
        guard Joiner.makesWord(first, sign, second), !(first + second).contains(where: \.isASCIIDigit) else { return }
        if chainEnd != firstEnd { chain = [first] }
        chain.append(second)
        chainEnd = range.upperBound
        // Two initials spell too many words by chance, as "a.m." does.
        if sign != 0x2E { note([first, second]) }
        if (3...Variants.mostParts).contains(chain.count) { note(chain) }
    }

    private mutating func note(_ terms: [Term]) {
        notes.append([Variants.noteSign] + terms.joined(separator: [0x20]))
    }
}
