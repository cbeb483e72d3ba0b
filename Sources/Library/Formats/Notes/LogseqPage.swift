import DaybookModel
import DaybookText

/// A Logseq page, in Markdown or Org, with the app's bookkeeping taken out of the text.
struct LogseqPage {
    private(set) var text: String = ""
    private(set) var title: String?
    private(set) var tags: [String] = []
    private(set) var properties: [String] = []

    /// Whether one of Org's properties says so. In Markdown "private:: true" stays in the text, as a field.
    private(set) var isPrivate: Bool = false

    private static let bookkeeping: Set<String> = [
        "id", "collapsed", "heading", "todo", "doing", "done", "now", "later", "created-at", "updated-at",
    ]

    init(_ page: String) {
        var kept: [String] = []
        var drawerStart: Int?
        for line in page.parts(between: "\n") {
            let content = line.trimmed
            if ["#+private:", ":private:"].contains(where: content.prefix(10).lowercased().opens) {
                let value = content.dropFirst().drop { $0 != ":" }.dropFirst()
                isPrivate = isPrivate || Fields(["private": .string(String(value))]).all.contains(where: \.marksPrivate)
            }
            if content == ":PROPERTIES:" || content == ":LOGBOOK:" { drawerStart = kept.count }
            if content == ":END:", let start = drawerStart {
                properties += kept[(start + 1)...].map(\.trimmed)
                kept.removeSubrange(start...)
                drawerStart = nil
            } else if title == nil && kept.count < 50 && kept.allSatisfy({ $0.has(":: ") }),
                let (key, value) = content.cut(at: ":: "),
                ["title", "- title"].contains(key.lowercased())
            {
                title = value.trimmed
            } else if let key = content.cut(at: ":: ")?.before, Self.bookkeeping.contains(key.lowercased()) {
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

    /// A file's name has "___" for a slash, and percent codes for other signs that it cannot hold.
    static func pageTitle(ofName name: String) -> String {
        name.swapping("___", for: "/").percentDecoded
    }

    /// From "a, b c", "#a #b", "[[a]] [[b]]" or ":a:b:".
    static func names(inList list: String) -> [String] {
        if let tags = OrgHeadline.tags(in: list.trimmed[...]) { return tags }
        return list.parts(between: ",").flatMap { $0.swapping("]] [[", for: " #").parts(between: " #") }
            .map { $0.filter { $0 != "[" && $0 != "]" } }
    }

    /// From "#[[two words]]", and from a property in any case: "tags:: a", or in Org "#+tags: a" and ":tags: a".
    static func tags(in line: String) -> [String] {
        let property = line.drop { "-* \t".contains($0) }
        let start = property.prefix(12).lowercased()
        if let key = ["tags::", "#+tags:", "#+filetags:", ":tags:"].first(where: start.opens) {
            return names(inList: String(property.dropFirst(key.count)))
        }
        if let headline = OrgHeadline(line, line: 0), !headline.tags.isEmpty, !line.has("#[[") { return headline.tags }
        guard line.has("#[[") else { return [] }
        return line.parts(between: "#").dropFirst().filter { $0.opens(with: "[[") }
            .compactMap { $0.dropping(bytes: 2).cut(at: "]]")?.before }
    }
}
