import DaybookModel
import DaybookQuery
import DaybookSearch
import DaybookTerminal

extension Context {
    func tags() throws -> Outcome {
        if options.isRenaming { return try renameTag() }
        let request = request(for: words)
        // Tab completion asks for these forms, and must never stop at a prompt.
        let asking: Asking = options.tagForm == nil ? .terminal : .commandOnly
        let tags = try journalSearch(asking: asking).tags(request)
        if let form = options.tagForm {
            let names = tags.map { form == .name ? $0.tag : TagFilter.text(for: $0.tag) }
            try show(json: .strings(names), or: names.map { StyledText($0).onOneLine })
        } else {
            let isNone = tags.isEmpty && !request.isForEverything
            try show(json: .array(tags.map(\.json)), or: isNone ? ["No matching entry has a tag."] : tags.lines)
        }
        return Outcome(isPositive: !tags.isEmpty || request.isForEverything)
    }

    func stats() throws -> Outcome {
        let request = request(for: words)
        let search = try journalSearch()
        let overview = try search.overview(request)
        if let key = options.countedBy {
            let breakdown = try search.breakdown(request, by: CountKey(key))
            try show(
                json: overview.json(by: breakdown),
                or: NumbersView(breakdown, layout: layout).lines
                    + CountsView(breakdown.counts, by: key, layout: layout).lines)
            return Outcome(isPositive: !breakdown.counts.isEmpty)
        }
        let view = StatsView(overview, isForEverything: request.isForEverything, layout: layout)
        try show(json: overview.json(), or: view.lines)
        return Outcome(isPositive: overview.entries > 0 || request.isForEverything)
    }
}
