import DaybookText

/// A word with `*` in it, matched against spellings without accents.
struct Glob {
    /// The text between the stars. The first or the last is empty where a star stands at that end.
    private(set) var parts: [Term]

    /// One for each word of the text, or nil if no star touches any.
    static func list(from tokens: [Token], in text: String) -> [Glob]? {
        let bytes = Array(text.utf8)
        let star = UInt8(ascii: "*")
        var globs: [Glob] = []
        var previousEnd = 0
        for token in tokens {
            let between = bytes[previousEnd..<token.range.lowerBound]
            if !globs.isEmpty && between.allSatisfy({ $0 == star }) {
                globs[globs.count - 1].parts[globs[globs.count - 1].parts.count - 1] += Folding.plain(token.term)
            } else {
                globs.append(Glob(parts: (between.last == star ? [[]] : []) + [Folding.plain(token.term)]))
            }
            previousEnd = token.range.upperBound
            if bytes[previousEnd...].first == star { globs[globs.count - 1].parts.append([]) }
        }
        return globs.contains { $0.parts.count > 1 } ? globs : nil
    }

    /// The word without its stars.
    var literal: Term { Array(parts.joined()) }

    func matches(_ key: UnsafeBufferPointer<UInt8>) -> Bool {
        guard parts.count > 1 else { return key.elementsEqual(parts[0]) }
        var offset = parts[0].count
        let end = key.count - parts[parts.count - 1].count
        guard offset <= end, Self.holds(key, parts[0], at: 0), Self.holds(key, parts[parts.count - 1], at: end) else {
            return false
        }
        for index in 1..<parts.count - 1 {
            while offset + parts[index].count <= end && !Self.holds(key, parts[index], at: offset) { offset += 1 }
            offset += parts[index].count
        }
        return offset <= end
    }

    @inline(__always)
    private static func holds(_ key: UnsafeBufferPointer<UInt8>, _ part: Term, at offset: Int) -> Bool {
        part.indices.allSatisfy { key[offset + $0] == part[$0] }
    }
}
