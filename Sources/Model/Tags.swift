import Text

/// How tags are written and compared.
package enum Tags {
    /// Equal for two spellings of one tag.
    package static func key(_ tag: String) -> String {
        Folding.caseless(cleaned(tag))
    }

    /// Without surrounding space or a leading `#` or `@`.
    package static func cleaned(_ tag: String) -> String {
        let text = tag.trimmed
        guard text.utf8.count > 1, text.utf8.first.map(isSign) == true else { return text }
        return String(utf8: text.utf8.dropFirst()).trimmed
    }

    /// The first spelling of each, without blank ones.
    package static func distinct(_ tags: [String]) -> [String] {
        guard tags.count > 1 else { return tags.filter { !$0.isBlank } }
        var seen: Set<String> = [""]
        return tags.filter { seen.insert(key($0)).inserted }
    }

    /// Each `#word` and `@word`, without its sign. Headings, `#1`, URL fragments and e-mail addresses are not tags.
    package static func inline(in text: String) -> [String] {
        text.withBytes(inline)
    }

    package static func inline(in text: UnsafeBufferPointer<UInt8>) -> [String] {
        // Most entries have no sign at all, and this test compiles to vector instructions.
        guard text.reduce(0 as UInt8, { $0 | (isSign($1) ? 1 : 0) }) != 0 else { return [] }
        var tags: [String] = []
        var offset = 0
        while offset < text.count {
            offset += 1
            guard isSign(text[offset - 1]), mayStartTag(at: offset - 1, in: text),
                let end = endOfTag(from: offset, in: text)
            else { continue }
            tags.append(String(utf8: text[offset..<end]))
            offset = end
        }
        return tags
    }

    private static func isSign(_ byte: UInt8) -> Bool {
        byte == UInt8(ascii: "#") || byte == UInt8(ascii: "@")
    }

    private static func mayStartTag(at sign: Int, in text: UnsafeBufferPointer<UInt8>) -> Bool {
        guard sign > 0 else { return true }
        let before = text[sign - 1]
        // "](#top)" is a Markdown link to a heading.
        if before == UInt8(ascii: "(") { return sign < 2 || text[sign - 2] != UInt8(ascii: "]") }
        if before < 0x80 { return before <= 0x20 || "[{,;*".utf8.contains(before) }
        var start = sign - 1
        while start > 0 && sign - start < 4 && text[start].continuesScalar { start -= 1 }
        let kind = CharacterClass(text.scalar(at: start).value)
        return kind == .separator || kind == .emoji || (kind == .ideograph && text[sign] == UInt8(ascii: "#"))
    }

    private static func endOfTag(from start: Int, in text: UnsafeBufferPointer<UInt8>) -> Int? {
        var offset = start
        var end = start
        var hasLetter = false
        while offset < text.count && offset - start < Tokenizer.longestTerm {
            let (scalar, length) = text.scalar(at: offset)
            let byte = text[offset]
            if CharacterClass(scalar) != .separator {
                hasLetter = hasLetter || !byte.isASCIIDigit
                end = offset + length
            } else if offset > start && "+#".utf8.contains(byte) {
                // Part of "c++" and "c#", but in "#one#two" the tag ends here.
                if byte == UInt8(ascii: "#") && offset > start + 1 { break }
                end = offset + 1
            } else if offset == start || !"_-/".utf8.contains(byte) {
                break
            }
            offset += length
        }
        return hasLetter ? end : nil
    }
}
