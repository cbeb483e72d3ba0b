import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

extension Context {
    /// `--full`: the matches whole.
    func listInFull(_ request: SearchRequest) throws -> Outcome {
        let reading = try reading(request)
        if options.wantsJSON {
            try showJSON(of: reading, under: "results") { [$0.wholeJSON(notePath: try reading.notePath(of: $0))] }
        } else {
            try console.stream { emit in
                try emit(notices(of: reading))
                var isFirst = true
                try reading.forEachRow { row in
                    if !isFirst { try emit(EntryView.divider(layout: layout)) }
                    let files = FilesView(states: try reading.fileStates(of: row))
                    try emit(
                        EntryView.lines(of: row, notePath: reading.notePath(of: row), files: files, layout: layout))
                    isFirst = false
                }
                if reading.count == 0 {
                    try emit([reading.total == 0 ? "No entries match." : "There is no such page."])
                }
            }
        }
        return Outcome(isPositive: reading.count > 0)
    }

    /// `--mentions`: every match in its context.
    func listMentions(_ request: SearchRequest) throws -> Outcome {
        let reading = try reading(request)
        var count = 0
        func mentions(in row: ResultRow) -> [Mention] {
            let mentions = Mention.all(in: row)
            count += mentions.count
            return mentions
        }
        if options.wantsJSON {
            try showJSON(of: reading, under: "mentions") { row in mentions(in: row).map { $0.json(in: row.entry) } }
        } else {
            try console.stream { emit in
                try emit(notices(of: reading))
                try reading.forEachRow { row in
                    try emit(mentions(in: row).map { MentionView.line(of: $0, in: row.entry, layout: layout) })
                }
                // In a pipe every line is a mention, so that they can be counted.
                guard File.standardOutput.isTerminal && count > 0 else { return }
                let tally = "\(count.counting("mention")) in \(reading.count.counting("entry", "entries"))"
                try emit(["", StyledText(tally, .faint)])
            }
            if count == 0 { Console.tell(Self.whyNoMention(in: reading)) }
        }
        return Outcome(isPositive: count > 0)
    }

    private static func whyNoMention(in reading: ReadingViewModel) -> String {
        if reading.total == 0 { return "No entries match." }
        return reading.count == 0 ? "There is no such page." : "No word of the query stands in their text."
    }

    private func reading(_ request: SearchRequest) throws -> ReadingViewModel {
        try ReadingViewModel(search: journalSearch(), request: request, order: options.sort, ranks: options.chosenRanks)
    }

    private func notices(of reading: ReadingViewModel) -> [StyledText] {
        let lines = reading.notices.flatMap { layout.paragraph(StyledText($0, .notice)) }
        return lines.isEmpty ? [] : lines + [""]
    }

    /// Written an entry at a time, since it may hold the whole journal.
    private func showJSON(of reading: ReadingViewModel, under key: String, items: (ResultRow) throws -> [JSON]) throws {
        let output = BufferedOutput(.standardOutput)
        try output.write("{\"total\":\(reading.total),\"widened\":\(reading.widening.isWidened),\"\(key)\":[")
        var separator = ""
        try reading.forEachRow { row in
            for item in try items(row) {
                try output.write(separator + item.text)
                separator = ","
            }
        }
        try output.write("]}\n")
        try output.flush()
    }
}
