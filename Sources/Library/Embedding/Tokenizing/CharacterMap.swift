/// SentencePiece's "precompiled" normalization: a double-array trie from byte sequences to their replacements.
struct CharacterMap {
    /// One cell of the trie, as the library darts-clone packs it.
    private struct Unit: BitwiseCopyable {
        let bits: UInt32

        var hasValue: Bool { bits >> 8 & 1 == 1 }
        var value: Int { Int(bits & 0x7FFF_FFFF) }
        var label: UInt32 { bits & 0x8000_00FF }
        var offset: Int { Int(bits >> 10) << (bits >> 9 & 1 == 1 ? 8 : 0) }
    }

    private let units: UnsafeBufferPointer<Unit>
    /// Each ends in a zero byte.
    private let replacements: UnsafeBufferPointer<UInt8>

    init(_ reader: inout ModelFile.Reader) throws {
        units = try reader.next(Unit.self)
        replacements = try reader.next(UInt8.self)
    }

    /// `compiled` is the trie's size in four bytes, the trie and the replacements. It is empty for no map.
    static func write(_ compiled: [UInt8], to writer: ModelFile.Writer) throws {
        let trieSize = compiled.prefix(4).reversed().reduce(0) { $0 << 8 | Int($1) }
        let rest = compiled.dropFirst(4)
        guard trieSize <= rest.count, trieSize % 4 == 0 else { throw ModelError.Flaw.unreadableFile("tokenizer.json") }
        try writer.add(Array(rest.prefix(trieSize)))
        try writer.add(Array(rest.dropFirst(trieSize)))
    }

    func applied(to text: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var start = 0
        while start < text.count {
            if let match = longestMatch(in: text, at: start) {
                result += replacements.dropFirst(match.replacement).prefix { $0 != 0 }
                start = match.end
            } else {
                result.append(text[start])
                start += 1
            }
        }
        return result
    }

    private func longestMatch(in text: [UInt8], at start: Int) -> (replacement: Int, end: Int)? {
        guard var node = units.first?.offset else { return nil }
        var match: (replacement: Int, end: Int)?
        for index in start..<text.count {
            node ^= Int(text[index])
            guard text[index] != 0, node < units.count, units[node].label == text[index] else { break }
            let hasValue = units[node].hasValue
            node ^= units[node].offset
            if hasValue && node < units.count { match = (units[node].value, index + 1) }
        }
        return match
    }
}
