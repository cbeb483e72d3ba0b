/// Follows Markdown's fenced code blocks from line to line.
struct CodeFence {
    private var opener: (sign: UInt8, length: Int)?

    var isOpen: Bool { opener != nil }

    /// To be called with every line, in order. True if this one opens or closes a block.
    mutating func toggles(at line: String) -> Bool {
        let text = line.utf8.drop { $0 == 0x20 }
        guard let sign = text.first, "`~".utf8.contains(sign) else { return false }
        let length = text.prefix { $0 == sign }.count
        let after = text.dropFirst(length)
        if let opener {
            guard sign == opener.sign, length >= opener.length, after.allSatisfy({ $0 <= 0x20 }) else { return false }
            self.opener = nil
        } else {
            // "```code```" on one line opens nothing.
            guard length >= 3, !after.contains(sign) else { return false }
            opener = (sign, length)
        }
        return true
    }
}
