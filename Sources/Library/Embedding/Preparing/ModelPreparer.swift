/// Turns a model's folder into the file that searches map, with the weights rounded to bytes.
struct ModelPreparer {
    /// Rows of small whole numbers, each with the step that scales it back.
    private struct QuantizedRows {
        var bytes: [Int8] = []
        var steps: [Float] = []
        /// Of each row, as it is after rounding.
        var sums: [Float] = []

        func row(_ number: Int) -> [Float] {
            let width = bytes.count / steps.count
            return bytes[number * width..<(number + 1) * width].map { Float($0) * steps[number] }
        }

        mutating func append(_ numbers: [Float], width: Int, largest: Float) {
            for start in stride(from: 0, to: numbers.count, by: width) {
                let row = numbers[start..<start + width]
                let step = max(row.reduce(0) { max($0, abs($1)) } / largest, .leastNormalMagnitude)
                let rounded = row.map { number in Int8(number / step + (number < 0 ? -0.5 : 0.5)) }
                bytes += rounded
                steps.append(step)
                sums.append(step * Float(rounded.reduce(0) { $0 + Int($1) }))
            }
        }
    }

    /// Seven bits, so that every processor gives the same products. See `linear_layer`.
    private static let largestWeight: Float = 63
    private static let largestEmbedding: Float = 127
    /// The largest vocabularies would take hundreds of megabytes as floats.
    private static let tokensAtOnce: Int = 4096

    private let folder: ModelFolder
    private var shape: ModelShape { folder.shape }
    private var tensors: Safetensors { folder.tensors }

    init(_ folder: ModelFolder) {
        self.folder = folder
    }

    func write(to path: String) throws {
        let writer = try ModelFile.Writer(creating: path)
        try writer.add([shape])
        try PieceTable.write(folder.vocabulary.pieces, to: writer)
        try writer.add(folder.vocabulary.scores)
        try CharacterMap.write(folder.vocabulary.characterMap, to: writer)
        try writeTokens(to: writer)
        try writePositions(to: writer)
        try writeNormalization("embeddings.LayerNorm", to: writer)
        for number in 0..<shape.layers {
            let layer = "encoder.layer.\(number)."
            let projections = ["query", "key", "value"].map { layer + "attention.self." + $0 }
            try writeLinear(projections, inputs: shape.width, outputs: shape.width, to: writer)
            try writeLinear([layer + "attention.output.dense"], inputs: shape.width, outputs: shape.width, to: writer)
            try writeNormalization(layer + "attention.output.LayerNorm", to: writer)
            try writeLinear([layer + "intermediate.dense"], inputs: shape.width, outputs: shape.innerWidth, to: writer)
            try writeLinear([layer + "output.dense"], inputs: shape.innerWidth, outputs: shape.width, to: writer)
            try writeNormalization(layer + "output.LayerNorm", to: writer)
        }
        try writer.finish()
    }

    private func writeTokens(to writer: ModelFile.Writer) throws {
        var table = QuantizedRows()
        for start in stride(from: 0, to: shape.vocabularySize, by: Self.tokensAtOnce) {
            let tokens = start..<min(start + Self.tokensAtOnce, shape.vocabularySize)
            table.append(try embeddings("word", rows: tokens), width: shape.width, largest: Self.largestEmbedding)
        }
        try writer.add(table.bytes)
        try writer.add(table.steps)

        var mean = [Float](repeating: 0, count: shape.width)
        for token in table.steps.indices {
            for (index, number) in table.row(token).enumerated() { mean[index] += number / Float(table.steps.count) }
        }
        let distances = table.steps.indices.map { token in
            max(zip(table.row(token), mean).map(-).reduce(0) { $0 + $1 * $1 }.squareRoot(), 1e-6)
        }
        try writer.add(mean)
        try writer.add(distances)
    }

    /// Every token has the first type, so that is added here once and for all.
    private func writePositions(to writer: ModelFile.Writer) throws {
        let positions = try embeddings("position", rows: folder.firstPosition..<folder.firstPosition + shape.mostTokens)
        let type = try embeddings("token_type", rows: 0..<1)
        try writer.add(positions.indices.map { positions[$0] + type[$0 % shape.width] })
    }

    private func embeddings(_ kind: String, rows: Range<Int>) throws -> [Float] {
        let name = "embeddings.\(kind)_embeddings.weight"
        return try tensors.numbers(name, shape: [tensors.rows(of: name), shape.width], rows: rows)
    }

    /// Layers that share their input are stacked into one.
    private func writeLinear(_ names: [String], inputs: Int, outputs: Int, to writer: ModelFile.Writer) throws {
        let numbers = try names.flatMap { try tensors.numbers($0 + ".weight", shape: [outputs, inputs]) }
        let balances = Self.balances(of: numbers, inputs: inputs)
        let balanced = numbers.indices.map { numbers[$0] / balances[$0 % inputs] }
        var weights = QuantizedRows()
        weights.append(balanced, width: inputs, largest: Self.largestWeight)
        try writer.add(balances)
        try writer.add(weights.bytes)
        try writer.add(weights.steps)
        try writer.add(weights.sums)
        try writer.add(names.flatMap { try tensors.numbers($0 + ".bias", shape: [outputs]) })
    }

    /// An input with small weights tends to be large, and would set the step for all the others. Sharing each input's
    /// scale evenly between it and its weights halves what rounding costs the vectors.
    private static func balances(of weights: [Float], inputs: Int) -> [Float] {
        var squares = [Float](repeating: 0, count: inputs)
        for index in weights.indices { squares[index % inputs] += weights[index] * weights[index] }
        return squares.map { sum in
            let typicalWeight = (sum / Float(weights.count / inputs)).squareRoot()
            return max(typicalWeight.squareRoot(), 1e-4)
        }
    }

    private func writeNormalization(_ name: String, to writer: ModelFile.Writer) throws {
        try writer.add(tensors.numbers(name + ".weight", shape: [shape.width]))
        try writer.add(tensors.numbers(name + ".bias", shape: [shape.width]))
    }
}
