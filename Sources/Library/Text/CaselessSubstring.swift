/// A plain substring test that ignores case and nothing else.
package struct CaselessSubstring {
    private let scalars: [UInt32]

    package init(_ text: String) {
        scalars = text.unicodeScalars.map { Self.folded($0.value) }
    }

    /// In UTF-8 bytes, and never overlapping.
    package func ranges(in text: String) -> [Range<Int>] {
        text.withBytes { bytes in
            var ranges: [Range<Int>] = []
            while !scalars.isEmpty, let found = firstRange(in: bytes, from: ranges.last?.upperBound ?? 0) {
                ranges.append(found)
            }
            return ranges
        }
    }

    package func firstRange(in text: UnsafeBufferPointer<UInt8>, from offset: Int = 0) -> Range<Int>? {
        guard let first = scalars.first else { return offset..<offset }
        let lead = first < 0x80 ? UInt8(first) | 0x20 : 0
        for start in offset..<text.count {
            let byte = text[start]
            guard byte < 0x80 ? byte | 0x20 == lead : !byte.continuesScalar else { continue }
            var end = start
            let isFound = scalars.allSatisfy { wanted in
                guard end < text.count else { return false }
                let (value, length) = text.scalar(at: end)
                end += length
                return Self.folded(value) == wanted
            }
            if isFound { return start..<end }
        }
        return nil
    }

    @inline(__always)
    private static func folded(_ scalar: UInt32) -> UInt32 {
        switch scalar {
        case 0x41...0x5A: scalar | 0x20
        case ..<0xB5, 0x2000...0x206F, 0x3000...0x9FFF: scalar
        default: ICU.foldingCase(scalar)
        }
    }
}
