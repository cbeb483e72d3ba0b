import DaybookText

/// A Markdown heading such as "## Title".
struct Heading {
    let level: Int
    let text: String

    init?(_ line: String) {
        level = line.utf8.prefix { $0 == UInt8(ascii: "#") }.count
        // Text from the web may have a no-break space there.
        guard (1...6).contains(level), line.unicodeScalars.dropFirst(level).first?.properties.isWhitespace == true
        else { return nil }
        text = line.dropping(bytes: level).trimmed
    }
}
