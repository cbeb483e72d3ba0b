import DaybookMessages
import DaybookModel
import DaybookSync

/// What `config sync` shows: an exchange, if it is worth reporting, and the state after it.
package struct SyncView {
    /// Nil if the journal does not sync.
    private let status: SyncStatus?
    private let report: SyncReport?
    private let problems: [Message]
    private let zone: Zone

    package init(_ status: SyncStatus?, report: SyncReport? = nil, problems: [any Error] = [], zone: Zone) {
        self.status = status
        self.report = report
        self.problems = problems.map(Message.init)
        self.zone = zone
    }

    package var json: JSON {
        var object: JSONObject = ["sync": status.map { .string($0.folder) } ?? .null]
        if let report {
            let counts = [
                ("sent", report.sent), ("added", report.added), ("updated", report.updated),
                ("trashed", report.trashed), ("restored", report.restored), ("purged", report.purged),
                ("files_sent", report.filesSent), ("files_received", report.filesReceived),
            ]
            for (name, count) in counts { object[name] = .integer(count) }
        }
        if let status {
            object["waiting"] = .integer(status.entriesToSend)
            object["waiting_files"] = .integer(status.filesToReceive)
            object["incomplete_packs"] = .strings(status.incompletePacks)
            object["damaged_packs"] = .strings(status.damagedPacks)
            object["newer_packs"] = .strings(status.newerPacks)
            object["last_received"] = status.lastReceived.map { .string(EntryDate.utcText($0)) } ?? .null
            object["conflicts"] = .integer(status.conflictIDs.count)
            object["conflict_ids"] = .array(status.conflictIDs.map(JSON.integer))
        }
        object["problems"] = .strings(problems.map(\.sentences))
        return .object(object)
    }

    package func lines(layout: Layout) -> [StyledText] {
        let off = "This journal does not sync. To start, run: \(layout.program) config sync FOLDER"
        let state = status.map { status in
            layout.table(rows(of: status, layout).map { (StyledText($0, .faint), StyledText($1)) })
        }
        let summary: [StyledText] = report.map { layout.paragraph(StyledText(sentence(for: $0))) + [""] } ?? []
        var lines = summary + (state ?? layout.paragraph(StyledText(off)))
        for problem in problems {
            lines += [""] + layout.paragraph(StyledText(problem.naming(layout.program).sentences, .notice))
        }
        return lines
    }

    private func sentence(for report: SyncReport) -> String {
        let counts = [
            (report.added, "added"), (report.updated, "updated"), (report.trashed, "moved to the trash"),
            (report.restored, "restored"), (report.purged, "purged"),
            (report.filesReceived, report.filesReceived == 1 ? "file" : "files"),
        ]
        let received = counts.filter { $0.0 > 0 }.map { "\($0.0.grouped) \($0.1)" }.joined(separator: ", ")
        let sent = report.sent == 0 ? "Nothing to send." : "Sent \(report.sent.counting("entry", "entries"))."
        return sent + (received.isEmpty ? " Nothing new has come." : " From elsewhere: \(received).")
    }

    private func rows(of status: SyncStatus, _ layout: Layout) -> [(String, String)] {
        let waiting = [
            (status.entriesToSend, status.entriesToSend.counting("entry", "entries") + " to send"),
            (status.filesToReceive, status.filesToReceive.counting("file") + " to receive"),
            (status.incompletePacks.count, status.incompletePacks.count.counting("pack") + " still arriving"),
            (status.newerPacks.count, status.newerPacks.count.counting("pack") + " from a newer Daybook"),
        ].filter { $0.0 > 0 }.map(\.1)
        let received = status.lastReceived.map { EntryDate(instant: $0, in: zone) }
        let ids = status.conflictIDs
        let conflicts = "in \(ids.count == 1 ? "entry" : "entries") \(ids.listed)"
        return [
            ("Folder", status.folder), ("Waiting", waiting.isEmpty ? "nothing" : waiting.joined(separator: ", ")),
            ("Last received", received.map { "\($0.day.iso) \($0.time ?? "")" } ?? "nothing yet"),
            ("Conflicts", ids.isEmpty ? "none" : "\(conflicts). To see them, run: \(layout.program) is:conflict"),
        ] + status.damagedPacks.map { ("Damaged", $0) }
    }
}
