import DaybookModel
import DaybookText

/// What renaming a tag did.
package struct TagRenaming: Equatable, Sendable {
    package var changedIDs: [Int] = []
    /// Followed notes whose files have the tag, and so still do.
    package var followedIDs: [Int] = []
}

extension Journal {
    /// Renames the tag in every entry's list, title and body, merging it with `new` where an entry has both.
    /// Each changed entry gets a new version. What a followed note's file says is left alone.
    package func renameTag(_ old: String, to new: String) throws -> TagRenaming {
        let rename = try TagRename(old: old, new: new)
        return try write {
            var tagged: [Int] = []
            try entryTable.forEach { if $0.allTags.contains(where: rename.isOld) { tagged.append($0.id) } }
            var outcome = TagRenaming()
            for id in tagged {
                let before = try entry(id)
                let link = try noteTable.link(of: id)
                let isInFile = link.map { ($0.tags + before.tagsInText).contains(where: rename.isOld) } ?? false
                if isInFile {
                    outcome.followedIDs.append(id)
                } else if try change(id, rename.apply) != before {
                    outcome.changedIDs.append(id)
                }
            }
            return outcome
        }
    }
}

private struct TagRename {
    private let oldKey: String
    private let new: String

    init(old: String, new: String) throws {
        oldKey = Tags.key(old)
        self.new = Tags.cleaned(new)
        guard !oldKey.isEmpty && !self.new.isEmpty else { throw JournalError.blankTag }
    }

    func isOld(_ tag: String) -> Bool { newName(of: tag) != nil }

    /// Nil for another tag. One that is nested under the old one, as trip/rome is under trip, moves with it.
    private func newName(of tag: String) -> String? {
        let levels = Tags.cleaned(tag).split(separator: "/", omittingEmptySubsequences: false)
        let depth = oldKey.count(where: { $0 == "/" }) + 1
        guard Tags.key(levels.prefix(depth).joined(separator: "/")) == oldKey else { return nil }
        return ([new[...]] + levels.dropFirst(depth)).joined(separator: "/")
    }

    func apply(to entry: inout Entry) throws {
        entry.tags = Tags.distinct(entry.tags.map { newName(of: $0) ?? $0 })
        entry.title = try renamed(in: entry.title)
        entry.body = try renamed(in: entry.body)
    }

    /// Each tag keeps its sign.
    private func renamed(in text: String) throws -> String {
        let ranges = Tags.inlineRanges(in: text).filter { isOld(text.slice(bytes: $0)) }
        guard !ranges.isEmpty else { return text }
        guard Tags.inline(in: "#" + new) == [new] else { throw JournalError.tagCannotBeInline(new) }
        var result = ""
        var copied = 0
        for range in ranges {
            let written = text.slice(bytes: range)
            let sign = String(written.unicodeScalars.prefix(1))
            result += text.slice(bytes: copied..<range.lowerBound) + sign + (newName(of: written) ?? new)
            copied = range.upperBound
        }
        return result + text.slice(bytes: copied..<text.utf8.count)
    }
}
