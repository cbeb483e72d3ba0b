internal import DaybookModel

/// One entry, as it was when it was read.
public struct Entry: Identifiable, Equatable, Sendable {
    /// Something that a person would read in an entry's metadata, such as its place, or a "mood:: calm" of its text.
    public struct Field: Equatable, Sendable {
        public let name: String
        public let value: String
    }

    /// A photo or another attached file. `Journal.read` gives its bytes.
    public struct File: Equatable, Sendable {
        let attached: AttachedFile

        public var name: String { attached.name }
        /// Such as "image/jpeg".
        public var type: String { attached.type }
        public var bytes: Int { attached.bytes }
    }

    /// Never reused within a journal.
    public let id: Int
    /// The same in every copy of the journal.
    public let uuid: String
    /// In ISO 8601, as its writer saw it: "2024-03-05", or "2024-03-05T21:30:00+01:00".
    public var date: String
    /// False for a note with no date of its own. Its `date` is then its file's time, and belongs to no day.
    public let isDated: Bool
    public var title: String
    public var body: String
    /// Those given apart from the text.
    public var tags: [String]
    /// Those that stand only in the text, as `#word` or `@word`.
    public let inlineTags: [String]
    public var isStarred: Bool
    public let fields: [Field]
    /// To detach one, remove it in `Journal.edit`.
    public var files: [File]

    init(_ entry: DaybookModel.Entry) {
        id = entry.id
        uuid = entry.uuid
        date = entry.date.iso
        isDated = entry.isDated
        title = entry.title
        body = entry.body
        tags = entry.tags
        inlineTags = entry.inlineTags
        isStarred = entry.isStarred
        files = entry.files.map(File.init)
        let all = Fields(of: entry)
        fields = (all.readable + all.all.filter(\.isInText)).map { Field(name: $0.name, value: $0.value) }
    }
}
