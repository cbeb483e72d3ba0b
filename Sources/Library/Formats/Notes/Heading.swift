import DaybookText

/// A Markdown heading such as "## Title".
struct Heading {
    let level: Int
    let text: String

    init?(_ line: String) {
        level = line.utf8.prefix { $0 == UInt8(ascii: "#") }.count
        guard (1...6).contains(level), line.utf8.dropFirst(level).first == 0x20 else { return nil }
        text = line.dropping(bytes: level).trimmed
    }
}
