import DaybookText

/// A word that looks like another program's filter, and the one of ours that was likely meant.
package struct FilterGuess: Equatable, Sendable {
    package let typed: String
    package let meant: String

    package init?(_ word: String) {
        guard let colon = word.utf8.firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let value = String(utf8: word.utf8[colon...].dropFirst())
        let mayBeDate = value.utf8.contains(where: \.isASCIIDigit)
        guard !value.isEmpty else { return nil }
        switch String(utf8: word.utf8[..<colon]).lowercased() {
        case "year", "month", "day", "when", "created", "during", "in": meant = mayBeDate ? "date:" + value : ""
        case "since", "from": meant = mayBeDate ? "date:" + value + ".." : ""
        case "until", "till", "to": meant = mayBeDate ? "date:.." + value : ""
        case "tags", "label", "category": meant = "tag:" + value
        case "star", "starred", "favorite", "favourite": meant = "is:starred"
        case "text", "content": meant = "body:" + value
        case "subject", "heading", "intitle": meant = "title:" + value
        default: return nil
        }
        guard !meant.isEmpty else { return nil }
        typed = word
    }
}
