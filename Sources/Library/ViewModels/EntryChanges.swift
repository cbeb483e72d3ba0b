import DaybookAttachments
import DaybookModel
import DaybookStore
import DaybookText

/// What to change in an entry without an editor. Whatever is nil or empty stays as it is.
package struct EntryChanges {
    package var title: String?
    package var body: String?
    package var date: EntryDate?
    package var isStarred: Bool?
    package var tags: [String] = []
    package var untags: [String] = []
    package var fields: [FieldSetting] = []
    package var newFiles: NewFiles?
    /// The numbers of files to take away, from 1.
    package var detached: [Int] = []

    package init() {}

    package func apply(to entry: inout Entry) throws {
        entry.title = title ?? entry.title
        entry.body = body ?? entry.body
        entry.date = date ?? entry.date
        entry.isStarred = isStarred ?? entry.isStarred
        for tag in untags { try Self.remove(tag, from: &entry) }
        if !tags.isEmpty { entry.tags = Tags.distinct(entry.tags + tags.map(Tags.cleaned)) }
        if let number = detached.first(where: { $0 > entry.files.count }) {
            throw FileError.noSuchFile(id: entry.id, number: number, count: entry.files.count)
        }
        entry.detach(at: Set(detached.map { $0 - 1 }))
        entry.attach(newFiles?.files ?? [])
        entry.takePlace(newFiles?.place)
        entry.metadata.apply(fields)
    }

    /// Changes all or none, each as it stands at that moment.
    package func apply(toEntries ids: [Int], in journal: Journal) throws -> [SavedEntry] {
        guard title == nil && body == nil else { throw EntryError.oneTextForSeveral }
        guard detached.isEmpty else { throw FileError.needsOneEntry }
        var changed: Set<Int> = []
        let entries = try journal.files.keep(newFiles?.intake) {
            try journal.change(ids: ids) { entry in
                let before = entry
                try apply(to: &entry)
                if !entry.hasSameContent(as: before) { changed.insert(entry.id) }
            }
        }
        return entries.map { SavedEntry($0, changed.contains($0.id) ? .changed : .unchanged) }
    }

    /// Refuses a tag that stands only in the text, since only changing the text removes it.
    private static func remove(_ tag: String, from entry: inout Entry) throws {
        let key = Tags.key(tag)
        let isTag = { (other: String) in Tags.key(other) == key }
        guard !entry.inlineTags.contains(where: isTag) else {
            throw EntryError.tagIsInText(Tags.cleaned(tag), id: entry.id)
        }
        entry.tags.removeAll(where: isTag)
    }
}
