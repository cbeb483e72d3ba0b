// A file's name is any bytes, and a `String` is always Unicode. So each byte that is not UTF-8 is held as a scalar for
// private use, and becomes that byte again on its way to the system.
extension String {
    /// The scalars that stand for the bytes 0x80 to 0xFF.
    private static let byteScalars: ClosedRange<UInt32> = 0x10FE80...0x10FEFF
    /// Each of those starts with this byte in UTF-8.
    private static let byteScalarLead: UInt8 = 0xF4

    /// A name or path as the system gives it. The file can be opened by it, whatever its bytes.
    package init(path bytes: some Collection<UInt8>) {
        // Validating is slow the first time, and every command reads its arguments through here.
        let bytes = Array(bytes)
        let decoded = String(decoding: bytes, as: UTF8.self)
        if decoded.utf8.elementsEqual(bytes), !decoded.hasRawBytes {
            self = decoded
            return
        }
        // A path is taken apart at its slashes, so each name must read alike alone and within it.
        let names = bytes.split(separator: 0x2F, omittingEmptySubsequences: false).map { name in
            if let valid = String(validating: name, as: UTF8.self), !valid.hasRawBytes { return valid }
            return String(UnicodeScalarView(name.map(Self.scalar(forByte:))))
        }
        self = names.joined(separator: "/")
    }

    /// Whether it holds bytes of a name that was not UTF-8.
    package var hasRawBytes: Bool {
        utf8.contains(Self.byteScalarLead) && unicodeScalars.contains { Self.byteScalars.contains($0.value) }
    }

    /// For people to read, with a replacement sign for each such byte.
    package var withoutRawBytes: String {
        guard hasRawBytes else { return self }
        return String(UnicodeScalarView(unicodeScalars.map { Self.byteScalars.contains($0.value) ? "\u{FFFD}" : $0 }))
    }

    /// The bytes of a path as the system knows them.
    package var pathBytes: [UInt8] {
        guard hasRawBytes else { return Array(utf8) }
        return unicodeScalars.flatMap { scalar in
            Self.byteScalars.contains(scalar.value)
                ? [UInt8(truncatingIfNeeded: scalar.value)] : Array(String(scalar).utf8)
        }
    }

    /// The same, as a C string.
    var systemPath: [CChar] { (pathBytes + [0]).map(CChar.init(truncatingIfNeeded:)) }

    private static func scalar(forByte byte: UInt8) -> Unicode.Scalar {
        guard byte >= 0x80 else { return Unicode.Scalar(byte) }
        return Unicode.Scalar(byteScalars.lowerBound + UInt32(byte - 0x80)) ?? "\u{FFFD}"
    }
}
