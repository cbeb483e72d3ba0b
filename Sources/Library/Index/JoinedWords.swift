import DaybookText

/// Watches the words of one text for those that a sign joins: "e-mail", "don't", "U.S.A." and "3.5".
struct JoinedWords {
    /// Each `FieldTerm.figure`, after its length, as a column has its terms.
    private(set) var figures: [UInt8] = []
    /// Takes the figures, and the notes that `Variants` reads.
    private let met: TermTable
    /// The latest words that were joined, and where the last of them ends.
    private var chain: [Term] = []
    private var chainEnd: Int = -1

    init(noting met: TermTable) {
        self.met = met
    }

    /// Whether one sign other than a space lies between two words. Nearly all fail this.
    @inline(__always)
    static func mayJoin(_ text: UnsafeBufferPointer<UInt8>, from start: Int, to end: Int) -> Bool {
        start >= 0 && start < end && text[start] > 0x20 && start &+ text.scalar(at: start).length == end
    }

    /// `first` ends at `firstEnd` in the text, and `second` stands at `range`.
    @inline(never)
    mutating func add(
        _ first: Term, endingAt firstEnd: Int, _ second: Term, at range: Range<Int>, in text: UnsafeBufferPointer<UInt8>
    ) {
        let sign = text.scalar(at: firstEnd).value
        if Joiner.makesFigure(first, sign, second) {
            let figure = FieldTerm.figure(first + [UInt8(sign)] + second)
            met.insert(figure)
            figures += [UInt8(figure.count)] + figure
        }
        guard Joiner.makesWord(first, sign, second), !(first + second).contains(where: \.isASCIIDigit) else { return }
        if chainEnd != firstEnd { chain = [first] }
        if chain.count <= Variants.mostParts { chain.append(second) }
        chainEnd = range.upperBound
        // Two initials spell too many words by chance, as "a.m." does.
        if sign != 0x2E { note([first, second]) }
        if (3...Variants.mostParts).contains(chain.count) { note(chain) }
    }

    private func note(_ terms: [Term]) {
        met.insert([Variants.noteSign] + terms.joined(separator: [0x20]))
    }
}
