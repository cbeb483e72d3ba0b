import DaybookIndex
import DaybookSystem
import DaybookText

/// What was made of each piece of some terms' postings, in order.
struct Pieces<Output> {
    var outputs: [Output] = []
    /// Where each term's pieces end.
    var endsByTerm: [Int] = []
}

extension TermSource {
    /// Up to half a millisecond's work, which is worth handing to another thread.
    static let bytesOfBatch: Int = 100_000
    /// Fewer are done before another thread could help.
    private static let fewestSharedBatches: Int = 4
    /// These keep the helpers busy while a common word's postings are read.
    private static let mostWaitingBatches: Int = 32

    /// Reads the terms' postings, which spare processors work on meanwhile. `thread` is that of a `WorkQueue`.
    func mapPieces<Output: Sendable>(
        of terms: [Term], _ work: @escaping @Sendable (Postings, _ thread: Int) throws -> Output
    ) throws -> Pieces<Output> {
        var queue: WorkQueue<[Output]>?
        defer { queue?.close() }
        var result = Pieces<Output>()
        var pieceCount = 0
        var batches = Batches()
        try forEachPostings(of: terms) { postings in
            try postings.forEachPiece(ofBytes: Self.bytesOfBatch) { piece in
                batches.add(piece)
                pieceCount += 1
            }
            result.endsByTerm.append(pieceCount)
            guard batches.full.count >= (queue == nil ? Self.fewestSharedBatches : 1) else { return }
            queue = queue ?? WorkQueue(mostWaiting: Self.mostWaitingBatches)
            for batch in batches.full {
                queue?.add { thread in try batch.map { try work($0, thread) } }
            }
            batches.full = []
        }
        let last = try (batches.full.flatMap { $0 } + batches.open).map { try work($0, 0) }
        result.outputs = try queue.map { try $0.outputs().flatMap { $0 } + last } ?? last
        return result
    }
}

/// Pieces of postings, gathered in order until each batch has enough bytes.
private struct Batches {
    var full: [[Postings]] = []
    private(set) var open: [Postings] = []
    private var openBytes: Int = 0

    mutating func add(_ piece: Postings) {
        open.append(piece)
        openBytes += piece.byteCount
        guard openBytes >= TermSource.bytesOfBatch else { return }
        full.append(open)
        (open, openBytes) = ([], 0)
    }
}
