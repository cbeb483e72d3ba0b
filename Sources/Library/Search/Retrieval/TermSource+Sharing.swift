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

    /// Reads the terms' postings, which spare processors work on meanwhile. `thread` is that of a `WorkQueue`.
    func mapPieces<Output: Sendable>(
        of terms: [Term], _ work: @escaping @Sendable (Postings, _ thread: Int) throws -> Output
    ) throws -> Pieces<Output> {
        var queue: WorkQueue<[Output]>?
        defer { queue?.close() }
        var result = Pieces<Output>()
        var pieceCount = 0
        var waiting: [Postings] = []
        var waitingBytes = 0
        try forEachPostings(of: terms) { postings in
            try postings.forEachPiece(ofBytes: Self.bytesOfBatch) { piece in
                waiting.append(piece)
                waitingBytes += piece.byteCount
                pieceCount += 1
            }
            result.endsByTerm.append(pieceCount)
            guard waitingBytes >= Self.bytesOfBatch * (queue == nil ? Self.fewestSharedBatches : 1) else { return }
            queue = queue ?? WorkQueue()
            for batch in Self.batches(of: waiting) {
                queue?.add { thread in try batch.map { try work($0, thread) } }
            }
            (waiting, waitingBytes) = ([], 0)
        }
        let last = try waiting.map { try work($0, 0) }
        result.outputs = try queue.map { try $0.outputs().flatMap { $0 } + last } ?? last
        return result
    }

    private static func batches(of pieces: [Postings]) -> [[Postings]] {
        var batches: [[Postings]] = []
        var bytesOfLast = bytesOfBatch
        for piece in pieces {
            if bytesOfLast >= bytesOfBatch {
                batches.append([])
                bytesOfLast = 0
            }
            batches[batches.count - 1].append(piece)
            bytesOfLast += piece.byteCount
        }
        return batches
    }
}
