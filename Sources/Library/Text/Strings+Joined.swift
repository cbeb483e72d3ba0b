extension [String] {
    /// The standard library's is generic, and its first call builds more type metadata than the rest of a search's output.
    package func joined(separator: String = "") -> String {
        var text = first ?? ""
        for next in dropFirst() {
            text += separator
            text += next
        }
        return text
    }
}
