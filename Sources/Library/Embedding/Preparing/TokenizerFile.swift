import DaybookModel
import DaybookText

/// What `tokenizer.json` holds, for the two kinds of tokenizer that BERT models use.
struct TokenizerFile {
    private static let unreadable: ModelError.Flaw = .unreadableFile("tokenizer.json")
    /// How far below the rarest piece SentencePiece scores an unknown character.
    private static let unknownPenalty: Float = 10

    /// By token. Those of special tokens are empty, so that no text can spell one.
    private(set) var pieces: [[UInt8]] = []
    private(set) var scores: [Float] = []
    private(set) var characterMap: [UInt8] = []

    init(_ file: JSONObject, shape: inout ModelShape) throws {
        guard let model = file["model"]?.object else { throw Self.unreadable }
        // Older files name no type, but only a unigram model has `unk_id`.
        let guessedType = model["unk_id"] == nil ? "WordPiece" : "Unigram"
        shape.isUnigram = try model.choice("type", among: ["WordPiece", "Unigram"], default: guessedType) == "Unigram"
        let normalizer = file["normalizer"]?.object ?? [:]
        if shape.isUnigram {
            try readUnigram(model, normalizer: normalizer, shape: &shape)
        } else {
            try readWordPiece(model, normalizer: normalizer, shape: &shape)
        }
        shape.firstToken = try token(shape.isUnigram ? "<s>" : "[CLS]")
        shape.lastToken = try token(shape.isUnigram ? "</s>" : "[SEP]")
        shape.unknownToken = try token(shape.isUnigram ? "<unk>" : "[UNK]")
        for added in (file["added_tokens"]?.array ?? []).compactMap(\.object) where added["special"] == .bool(true) {
            if let token = added["id"]?.integer, pieces.indices.contains(token) { pieces[token] = [] }
        }
    }

    private func token(_ piece: String) throws -> Int32 {
        guard let token = pieces.firstIndex(of: Array(piece.utf8)) else { throw Self.unreadable }
        return Int32(token)
    }

    private mutating func readWordPiece(_ model: JSONObject, normalizer: JSONObject, shape: inout ModelShape) throws {
        try normalizer.choice("type", among: ["BertNormalizer"])
        try model.choice("continuing_subword_prefix", among: [WordPiece.continuation])
        shape.lowercases = normalizer["lowercase"] != .bool(false)
        shape.isolatesIdeographs = normalizer["handle_chinese_chars"] != .bool(false)
        shape.stripsAccents = shape.lowercases
        if case .bool(let strips) = normalizer["strip_accents"] { shape.stripsAccents = strips }
        let members = model["vocab"]?.object?.members ?? []
        pieces = Array(repeating: [], count: members.count)
        for member in members {
            guard let token = member.value.integer, pieces.indices.contains(token) else { throw Self.unreadable }
            pieces[token] = Array(member.key.utf8)
        }
    }

    private mutating func readUnigram(_ model: JSONObject, normalizer: JSONObject, shape: inout ModelShape) throws {
        for step in normalizer["normalizers"]?.array?.compactMap(\.object) ?? (normalizer.isEmpty ? [] : [normalizer]) {
            // "Replace" and "Strip" tidy spaces, as cutting at spaces does anyway.
            switch try step.choice("type", among: ["Precompiled", "Lowercase", "Replace", "Strip"]) {
            case "Precompiled": characterMap = try Self.bytes(base64: step["precompiled_charsmap"]?.string ?? "")
            case "Lowercase": shape.lowercases = true
            default: break
            }
        }
        for pair in model["vocab"]?.array ?? [] {
            guard let piece = pair.array?.first?.string, let score = pair.array?.last?.float, score.isFinite else {
                throw Self.unreadable
            }
            pieces.append(Array(piece.utf8))
            scores.append(score)
        }
        shape.unknownScore = (scores.min() ?? 0) - Self.unknownPenalty
    }

    private static func bytes(base64 text: String) throws -> [UInt8] {
        guard text.utf8.allSatisfy(Base64Decoder.knows) else { throw unreadable }
        var decoder = Base64Decoder()
        return decoder.decode(Array(text.utf8))
    }
}
