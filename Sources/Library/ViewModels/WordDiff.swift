import DaybookText

/// What changed between two texts, word by word.
package enum WordDiff {
    package struct Piece: Equatable, Sendable {
        package enum Kind: Sendable { case kept, removed, added }

        package let kind: Kind
        package var text: String
    }

    /// The most cells in the comparison table. A larger change is shown as one replacement.
    private static let mostCells: Int = 16_000_000

    /// The kept and removed pieces spell `old`, and the kept and added ones `new`.
    package static func pieces(from old: String, to new: String) -> [Piece] {
        let numbers = TermTable()
        let (before, after) = (Words(old, numbers: numbers), Words(new, numbers: numbers))
        let head = zip(before.numbers, after.numbers).prefix { $0 == $1 }.count
        let tail = zip(before.numbers[head...].reversed(), after.numbers[head...].reversed()).prefix { $0 == $1 }.count
        let (oldEnd, newEnd) = (before.numbers.count - tail, after.numbers.count - tail)
        var pieces: [Piece] = []
        func append(_ kind: Piece.Kind, _ text: String) {
            guard !text.isEmpty else { return }
            if pieces.last?.kind == kind {
                pieces[pieces.count - 1].text += text
            } else {
                pieces.append(Piece(kind: kind, text: text))
            }
        }
        append(.kept, before.text(0..<head))
        var (oldNext, newNext) = (head, head)
        for (oldIndex, newIndex) in common(before.numbers[head..<oldEnd], after.numbers[head..<newEnd]) + [
            (oldEnd, newEnd)
        ] {
            append(.removed, before.text(oldNext..<oldIndex))
            append(.added, after.text(newNext..<newIndex))
            append(.kept, before.text(oldIndex..<(oldIndex == oldEnd ? before.numbers.count : oldIndex + 1)))
            (oldNext, newNext) = (oldIndex + 1, newIndex + 1)
        }
        return pieces
    }

    /// The indices of a longest common subsequence.
    private static func common(_ old: ArraySlice<Int>, _ new: ArraySlice<Int>) -> [(Int, Int)] {
        let width = new.count + 1
        guard (old.count + 1) * width <= mostCells else { return [] }
        var lengths = [UInt16](repeating: 0, count: (old.count + 1) * width)
        func cell(_ row: Int, _ column: Int) -> Int { (row - old.startIndex) * width + column - new.startIndex }
        for row in old.indices.reversed() {
            for column in new.indices.reversed() {
                let here = cell(row, column)
                lengths[here] =
                    old[row] == new[column]
                    ? lengths[here + width + 1] + 1 : max(lengths[here + width], lengths[here + 1])
            }
        }
        var pairs: [(Int, Int)] = []
        var (row, column) = (old.startIndex, new.startIndex)
        while row < old.endIndex && column < new.endIndex {
            if old[row] == new[column] {
                pairs.append((row, column))
                (row, column) = (row + 1, column + 1)
            } else if lengths[cell(row + 1, column)] >= lengths[cell(row, column + 1)] {
                row += 1
            } else {
                column += 1
            }
        }
        return pairs
    }

    /// A text cut into words and the stretches between them, each numbered by its bytes.
    private struct Words {
        let numbers: [Int]
        private let source: String
        private let cuts: [Int]

        init(_ text: String, numbers table: TermTable) {
            var cuts = [0]
            numbers = text.withBytes { bytes in
                Tokenizer().scan(bytes) { _, range, _ in
                    for cut in [range.lowerBound, range.upperBound] where cut > cuts[cuts.count - 1] {
                        cuts.append(cut)
                    }
                }
                if cuts.last != bytes.count { cuts.append(bytes.count) }
                return zip(cuts, cuts.dropFirst()).map { table.insert(UnsafeBufferPointer(rebasing: bytes[$0..<$1])) }
            }
            self.cuts = cuts
            source = text
        }

        func text(_ range: Range<Int>) -> String {
            source.slice(bytes: cuts[range.lowerBound]..<cuts[range.upperBound])
        }
    }
}
