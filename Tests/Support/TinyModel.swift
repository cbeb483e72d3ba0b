import Foundation

/// A BERT model of one layer, in a scratch folder. Its layer barely changes a token, so a text's vector is about the
/// mean of its words' vectors. The words of one subject have nearly the same vector, and all others are unrelated.
package final class TinyModel: Sendable {
    package static let subjects = [
        "doctor physician clinic nurse", "garden pruned orchard weeding", "bread loaves baking dough",
        "puppy hound barked terrier", "ferry harbour sailing voyage", "violin concert orchestra",
    ]
    package static let files = ["config.json", "tokenizer.json", "model.safetensors"]
    private static let width = 256
    private static let innerWidth = 64

    package let scratch: Scratch
    package var folder: String { scratch.folder }

    package init(seed: Int = 1) throws {
        scratch = try Scratch()
        var chance = Seeded(seed)
        func numbers(_ count: Int, size: Float) -> [Float] {
            let bits = (0..<count / 64 + 1).map { _ in chance.next() }
            return (0..<count).map { bits[$0 / 64] >> UInt64($0 % 64) & 1 == 1 ? size : -size }
        }
        let letters = "abcdefghijklmnopqrstuvwxyz".map(String.init)
        var pieces = ["[UNK]", "[CLS]", "[SEP]", "."] + letters + letters.map { "##" + $0 }
        pieces += "the and was morning evening winter yellow walked slowly home".split(separator: " ").map(String.init)
        // Rows of a Hadamard matrix are at right angles. The first and last token cancel out.
        func axis(_ row: Int) -> [Float] {
            (0..<Self.width).map { (($0 & (row + 1)).nonzeroBitCount % 2 == 0 ? 1 : -1) }
        }
        var embeddings = pieces.indices.flatMap { $0 == 2 ? axis(1).map(-) : axis($0) }
        for subject in Self.subjects {
            let shared = axis(pieces.count)
            for word in subject.split(separator: " ") {
                pieces.append(String(word))
                embeddings += zip(shared, numbers(Self.width, size: 0.2)).map(+)
            }
        }
        var tensors: [(name: String, shape: [Int], numbers: [Float])] = [
            ("embeddings.word_embeddings.weight", [pieces.count, Self.width], embeddings),
            ("embeddings.position_embeddings.weight", [256, Self.width], numbers(256 * Self.width, size: 0.02)),
            ("embeddings.token_type_embeddings.weight", [1, Self.width], numbers(Self.width, size: 0.02)),
        ]
        let layer = "encoder.layer.0."
        for name in ["embeddings.", layer + "attention.output.", layer + "output."] {
            tensors.append((name + "LayerNorm.weight", [Self.width], Array(repeating: 1, count: Self.width)))
            tensors.append((name + "LayerNorm.bias", [Self.width], Array(repeating: 0, count: Self.width)))
        }
        let square = ["self.query", "self.key", "self.value", "output.dense"].map {
            ("attention." + $0, [Self.width, Self.width])
        }
        let oblong = [
            ("intermediate.dense", [Self.innerWidth, Self.width]), ("output.dense", [Self.width, Self.innerWidth]),
        ]
        for (name, shape) in square + oblong {
            tensors.append((layer + name + ".weight", shape, numbers(shape[0] * shape[1], size: 0.015)))
            tensors.append((layer + name + ".bias", [shape[0]], numbers(shape[0], size: 0.01)))
        }
        try write(tensors)
        try write(pieces)
        try scratch.write(
            "config.json",
            """
            {"model_type": "bert", "hidden_size": \(Self.width), "intermediate_size": \(Self.innerWidth),
             "num_hidden_layers": 1, "num_attention_heads": 4, "hidden_act": "gelu"}
            """)
    }

    private func write(_ pieces: [String]) throws {
        let vocabulary = pieces.enumerated().map { "\"\($1)\": \($0)" }.joined(separator: ", ")
        try scratch.write(
            "tokenizer.json",
            """
            {"added_tokens": [{"id": 2, "special": true}], "normalizer": {"type": "BertNormalizer", "lowercase": true},
             "model": {"type": "WordPiece", "continuing_subword_prefix": "##", "vocab": {\(vocabulary)}}}
            """)
    }

    private func write(_ tensors: [(name: String, shape: [Int], numbers: [Float])]) throws {
        var data: [UInt8] = []
        let members = tensors.map { tensor in
            let start = data.count
            tensor.numbers.withUnsafeBytes { data += $0 }
            return """
                "\(tensor.name)": {"dtype": "F32", "shape": \(tensor.shape), "data_offsets": [\(start), \(data.count)]}
                """
        }
        let header = Array("{\(members.joined(separator: ", "))}".utf8)
        try scratch.write("model.safetensors", withUnsafeBytes(of: header.count) { Array($0) } + header + data)
    }
}
