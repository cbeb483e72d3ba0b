import DaybookEmbedding
import DaybookIndex
import DaybookSystem
import DaybookText

/// An entry that waits, as it was read in one transaction.
struct WaitingEntry {
    let id: Int
    /// Nil if it has been deleted.
    let text: VectorIndex.Text?
    /// Those of its earlier text.
    let earlier: EntryVectors?

    var size: Int { text.map { $0.title.utf8.count + $0.body.utf8.count } ?? 0 }
}

/// Makes entries' vectors. It touches no journal, so no lock is held while it works.
struct EntryEmbedder {
    private struct Piece {
        let range: Range<Int>
        let text: String
        let digest: Int

        init(_ text: String, at range: Range<Int>) {
            self.range = range
            self.text = text
            digest = QuickDigest.of(text)
        }
    }

    /// About a second of work, in bytes of text.
    static var stepSize: Int { 100_000 * RunningProcess.processorCount }

    let embedder: Embedder

    /// Of the model and of how texts are cut. Vectors with another cannot be compared with these.
    var fingerprint: String { "\(embedder.model.fingerprint)/\(PassageCutter.version)" }
    var width: Int { embedder.model.shape.width }

    /// Nil for an entry that is gone. A passage whose text has been embedded before is not embedded again.
    /// `progress` is told the share that is done, and may throw to stop the work.
    func vectors(of entries: [WaitingEntry], progress: (Double) throws -> Void) throws -> [Int: EntryVectors?] {
        let pieces = entries.map { $0.text.map(Self.pieces) ?? [] }
        var known: [Int: EntryVectors.Passage] = [:]
        for passage in entries.flatMap({ $0.earlier?.passages ?? [] }) { known[passage.digest] = passage }
        var seen = Set(known.keys)
        let steps = pieces.joined().filter { seen.insert($0.digest).inserted }
            .runs(upTo: Self.stepSize, weighing: \.text.utf8.count)
        for (number, step) in steps.enumerated() {
            try progress(Double(number) / Double(steps.count))
            for (piece, vector) in zip(step, try embedder.vectors(of: step.map(\.text))) {
                known[piece.digest] = EntryVectors.Passage(
                    range: piece.range, digest: piece.digest, vector: vector,
                    tokens: embedder.model.wordPieces(of: piece.text))
            }
        }
        var made: [Int: EntryVectors?] = [:]
        for (entry, pieces) in zip(entries, pieces) {
            let passages = pieces.compactMap { piece in
                var passage = known[piece.digest]
                passage?.range = piece.range
                return passage
            }
            made[entry.id] = .some(entry.text.map { EntryVectors(digest: $0.digest, passages: passages) })
        }
        return made
    }

    private static func pieces(of text: VectorIndex.Text) -> [Piece] {
        PassageCutter.ranges(in: text.title).map { Piece(text.title.slice(bytes: $0), at: 0..<0) }
            + PassageCutter.ranges(in: text.body).map { Piece(text.body.slice(bytes: $0), at: $0) }
    }
}
