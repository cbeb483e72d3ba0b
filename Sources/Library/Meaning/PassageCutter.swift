import DaybookText

/// Cuts a text into passages of a sentence or two. One vector for a whole day would blur all that happened in it.
package enum PassageCutter {
    /// Where a passage may end, the best last.
    private enum Break: Comparable {
        case character, word, comma, clause, sentence, paragraph
    }

    /// It changes whenever the cuts do, and then journals are embedded again.
    static let version: Int = 1
    /// In bytes, which keeps what a passage says about even across scripts.
    package static let longest: Int = 240

    /// Ranges of its UTF-8, with no white space at either end.
    package static func ranges(in text: String) -> [Range<Int>] {
        text.withBytes { bytes in
            var ranges: [Range<Int>] = []
            var offset = 0
            while let start = bytes[offset...].firstIndex(where: { !isSpace($0) }) {
                offset = end(ofPassageAt: start, in: bytes)
                let last = bytes[start..<offset].lastIndex { !isSpace($0) } ?? start
                ranges.append(start..<last + 1)
            }
            return ranges
        }
    }

    private static func end(ofPassageAt start: Int, in bytes: UnsafeBufferPointer<UInt8>) -> Int {
        let limit = min(start + longest, bytes.count)
        // Cutting at every paragraph keeps an edit from moving the cuts that follow it.
        let afterParagraph = (min(start + longest / 3, limit)..<limit).first {
            kindOfBreak(at: $0, in: bytes) == .paragraph
        }
        if let afterParagraph { return afterParagraph }
        if limit == bytes.count { return limit }
        var best = Break.character
        var end = limit
        // What is left over must be long enough to mean something.
        for offset in start + longest / 2...min(limit, bytes.count - longest / 4) {
            guard let kind = kindOfBreak(at: offset, in: bytes), kind >= best else { continue }
            best = kind
            end = offset
        }
        return end
    }

    /// Between the bytes before `offset` and the rest. Nil inside a character.
    private static func kindOfBreak(at offset: Int, in bytes: UnsafeBufferPointer<UInt8>) -> Break? {
        guard !bytes[offset].continuesScalar else { return nil }
        let previous = bytes[offset - 1]
        if previous == UInt8(ascii: "\n") {
            return bytes[offset] == previous || bytes[offset] == UInt8(ascii: "\r") ? .paragraph : .sentence
        }
        guard isSpace(previous) else {
            return previous < 0x80 ? .character : breakAfterWide(scalar(before: offset, in: bytes))
        }
        var mark = scalar(before: offset - 1, in: bytes)
        if closers.contains(mark) { mark = scalar(before: offset - 1 - UTF8.width(mark), in: bytes) }
        switch mark {
        case ".", "!", "?", "…", "।", "؟", "۔", "։", "።": return .sentence
        case ";", ":", "؛": return .clause
        case ",", "،": return .comma
        default: return .word
        }
    }

    /// These marks need no space after them.
    private static func breakAfterWide(_ mark: Unicode.Scalar) -> Break {
        switch mark {
        case "。", "！", "？": .sentence
        case "；", "—", "―": .clause
        case "、", "，": .comma
        default: .character
        }
    }

    private static let closers: [Unicode.Scalar] = ["\"", "'", ")", "]", "”", "’", "“", "»"]

    private static func scalar(before offset: Int, in bytes: UnsafeBufferPointer<UInt8>) -> Unicode.Scalar {
        let start = bytes[..<offset].lastIndex { !$0.continuesScalar } ?? 0
        return Unicode.Scalar(bytes.scalar(at: start).value) ?? " "
    }

    private static func isSpace(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") }
}
