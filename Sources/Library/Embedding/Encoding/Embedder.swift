import DaybookSystem
import DaybookText

/// Turns texts into unit vectors. A query stays on the calling thread and loads no library. More text goes to oneDNN,
/// on all cores.
package final class Embedder {
    /// Below this many bytes of text, loading oneDNN and packing the weights would take longer than they save.
    private static let leastForOneDNN: Int = 16_000
    /// About what a thread takes at a time, in bytes of text.
    private static let shareSize: Int = 16_000

    package let model: EmbeddingModel
    private let kernels: Kernels
    private lazy var packed: PackedWeights? = PackedWeights(model)

    package init(_ model: EmbeddingModel, kernels: Kernels = .fastest) {
        self.model = model
        self.kernels = kernels
    }

    /// Loads it. Without it embedding is slower, and gives the same vectors.
    package var hasOneDNN: Bool { packed != nil }

    package func vector(of text: String) throws -> [Float] {
        try vectors(of: [text])[0]
    }

    package func vectors(of texts: [String]) throws -> [[Float]] {
        let isMuch = texts.reduce(0) { $0 + $1.utf8.count } >= Self.leastForOneDNN
        let shares = texts.runs(upTo: Self.shareSize, weighing: \.utf8.count)
        let nextShare = Lock(0)
        let results = Lock([[[Float]]](repeating: [], count: shares.count))
        let work: @Sendable () throws -> Void = { [model, kernels, packed = isMuch ? packed : nil] in
            let encoder = Encoder(model, packed: packed, kernels: kernels)
            while let number = nextShare.take(below: shares.count) {
                let batches = shares[number].map(model.tokens).runs(upTo: Encoder.batchRows, weighing: \.count)
                let vectors = try batches.flatMap(encoder.vectors)
                results.update { $0[number] = vectors }
            }
        }
        let helpers = try (0..<max(min(RunningProcess.processorCount, shares.count) - 1, 0)).map { _ in try Worker(work)
        }
        try work()
        for helper in helpers { try helper.wait() }
        // Without ICU the tokens of accented words were wrong.
        try ICU.library.throwIfMissing()
        return results.update { $0.flatMap { $0 } }
    }
}

extension Lock<Int> {
    fileprivate func take(below limit: Int) -> Int? {
        update { next in
            defer { next += 1 }
            return next < limit ? next : nil
        }
    }
}

extension Array {
    /// Cuts it into runs that weigh no more than `limit`, unless one element alone does.
    package func runs(upTo limit: Int, weighing weight: (Element) -> Int) -> [ArraySlice<Element>] {
        var runs: [ArraySlice<Element>] = []
        var start = 0
        var total = 0
        for index in indices {
            let added = weight(self[index])
            if total + added > limit && index > start {
                runs.append(self[start..<index])
                start = index
                total = 0
            }
            total += added
        }
        return start < count ? runs + [self[start...]] : runs
    }
}
