import DaybookText

/// The named characters that exported journals use, and all numbered ones.
enum Entity {
    private static let named: [String: String] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "hellip": "…", "ndash": "–",
        "mdash": "—", "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”",
    ]

    /// One that is not known stays as it was written.
    static func decoded(_ bytes: Slice<Bytes>) -> String {
        let name = String(utf8: bytes.dropFirst().dropLast())
        guard name.hasPrefix("#") else { return named[name] ?? String(utf8: bytes) }
        let isHexadecimal = name.lowercased().hasPrefix("#x")
        let number = UInt32(name.dropFirst(isHexadecimal ? 2 : 1), radix: isHexadecimal ? 16 : 10)
        return number.flatMap(Unicode.Scalar.init).map(String.init) ?? String(utf8: bytes)
    }
}
