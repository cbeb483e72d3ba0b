import DaybookSystem

extension UnsafeBufferPointer<UInt8> {
    /// The scalar at `offset` and its length in bytes. A byte that is not UTF-8 reads as U+FFFD, one byte long.
    @inlinable @inline(__always)
    package func scalar(at offset: Int) -> (value: UInt32, length: Int) {
        let lead = UInt32(self[offset])
        if lead < 0x80 { return (lead, 1) }
        let length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2
        guard lead >= 0xC2, lead <= 0xF4, offset + length <= count else { return (0xFFFD, 1) }
        var value = lead & (0x7F >> UInt32(length))
        for index in offset + 1..<offset + length {
            guard self[index] & 0xC0 == 0x80 else { return (0xFFFD, 1) }
            value = value << 6 | UInt32(self[index] & 0x3F)
        }
        let least: UInt32 = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000
        return value >= least && Unicode.Scalar(value) != nil ? (value, length) : (0xFFFD, 1)
    }
}

extension String {
    @inlinable
    package init(utf8 bytes: some Collection<UInt8>) {
        self.init(decoding: bytes, as: UTF8.self)
    }

    @inlinable
    package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result {
        var copy = self
        return try copy.withUTF8(body)
    }

    /// The text between two UTF-8 offsets.
    package func slice(bytes range: Range<Int>) -> String {
        withBytes { String(utf8: UnsafeBufferPointer(rebasing: $0[range.clamped(to: $0.indices)])) }
    }

    /// Unlike `==`, tells composed text from decomposed.
    package func hasSameBytes(as other: String) -> Bool {
        utf8.count == other.utf8.count && withBytes { mine in other.withBytes { mine.hasSameBytes(as: $0) } }
    }
}

extension StringProtocol {
    @inlinable package var isBlank: Bool { unicodeScalars.allSatisfy(\.properties.isWhitespace) }

    /// Without white space at either end.
    @inlinable package var trimmed: String {
        let isVisible = { (scalar: Unicode.Scalar?) in (0x21...0x7E).contains(scalar?.value ?? 0) }
        if isVisible(unicodeScalars.first) && isVisible(unicodeScalars.last) { return String(self) }
        let scalars = unicodeScalars
        guard let first = scalars.firstIndex(where: { !$0.properties.isWhitespace }),
            let last = scalars.lastIndex(where: { !$0.properties.isWhitespace })
        else { return "" }
        return String(String.UnicodeScalarView(scalars[first...last]))
    }
}

extension Collection<UInt8> {
    /// Without the mark that Windows puts before UTF-8.
    @inlinable package var withoutByteOrderMark: SubSequence { dropFirst(starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0) }

    /// In lower case.
    package var hex: String {
        let digits = Array("0123456789abcdef".utf8)
        return String(utf8: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] })
    }
}

extension Unicode.Scalar {
    /// For one that a terminal would obey, its picture or else a replacement sign. Line ends and tabs count too.
    package var harmless: Unicode.Scalar {
        switch value {
        case ..<0x20: Unicode.Scalar(0x2400 + value) ?? " "
        case 0x7F...0x9F, 0x202D, 0x202E: "\u{FFFD}"
        default: self
        }
    }
}

extension UInt8 {
    @inlinable package var isASCIIDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isASCIILetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isLetterOrDigit: Bool { isASCIILetter || isASCIIDigit }
    /// True for every byte of a scalar but its first.
    @inlinable package var continuesScalar: Bool { self & 0xC0 == 0x80 }
}
