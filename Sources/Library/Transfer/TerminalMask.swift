import DaybookText

/// Makes an export harmless to a terminal, which would obey the escape codes in an entry.
enum TerminalMask {
    /// Keeps line ends and tabs.
    static func masked(_ bytes: [UInt8]) -> String {
        let scalars = Array(String(utf8: bytes).unicodeScalars)
        var result = String.UnicodeScalarView()
        for (index, scalar) in scalars.enumerated() {
            switch scalar.value {
            case 0x09, 0x0A: result.append(scalar)
            case 0x0D where scalars.dropFirst(index + 1).first == "\n": result.append(scalar)
            default: result.append(scalar.harmless)
            }
        }
        return String(result)
    }
}
