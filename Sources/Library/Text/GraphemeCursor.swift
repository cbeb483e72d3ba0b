/// Finds grapheme boundaries at UTF-8 offsets. Asked in rising order, it reads no part of the text twice.
package struct GraphemeCursor {
    private let text: String
    /// The grapheme that was found last.
    private var current: Range<Int> = 0..<0

    package init(_ text: String) {
        self.text = text
    }

    /// Widens the range until it splits no grapheme.
    package mutating func widened(_ bytes: Range<Int>) -> Range<Int> {
        guard !bytes.isEmpty else { return bytes }
        return grapheme(at: bytes.lowerBound).lowerBound..<grapheme(at: bytes.upperBound - 1).upperBound
    }

    private mutating func grapheme(at offset: Int) -> Range<Int> {
        if offset < current.lowerBound { current = 0..<0 }
        guard offset >= current.upperBound else { return current }
        var start = offset
        text.withBytes { while start > current.upperBound && !Self.isSureBoundary(start, in: $0) { start -= 1 } }
        for character in text[text.utf8.index(text.startIndex, offsetBy: start)...] {
            current = start..<start + character.utf8.count
            if current.contains(offset) { break }
            start = current.upperBound
        }
        return current
    }

    /// Between two plain characters, whatever came before them. Elsewhere it takes Unicode's rules and their context.
    private static func isSureBoundary(_ offset: Int, in bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        guard !bytes[offset].continuesScalar, let before = bytes[..<offset].lastIndex(where: { !$0.continuesScalar })
        else { return false }
        return bytes[before] != 0x0D && CharacterClass.common(bytes.scalar(at: before).value) != nil
            && CharacterClass.common(bytes.scalar(at: offset).value) != nil
    }
}
