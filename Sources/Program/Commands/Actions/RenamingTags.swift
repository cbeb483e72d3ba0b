import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

extension Context {
    private static let mostNotesNamed: Int = 10

    func renameTag() throws -> Outcome {
        guard words.count == 2 else { throw EntryError.renamingNeedsTwoTags }
        let old = Tags.cleaned(words[0])
        let new = Tags.cleaned(words[1])
        let journal = try journalCaughtUp()
        let renaming = try journal.renameTag(old, to: new)
        let notes = try renaming.followedIDs.compactMap(journal.following.notePath)
        let changed = renaming.changedIDs.count
        var lines: [StyledText] = []
        if changed > 0 {
            lines += layout.paragraph("Renamed \"\(old)\" to \"\(new)\" in \(changed.counting("entry", "entries")).")
        } else if notes.isEmpty {
            let isSame = Tags.key(old) == Tags.key(new)
            lines += layout.paragraph(isSame ? "There was nothing to rename." : "No entry has the tag \"\(old)\".")
        }
        if !notes.isEmpty {
            lines += layout.paragraph("Left alone, since Daybook never writes to a followed note:")
            lines += notes.prefix(Self.mostNotesNamed).map { "  " + StyledText($0, .faint).onOneLine }
            if notes.count > Self.mostNotesNamed {
                lines.append("  and \((notes.count - Self.mostNotesNamed).grouped) more")
            }
        }
        if changed > 0 && Tags.key(old) == Entry.privateTag && Tags.key(new) != Entry.privateTag {
            Console.tell(
                "Only the tag private hides an entry from `mcp` unasked. Give that command -tag:\(Shell.quoted(new)).")
        }
        let json: JSONObject = [
            "from": .string(old), "to": .string(new), "renamed": .integer(changed),
            "ids": .array(renaming.changedIDs.map(JSON.integer)), "notes_left": .strings(notes),
        ]
        try show(json: .object(json), or: lines)
        return Outcome(isPositive: changed > 0 || !notes.isEmpty)
    }
}
