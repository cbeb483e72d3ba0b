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
    package var files: [AttachedFile] = []
    /// The journal's tables of versions do not hold it, and `Journal.entry` adds it.
    package var origin: Origin = Origin()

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

    /// About what the rest of an entry takes in memory, for whoever gathers entries up to a size.
    package static let bytesBesideBody: Int = 500

    /// False for a note whose date is only its file's time. Such a note belongs to no day.
    package var isDated: Bool { origin.standInDate != date }

    package var isBlank: Bool { title.isBlank && body.isBlank }

    package var holdsNothing: Bool { isBlank && tags.isEmpty && metadata.isEmpty && files.isEmpty }

    /// Each `#word` and `@word` in the title and the body, with repeats.
    package var tagsInText: [String] { Tags.inline(in: title) + Tags.inline(in: body) }

    /// The tags that stand only in the text, as `#word` or `@word`.
    package var inlineTags: [String] {
        let found = tagsInText
        return found.isEmpty ? [] : Array(Tags.distinct(tags + found).dropFirst(Tags.distinct(tags).count))
    }

    package var allTags: [String] { tags + inlineTags }

    /// In the order of reading: the oldest first, and the undated after the days.
    package func comesBefore(_ other: Entry) -> Bool {
        (isDated ? 0 : 1, date.instant, id) < (other.isDated ? 0 : 1, other.date.instant, other.id)
    }

    /// Whether the two say the same, whatever their identity and modified time.
    package func hasSameContent(as other: Entry) -> Bool {
        hasSameText(as: other) && tags == other.tags && isStarred == other.isStarred && files == other.files
    }

    /// Whether the two differ at most in their tags, star and files.
    package func hasSameText(as other: Entry) -> Bool {
        date == other.date && title.hasSameBytes(as: other.title) && body.hasSameBytes(as: other.body)
            && metadata == other.metadata
    }

    /// The object that `export` writes and `import` reads.
    package var json: JSONObject {
        let inline = inlineTags
        var object: JSONObject = [
            "uuid": .string(uuid), "date": .string(date.iso), "modified": .string(EntryDate.utcText(modified)),
            "title": .string(title), "body": .string(body), "tags": .strings(tags + inline),
            "inline_tags": .strings(inline), "starred": .bool(isStarred), "metadata": .object(metadata),
            "files": files.json, "dated": .bool(isDated),
        ]
        object["origin"] = origin.json
        return object
    }
}
