import DaybookSystem
import DaybookText

/// One entry of the journal.
package struct Entry: Equatable, Sendable {
    /// Short, and never reused. Zero until the entry is saved.
    package var id: Int
    /// The same in every copy of the journal. Empty until the entry is saved.
    package var uuid: String
    package var date: EntryDate
    /// Seconds since 1970.
    package var modified: Int
    package var title: String
    package var body: String
    /// Only those given apart from the text.
    package var tags: [String]
    package var isStarred: Bool
    package var metadata: JSONObject

    package init(
        id: Int = 0, uuid: String = "", date: EntryDate, modified: Int = 0, title: String = "", body: String = "",
        tags: [String] = [], isStarred: Bool = false, metadata: JSONObject = JSONObject()
    ) {
        self.id = id
        self.uuid = uuid
        self.date = date
        self.modified = modified
        self.title = title
        self.body = body
        self.tags = tags
        self.isStarred = isStarred
        self.metadata = metadata
    }

    package var isBlank: Bool { title.isBlank && body.isBlank }

    /// The tags that stand only in the text, as `#word` or `@word`.
    package var inlineTags: [String] {
        let found = Tags.inline(in: title) + Tags.inline(in: body)
        return found.isEmpty ? [] : Array(Tags.distinct(tags + found).dropFirst(Tags.distinct(tags).count))
    }

    package var allTags: [String] { tags + inlineTags }

    /// Whether the two say the same, whatever their identity and modified time.
    package func hasSameContent(as other: Entry) -> Bool {
        date == other.date && title.hasSameBytes(as: other.title) && body.hasSameBytes(as: other.body)
            && tags == other.tags && isStarred == other.isStarred && metadata == other.metadata
    }

    /// The object that `export` writes and `import` reads.
    package var json: JSONObject {
        let inline = inlineTags
        return [
            "uuid": .string(uuid), "date": .string(date.iso), "modified": .string(EntryDate.utcText(modified)),
            "title": .string(title), "body": .string(body), "tags": .strings(tags + inline),
            "inline_tags": .strings(inline), "starred": .bool(isStarred), "metadata": .object(metadata),
        ]
    }
}
