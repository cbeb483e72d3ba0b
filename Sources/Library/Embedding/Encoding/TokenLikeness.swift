import CDaybookKernels

/// Says how alike tokens are to those of one text, by the model's table of embeddings alone. That runs no layer, and
/// still knows that "parson" is like "minister".
package struct TokenLikeness {
    private let model: EmbeddingModel
    private let kernels: kernel_set = Kernels.fastest.set
    /// Each token's embedding less the mean of all, at unit length, end to end.
    private var directions: [Float] = []
    /// Each direction's product with that mean.
    private var offsets: [Float] = []

    /// The tokens must be the model's.
    package init(to tokens: [Int32], in model: EmbeddingModel) {
        self.model = model
        let width = model.shape.width
        for token in tokens.map(Int.init) {
            let bytes = model.tokenBytes + token * width
            var offset: Float = 0
            for index in 0..<width {
                let centred = Float(bytes[index]) * model.tokenSteps[token] - model.meanToken[index]
                let number = centred / model.tokenDistances[token]
                directions.append(number)
                offset += number * model.meanToken[index]
            }
            offsets.append(offset)
        }
    }

    /// Appends the token's cosine with each of them, or zeros if the model has no such token.
    package func appendCosines(with token: Int, to cosines: inout [Float]) {
        guard (0..<model.shape.vocabularySize).contains(token) else {
            return cosines.append(contentsOf: repeatElement(0, count: offsets.count))
        }
        let width = model.shape.width
        directions.withUnsafeBufferPointer { directions in
            guard let start = directions.baseAddress else { return }
            for (number, offset) in offsets.enumerated() {
                let product = kernels.dot(start + number * width, model.tokenBytes + token * width, width)
                cosines.append((product * model.tokenSteps[token] - offset) / model.tokenDistances[token])
            }
        }
    }
}
