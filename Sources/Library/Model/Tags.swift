import DaybookSystem
import DaybookText

/// How tags are written and compared.
package enum Tags {
    private static let firstBytesOfSigns: [UInt8] = [UInt8(ascii: "#"), UInt8(ascii: "@"), 0xEF]

    /// Equal for two spellings of one tag.
    package static func key(_ tag: String) -> String {
        Folding.caseless(cleaned(tag))
    }

    /// Without surrounding space or a leading `#`, `＃` or `@`.
    package static func cleaned(_ tag: String) -> String {
        let text = tag.trimmed
        let sign = text.withBytes { $0.isEmpty ? 0 : lengthOfSign(at: 0, in: $0) }
        guard sign > 0, text.utf8.count > sign else { return text }
        return String(utf8: text.utf8.dropFirst(sign)).trimmed
    }

    /// The first spelling of each, without blank ones.
    package static func distinct(_ tags: [String]) -> [String] {
        guard tags.count > 1 else { return tags.filter { !$0.isBlank } }
        var seen: Set<String> = [""]
        return tags.filter { seen.insert(key($0)).inserted }
    }

    /// Each `#word`, `＃word` and `@word`, without its sign.
    /// Headings, code, `#1`, URL fragments and e-mail addresses are not tags.
    package static func inline(in text: String) -> [String] {
        text.withBytes(inline)
    }

    package static func inline(in text: UnsafeBufferPointer<UInt8>) -> [String] {
        ranges(in: text).prefix(Limits.inlineTags).map {
            String(utf8: text[$0].dropFirst(lengthOfSign(at: $0.lowerBound, in: text)))
        }
    }

    /// The bytes of each such tag, with its sign.
    package static func inlineRanges(in text: String) -> [Range<Int>] {
        text.withBytes(ranges)
    }

    private static func ranges(in text: UnsafeBufferPointer<UInt8>) -> [Range<Int>] {
        // Most entries have no sign at all.
        guard firstBytesOfSigns.contains(where: { text.firstIndex(of: $0, from: 0) != nil }) else { return [] }
        var tags: [Range<Int>] = []
        var code = CodeSpans()
        var offset = 0
        while offset < text.count {
            let sign = offset
            offset += 1
            guard mayStartSign(text[sign]), case let length = lengthOfSign(at: sign, in: text), length > 0,
                mayStartTag(at: sign, in: text), let end = endOfTag(from: sign + length, in: text)
            else { continue }
            // Inside an HTML tag it is a colour, as in style="color: #FFD54F".
            if !code.contain(sign, in: text) && HTMLTag(around: sign, in: text) == nil { tags.append(sign..<end) }
            offset = end
        }
        return tags
    }

    private static func mayStartSign(_ byte: UInt8) -> Bool {
        byte == UInt8(ascii: "#") || byte == UInt8(ascii: "@") || byte == 0xEF
    }

    /// Zero if no sign stands there.
    private static func lengthOfSign(at offset: Int, in text: UnsafeBufferPointer<UInt8>) -> Int {
        guard text[offset] == 0xEF else { return mayStartSign(text[offset]) ? 1 : 0 }
        return text[offset...].starts(with: "＃".utf8) ? 3 : 0
    }

    private static func mayStartTag(at sign: Int, in text: UnsafeBufferPointer<UInt8>) -> Bool {
        guard sign > 0 else { return true }
        let before = text[sign - 1]
        // "](#top)" is a Markdown link to a heading.
        if before == UInt8(ascii: "(") { return sign < 2 || text[sign - 2] != UInt8(ascii: "]") }
        // So is "[[#Top]]".
        if before == UInt8(ascii: "[") { return sign < 2 || text[sign - 2] != before }
        // "==#tag==" is highlighted and "~~#tag~~" struck out, while "?page=#top" is an address.
        if "=~".utf8.contains(before) { return sign >= 2 && text[sign - 2] == before }
        if before < 0x80 { return before <= 0x20 || "{,;*".utf8.contains(before) }
        var start = sign - 1
        while start > 0 && sign - start < 4 && text[start].continuesScalar { start -= 1 }
        let kind = CharacterClass(text.scalar(at: start).value)
        return kind == .separator || kind == .emoji || (kind == .ideograph && text[sign] != UInt8(ascii: "@"))
    }

    private static func endOfTag(from start: Int, in text: UnsafeBufferPointer<UInt8>) -> Int? {
        var offset = start
        var end = start
        var hasLetter = false
        // Obsidian asks only that a tag is not all digits.
        let followsHash = text[start - 1] != UInt8(ascii: "@")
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
            } else if !(offset == start ? "_" : "_-/").utf8.contains(byte) {
                break
            }
            offset += length
        }
        let isJoinedNumbers = followsHash && text[start..<end].contains { "_-/".utf8.contains($0) }
        return hasLetter || isJoinedNumbers ? end : nil
    }
}

extension [String] {
    /// As tags are stored: each once, without a leading sign.
    package var asTags: [String] { Tags.distinct(map(Tags.cleaned)) }
}
