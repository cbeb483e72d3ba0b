import DaybookModel

/// One version of an entry, as a node of its `VersionGraph`.
struct VersionNode {
    enum Kind: Int {
        /// Someone made it, by writing, importing, deleting or restoring.
        case change
        /// It follows from its parents alone.
        case merge
        /// It is a merge whose parents changed the same thing.
        case conflict
    }

    /// It is the same in every journal that has the version.
    let id: Int
    let parents: [Int]
    /// The digest of what the entry says. The text itself is in `entries`, `trash` or `history`.
    let content: Int
    /// Seconds since 1970. It only orders what a merge keeps.
    var modified: Int
    let isTrashed: Bool
    let kind: Kind

    /// Whether it only puts back what a followed file says; see `VersionGraph.overrule`.
    var isOverruling: Bool { kind == .merge && parents.count == 1 }
}

// Ids and digests are part of the file format, and must never change.
extension VersionNode {
    /// An edit's time is part of its id: a tag that is given here is not the tag that was given and taken back there.
    /// A first version has no time in its id, since two journals may import one file on different days.
    init(content: Int, modified: Int, isTrashed: Bool, kind: Kind = .change, parents: [VersionNode]) {
        let isEdit = kind == .change && parents.contains { $0.content != content }
        let parts = [content, isEdit ? modified : 0, isTrashed ? 1 : 0, kind.rawValue] + parents.map(\.id)
        self.init(
            id: EntryUUID.number(from: parts.map(String.init)), parents: parents.map(\.id), content: content,
            modified: modified, isTrashed: isTrashed, kind: kind)
    }
}

extension Entry {
    /// Versions that have the same content have the same digest.
    var contentDigest: Int {
        EntryUUID.number(from: [date.iso, title, body, String(isStarred), storedMetadata.text] + tags)
    }
}
