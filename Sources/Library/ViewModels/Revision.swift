import DaybookModel
import DaybookStore
import DaybookText

/// A version of an entry with what it changed.
package struct Revision: Equatable, Sendable {
    package struct Change: Equatable, Sendable {
        /// Nil for the body.
        package let field: String?
        package let pieces: [WordDiff.Piece]
    }

    package let version: Version
    package let isCurrent: Bool
    package let changes: [Change]

    /// Oldest first. The first shows its text as kept.
    package static func list(from versions: [Version]) -> [Revision] {
        versions.indices.map { index in
            let pairs = zip(fields(of: versions[max(index - 1, 0)].entry), fields(of: versions[index].entry))
            let changes = pairs.filter { index == 0 ? !$1.text.isEmpty : !$0.text.hasSameBytes(as: $1.text) }.map {
                old, new in
                guard new.field == "date", index > 0 else {
                    return Change(field: new.field, pieces: WordDiff.pieces(from: old.text, to: new.text))
                }
                return Change(
                    field: new.field,
                    pieces: [.init(kind: .removed, text: old.text), .init(kind: .added, text: new.text)])
            }
            return Revision(version: versions[index], isCurrent: index == versions.count - 1, changes: changes)
        }
    }

    private static func fields(of entry: Entry) -> [(field: String?, text: String)] {
        [
            ("date", entry.date.iso), ("title", entry.title), ("tags", entry.tags.joined(separator: ", ")),
            ("star", entry.isStarred ? "starred" : ""), ("metadata", entry.metadata.isEmpty ? "" : entry.metadata.text),
            ("files", entry.files.map(\.name).joined(separator: ", ")), (nil, entry.body),
        ]
    }
}
