import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookTransfer
import DaybookViewModels

// What the commands that do not search have to say.

extension ImportReport.Source {
    /// Warnings first.
    var notes: [String] {
        guard !isFollowed else { return ["Left out: the journal follows these notes, so it has them already."] }
        return (remarks.filter(\.isWarning) + remarks.filter { !$0.isWarning }).map(\.text)
    }
}

extension ImportReport {
    private func conflictSentence(program: String) -> String {
        let ids = tally.conflictIDs
        return "\(ids.count.counting("entry", "entries")) had two texts: \(ids.listed). "
            + "Both are kept, and `\(program) history \(ids.first ?? 0)` shows where each came in."
    }

    package func lines(layout: Layout) -> [StyledText] {
        let warnings = sources.flatMap { $0.remarks.filter(\.isWarning) }.map(\.text)
        var lines: [StyledText] = warnings.flatMap { layout.paragraph(StyledText($0, .heading)) + [""] }
        lines += sources.flatMap { source in
            layout.paragraph(
                StyledText(source.path == "-" ? "Standard input" : source.path, .heading) + ": \(source.format)")
                + source.notes.filter { !warnings.contains($0) }.flatMap {
                    layout.paragraph(StyledText($0, .notice), indent: 2)
                }
        }
        if isDryRun { lines += tally.firstEntries.map { "  " + $0.summary(width: layout.width.map { $0 - 2 }) } }
        var counts = [
            "\(tally.added.grouped) added", "\(tally.updated.grouped) updated", "\(tally.unchanged.grouped) unchanged",
        ]
        if tally.trashed > 0 { counts.append("\(tally.trashed.grouped) moved to the trash") }
        if tally.restored > 0 { counts.append("\(tally.restored.grouped) restored") }
        if tally.purged > 0 { counts.append("\(tally.purged.grouped) left out because you purged them") }
        lines += layout.paragraph(
            StyledText(counts.joined(separator: ", ") + (tally.days.map { " · " + $0.described } ?? "")))
        for path in tally.restoredFolders {
            lines += layout.paragraph(StyledText("Following \(path), as that journal does.", .notice))
        }
        if !tally.keptBesideIDs.isEmpty {
            let sentence = "Versions with lines that their notes' files lack are kept as separate entries: "
            lines += layout.paragraph(StyledText(sentence + tally.keptBesideIDs.listed + ".", .notice))
        }
        if tally.conflicts > 0 {
            lines += layout.paragraph(StyledText(conflictSentence(program: layout.program), .notice))
        }
        return lines + (isDryRun ? [StyledText("That was a dry run: nothing was saved.", .notice)] : [])
    }
}

extension CheckReport {
    package func lines(path: String, layout: Layout) -> [StyledText] {
        let rows = [
            ("Journal", path),
            (
                "Entries",
                "\(entries.grouped), with \(trashed.grouped) in the trash and \(versions.counting("earlier version"))"
            ),
            ("Size", "\(fileBytes.asFileSize), of which \(freeBytes.asFileSize) is unused"),
            ("Index", fingerprint.isEmpty ? "not read" : "\(words.counting("word")); \(fingerprint)"),
        ]
        let waiting = files.waiting > 0 ? ", and \(files.waiting.grouped) waiting" : ""
        let attached =
            files == FileSurvey()
            ? [] : [("Files", "\(files.sound.grouped) sound, of \(files.bytes.asFileSize)" + waiting)]
        let verdict =
            isSound
            ? [StyledText("The file and the index are sound.", .date)]
            : faults.map { StyledText(Message($0).cause, .notice) } + [StyledText(cure(program: layout.program) ?? "")]
        return layout.table((rows + attached).map { (StyledText($0, .faint), StyledText($1)) }) + [""]
            + verdict.flatMap { layout.paragraph($0) }
    }
}

extension RescueReport {
    package func lines(path: String, layout: Layout) -> [StyledText] {
        let saved =
            "Saved \(entries.counting("entry", "entries")) to \(path), "
            + "with \(trashed.grouped) in the trash and \(versions.counting("earlier version"))."
            + (files.sound > 0 ? " Its \(files.sound.counting("file")) went to \(path).files." : "")
        var losses: [String] = []
        if let expectedEntries, expectedEntries > entries {
            losses.append(
                "The journal had \(expectedEntries.grouped), so \((expectedEntries - entries).grouped) could not be read."
            )
        }
        if expectedEntries == nil { losses.append("The count of entries is lost too, so some may be missing.") }
        if !cutShortIDs.isEmpty { losses.append("The end of the text is lost in: \(cutShortIDs.listed).") }
        if !fromHistoryIDs.isEmpty { losses.append("Only an earlier version was found of: \(fromHistoryIDs.listed).") }
        let lostFiles = files.waiting + files.missing.count + files.damaged.count
        if lostFiles > 0 { losses.append("Attached files that could not be read: \(lostFiles.grouped).") }
        let advice =
            "The old file is unchanged. Import your latest backup into the new one, then put that in its place."
        return ([StyledText(saved)] + losses.map { StyledText($0, .notice) } + [StyledText(advice, .faint)])
            .flatMap { layout.paragraph($0) }
    }
}

extension [TagCount] {
    package var lines: [StyledText] {
        guard let most = first?.entries.grouped.count else {
            return ["No entry has a tag. Write #word in one, or use --tag."]
        }
        return map {
            StyledText($0.entries.grouped).padded(to: most, alignedRight: true) + "  "
                + StyledText($0.tag, .tag).onOneLine
        }
    }
}

extension [TrashedEntry] {
    package func lines(layout: Layout) -> [StyledText] {
        guard !isEmpty else { return ["The trash is empty."] }
        let footer =
            "\(count.counting("entry", "entries")) in the trash · bring one back with: \(layout.program) restore ID · erase it with: \(layout.program) purge ID"
        return map { $0.entry.summary(width: layout.width) } + [""] + layout.paragraph(StyledText(footer, .faint))
    }
}

extension Int {
    package var asFileSize: String {
        self < 1_000_000 ? "\((self + 500) / 1000) kB" : "\((self / 1_000_000).grouped).\(self / 100_000 % 10) MB"
    }
}
