import CDaybookKernels
import DaybookSystem

/// A prepared model, mapped into memory. Nothing in it changes, and all its pointers lead into the file that it holds.
package final class EmbeddingModel: @unchecked Sendable {
    struct Normalization {
        let gains: UnsafePointer<Float>
        let biases: UnsafePointer<Float>

        init(_ reader: inout ModelFile.Reader, width: Int) throws {
            gains = try reader.next(count: width)
            biases = try reader.next(count: width)
        }
    }

    struct Layer {
        /// Queries, keys and values in one.
        let projection: linear_layer
        let attentionOutput: linear_layer
        let afterAttention: Normalization
        let expansion: linear_layer
        let contraction: linear_layer
        let afterFeedForward: Normalization

        init(_ reader: inout ModelFile.Reader, shape: ModelShape) throws {
            projection = try reader.linearLayer(inputs: shape.width, outputs: 3 * shape.width)
            attentionOutput = try reader.linearLayer(inputs: shape.width, outputs: shape.width)
            afterAttention = try Normalization(&reader, width: shape.width)
            expansion = try reader.linearLayer(inputs: shape.width, outputs: shape.innerWidth)
            contraction = try reader.linearLayer(inputs: shape.innerWidth, outputs: shape.width)
            afterFeedForward = try Normalization(&reader, width: shape.width)
        }
    }

    package let shape: ModelShape
    /// The same for every copy of a model, and different for any other.
    package let fingerprint: String

    let tokenBytes: UnsafePointer<Int8>
    let tokenSteps: UnsafePointer<Float>
    /// The mean of the tokens' embeddings, and how far each is from it.
    let meanToken: UnsafePointer<Float>
    let tokenDistances: UnsafePointer<Float>
    /// With the embedding of the token type added.
    let positions: UnsafePointer<Float>
    let afterEmbedding: Normalization
    let layers: [Layer]

    private let pieces: PieceTable
    private let scores: UnsafeBufferPointer<Float>
    private let characterMap: CharacterMap
    private let file: MappedFile

    init(_ file: MappedFile) throws {
        self.file = file
        fingerprint = ModelFile.checksum(in: file.bytes)
        var reader = try ModelFile.Reader(file.bytes)
        let shape: ModelShape = try reader.next(count: 1).pointee
        self.shape = shape
        pieces = try PieceTable(&reader)
        scores = try reader.next(Float.self)
        characterMap = try CharacterMap(&reader)
        tokenBytes = try reader.next(count: shape.vocabularySize * shape.width)
        tokenSteps = try reader.next(count: shape.vocabularySize)
        meanToken = try reader.next(count: shape.width)
        tokenDistances = try reader.next(count: shape.vocabularySize)
        positions = try reader.next(count: shape.mostTokens * shape.width)
        afterEmbedding = try Normalization(&reader, width: shape.width)
        layers = try (0..<shape.layers).map { _ in try Layer(&reader, shape: shape) }
    }

    /// Text that looks like a special token, such as `[SEP]`, is read as the text that it is.
    package func tokens(of text: String) -> [Int32] {
        [shape.firstToken] + wordPieces(of: text).prefix(shape.mostTokens - 2) + [shape.lastToken]
    }

    /// How well the model knows these words: it cuts those that it does not know into many short pieces.
    package func bytesPerPiece(of text: String) -> Float {
        let found = wordPieces(of: text).filter { !pieces.piece($0).elementsEqual(Unigram.wordMark) }
        let known = found.count { $0 != shape.unknownToken }
        // Each word is counted with its space.
        return 2 * known > found.count ? Float(text.utf8.count + 1) / Float(found.count) : 0
    }

    /// Without the first and the last token, and of any length.
    package func wordPieces(of text: String) -> [Int32] {
        guard shape.isUnigram else { return WordPiece(pieces: pieces, shape: shape).tokens(of: text) }
        return Unigram(pieces: pieces, scores: scores, characterMap: characterMap, shape: shape).tokens(of: text)
    }
}

extension ModelFile.Reader {
    fileprivate mutating func linearLayer(inputs: Int, outputs: Int) throws -> linear_layer {
        linear_layer(
            inputs: inputs, outputs: outputs, balances: try next(count: inputs),
            weights: try next(count: inputs * outputs),
            steps: try next(count: outputs), sums: try next(count: outputs), biases: try next(count: outputs))
    }
}
