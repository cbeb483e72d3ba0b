import DaybookModel
import DaybookSystem
import DaybookText

/// A model as Sentence Transformers saves it. What this encoder would run wrongly is refused with a `Flaw`.
struct ModelFolder {
    private typealias Flaw = ModelError.Flaw

    /// No passage is longer.
    private static let mostTokens: Int = 512
    private static let largestSize: Int = 16_384
    private static let largestJSON: Int = 64 << 20

    private(set) var shape: ModelShape = ModelShape()
    /// RoBERTa counts its positions from past the padding token.
    private(set) var firstPosition: Int = 0
    let vocabulary: TokenizerFile
    let tensors: Safetensors
    private let path: String

    init(path: String) throws {
        self.path = path
        for name in ["config.json", "tokenizer.json", "model.safetensors"] {
            guard FileSystem.status(of: path + "/" + name)?.isRegularFile == true else { throw Flaw.missingFile(name) }
        }
        tensors = try Safetensors(path: path + "/model.safetensors")
        vocabulary = try TokenizerFile(Self.json("tokenizer.json", in: path)?.object ?? [:], shape: &shape)
        try readEncoder(json("config.json")?.object ?? [:])
        try readPooling()
        let sentences = try json("sentence_bert_config.json")?.object ?? [:]
        let positions = try tensors.rows(of: "embeddings.position_embeddings.weight") - firstPosition
        shape.mostTokens = min(sentences["max_seq_length"]?.integer ?? .max, positions, Self.mostTokens)
        guard shape.mostTokens > 2 else {
            throw Flaw.unsupported(setting: "max_seq_length", value: "\(shape.mostTokens)")
        }
        if sentences["do_lower_case"] == .bool(true) { shape.lowercases = true }
    }

    private mutating func readEncoder(_ config: JSONObject) throws {
        func size(_ key: String, multipleOf unit: Int = 1) throws -> Int {
            guard let size = config[key]?.integer, (1...Self.largestSize).contains(size), size % unit == 0 else {
                throw Flaw.unsupported(setting: key, value: config[key]?.text ?? "null")
            }
            return size
        }
        let family = try config.choice("model_type", among: ["bert", "xlm-roberta"])
        try config.choice("hidden_act", among: ["gelu", "gelu_new", "gelu_pytorch_tanh"], default: "gelu")
        try config.choice("position_embedding_type", among: ["absolute"], default: "absolute")
        if family == "xlm-roberta" {
            firstPosition = min(max(config["pad_token_id"]?.integer ?? 1, 0), Self.largestSize) + 1
        }
        shape.width = try size("hidden_size", multipleOf: 64)
        shape.innerWidth = try size("intermediate_size", multipleOf: 64)
        shape.layers = try size("num_hidden_layers")
        let heads = try size("num_attention_heads")
        guard shape.width % (heads * 16) == 0 else {
            throw Flaw.unsupported(setting: "num_attention_heads", value: String(heads))
        }
        shape.headSize = shape.width / heads
        shape.epsilon = max(config["layer_norm_eps"]?.float ?? 0, 1e-12)
        shape.vocabularySize = vocabulary.pieces.count
    }

    private mutating func readPooling() throws {
        for module in try json("modules.json")?.array ?? [] {
            let type = module.object?["type"]?.string?.split(separator: ".").last ?? ""
            guard ["Transformer", "Pooling", "Normalize"].contains(type) else {
                throw Flaw.unsupported(setting: "modules", value: String(type))
            }
        }
        guard let pooling = try json("1_Pooling/config.json")?.object else { return }
        let switchedOn = pooling.members.filter { $0.key.hasPrefix("pooling_mode_") && $0.value == .bool(true) }
        switch pooling["pooling_mode"]?.string ?? switchedOn.map(\.key).joined(separator: ", ") {
        case "cls", "pooling_mode_cls_token": shape.poolsFirstToken = true
        case "mean", "pooling_mode_mean_tokens": shape.poolsFirstToken = false
        case let other: throw Flaw.unsupported(setting: "pooling", value: other)
        }
    }

    private func json(_ name: String) throws -> JSON? { try Self.json(name, in: path) }

    /// Nil if there is no such file.
    private static func json(_ name: String, in folder: String) throws -> JSON? {
        guard FileSystem.status(of: folder + "/" + name)?.isRegularFile == true else { return nil }
        let bytes = try File(reading: folder + "/" + name).readAll(limit: largestJSON) ?? []
        guard let json = try? bytes.withoutByteOrderMark.withUnsafeBufferPointer({ try JSON(parsing: $0) }) else {
            throw Flaw.unreadableFile(name)
        }
        return json
    }
}

extension JSONObject {
    /// The setting's value, which must be one of these.
    @discardableResult
    func choice(_ key: String, among known: [String], default fallback: String = "null") throws -> String {
        let value = self[key]?.string ?? fallback
        guard known.contains(value) else { throw ModelError.Flaw.unsupported(setting: key, value: value) }
        return value
    }
}
