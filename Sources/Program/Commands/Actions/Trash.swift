import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal

extension Context {
    func delete() throws -> Outcome {
        let journal = try journalCaughtUp()
        let entries = try journal.trash.add(entryIDs(named: words, in: journal))
        let undo = entries.count <= 10 ? entries.map { String($0.id) }.joined(separator: " ") : "ID…"
        return try report(entries, "Moved to the trash. To undo that, run: \(program) restore \(undo)")
    }

    func restore() throws -> Outcome {
        let journal = try journalCaughtUp()
        return try report(journal.trash.restore(entryIDs(named: words, in: journal, scope: .trash)), "Restored.")
    }

    func listTrash() throws -> Outcome {
        let trash = try journalCaughtUp().trash.all()
        try show(json: .array(trash.map(\.json)), or: trash.lines(layout: layout))
        return .done
    }

    func purge() throws -> Outcome {
        if options.isForHistory { return try purgeHistory() }
        guard words.isEmpty == options.isForAll else { throw UpkeepError.purgeNeedsEntries }
        let journal = try journalCaughtUp()
        let entries =
            options.isForAll
            ? try journal.trash.all().map(\.entry)
            : try entryIDs(named: words, in: journal, scope: .trash).sorted().map(journal.trash.entry)
        let count = entries.count.counting("entry", "entries")
        if !entries.isEmpty {
            if !options.isConfirmed { try confirmPurge(of: entries, count: count) }
            try ProgressBar.during { bar in try journal.trash.purge(entries.map(\.id)) { bar.update("Erasing", $0) } }
        }
        try show(
            json: ["purged": .integer(entries.count)],
            or: entries.isEmpty ? "The trash is empty." : "Erased \(count) for good.")
        publishPurge(of: journal)
        return .done
    }

    private func purgeHistory() throws -> Outcome {
        guard !words.isEmpty, !options.isForAll else { throw UpkeepError.purgeHistoryNeedsEntries }
        // A sentence that was just removed from a followed note must be history by now.
        let journal = try journalCaughtUp()
        let entries = try Set(entryIDs(named: words, in: journal)).sorted().map(journal.entry)
        let count = entries.count.counting("entry", "entries")
        if !options.isConfirmed { try confirmPurge(of: entries, count: "the history of " + count) }
        let versions = try ProgressBar.during { bar in
            try journal.history.purge(entries.map(\.id)) { bar.update("Erasing", $0) }
        }
        try show(
            json: ["purged": .integer(0), "versions": .integer(versions)],
            or: "Erased \(versions.counting("earlier version")) of \(count) for good.")
        publishPurge(of: journal)
        return .done
    }

    private func confirmPurge(of entries: [Entry], count: String) throws {
        guard console.canAsk else { throw UpkeepError.purgeNeedsConsent(count: entries.count) }
        for entry in entries.prefix(20) { Console.tell(entry.summary(width: layout.width).plainText) }
        guard try console.confirm("Erase \(count) for good? This cannot be undone.", byDefault: false) else {
            throw Cancelled()
        }
    }

    private func report(_ entries: [Entry], _ sentence: StyledText) throws -> Outcome {
        try show(
            json: .array(entries.map { $0.jsonWithID() }),
            or: entries.map { $0.summary(width: layout.width) } + layout.paragraph(sentence))
        return .done
    }
}
