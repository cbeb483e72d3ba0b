import DaybookModel
import DaybookText

/// A Logseq page, in Markdown or Org, with the app's bookkeeping taken out of the text.
struct Outline {
    private(set) var text: String = ""
    private(set) var tags: [String] = []
    private(set) var properties: [String] = []

    private static let bookkeeping: Set<String> = [
        "id", "collapsed", "heading", "todo", "doing", "done", "now", "later", "created-at", "updated-at",
    ]

    init(_ page: String) {
        var kept: [String] = []
        var drawerStart: Int?
        for line in page.parts(between: "\n") {
            let content = line.trimmed
            if content == ":PROPERTIES:" || content == ":LOGBOOK:" { drawerStart = kept.count }
            if content == ":END:", let start = drawerStart {
                properties += kept[(start + 1)...].map(\.trimmed)
                kept.removeSubrange(start...)
                drawerStart = nil
            } else if let key = content.cut(at: ":: ")?.before, Self.bookkeeping.contains(key) {
                properties.append(content)
            } else {
                kept.append(line)
                tags += Self.tags(in: content)
            }
        }
        // An Org day opens with its own date.
        if let first = kept.first, first.opens(with: "* ") || first.lowercased().opens(with: "#+title:"),
            first.cut(at: " ")?.after.isDate == true
        {
            kept.removeFirst()
        }
        let isUntouched = kept.allSatisfy { ["", "-", "*"].contains($0.trimmed) }
        text = isUntouched ? "" : kept.joined(separator: "\n").withoutBlankEdges
    }

    /// "#[[two words]]" and "tags:: a, b c".
    private static func tags(in line: String) -> [String] {
        if let (key, list) = line.cut(at: ":: "), key == "tags" || key == "- tags" {
            return list.filter { $0 != "[" && $0 != "]" }.parts(between: ",")
        }
        guard line.has("#[[") else { return [] }
        return line.parts(between: "#").dropFirst().filter { $0.opens(with: "[[") }
            .compactMap { $0.dropping(bytes: 2).cut(at: "]]")?.before }
    }
}
