/// Folds one word's case, width and Unicode form, without allocating.
final class TermFolder {
    private var units: [UInt16] = []
    private var folded: [UInt16] = []

    /// Writes as many whole scalars as fit, and returns their length.
    func fold(_ word: UnsafeBufferPointer<UInt8>, into term: UnsafeMutableBufferPointer<UInt8>, fast: Bool) -> Int {
        if fast, let length = foldAlphabetic(word, into: term) { return length }
        units.removeAll(keepingCapacity: true)
        var offset = 0
        // Normalising is quadratic in a pile of marks, and the term keeps only the start anyway.
        while offset < word.count && units.count < 4 * term.count {
            let (value, length) = word.scalar(at: offset)
            units.append(contentsOf: (Unicode.Scalar(value) ?? " ").utf16)
            offset += length
        }
        ICU.normalize(units, to: .caseFolded, into: &folded)
        var length = 0
        var decoder = UTF16()
        var iterator = folded.makeIterator()
        while case .scalarValue(let scalar) = decoder.decode(&iterator) {
            // Turkish İ folds to "i" and a dot, and some ligatures to words with spaces between them.
            let isDotOfI = scalar.value == 0x307 && length > 0 && term[length - 1] == UInt8(ascii: "i")
            guard scalar.value > 0x20, !isDotOfI else { continue }
            guard length + UTF8.width(scalar) <= term.count else { break }
            UTF8.encode(scalar) {
                term[length] = $0
                length += 1
            }
        }
        return length
    }

    /// ASCII, Latin-1 and basic Cyrillic letters fold by arithmetic. Nil for any other word.
    private func foldAlphabetic(_ word: UnsafeBufferPointer<UInt8>, into term: UnsafeMutableBufferPointer<UInt8>)
        -> Int?
    {
        guard word.count <= term.count else { return nil }
        var offset = 0
        while offset < word.count {
            let (scalar, length) = word.scalar(at: offset)
            var value = scalar
            switch value {
            case 0x41...0x5A, 0xC0...0xDE, 0x410...0x42F: value += 0x20
            case 0x400...0x40F: value += 0x50
            case ..<0x80, 0xE0...0xFF, 0x430...0x45F: break
            default: return nil
            }
            term[offset] = length == 1 ? UInt8(value) : UInt8(0xC0 | value >> 6)
            if length == 2 { term[offset + 1] = UInt8(0x80 | value & 0x3F) }
            offset += length
        }
        return offset
    }
}
