import DaybookMeaning
import DaybookModel
import DaybookSearch
import DaybookTerminal
import DaybookText
import DaybookViewModels

/// Answers the tools from a journal. Every request carries the bound, so nothing outside it can show.
struct MCPJournal {
    let search: JournalSearch
    let scopeQuery: String?

    func answer(_ tool: MCPTool, _ arguments: MCPArguments) throws -> JSONObject {
        var request = SearchRequest(query: arguments.text("query").flatMap { $0.isBlank ? nil : $0 })
        request.scopeQuery = scopeQuery
        switch tool {
        case .search: return try results(of: request, arguments)
        case .read: return try read(request, arguments)
        case .tags: return ["tags": .array(try search.tags(request).map(\.json))]
        case .stats:
            let breakdown = try arguments.text("by").map { try search.breakdown(request, by: CountKey($0)) }
            var totals = try search.overview(request).json(by: breakdown).object ?? [:]
            // A count for every day would fill the context.
            totals["days"] = nil
            return totals
        }
    }

    private func results(of request: SearchRequest, _ arguments: MCPArguments) throws -> JSONObject {
        let model = SearchViewModel(
            search: search, request: request, pageSize: arguments.integer("limit") ?? Options.usualPageSize)
        model.request.sort = arguments.text("sort").flatMap(SearchRequest.Sort.init) ?? .relevance
        model.request.isAbout = try arguments.isTrue("about") && MeaningSetting(search.journal).modelName() != nil
        let page = try model.results(onPage: arguments.integer("page") ?? 1)
        return ResultsJSON(model, page: page, links: try model.noteLinks()).object
    }

    /// What an assistant should know before it asks: sentences for the server's instructions.
    func description() throws -> String {
        var everything = SearchRequest()
        everything.scopeQuery = scopeQuery
        let overview = try search.overview(everything)
        let names = try search.filterNames(scopeQuery: scopeQuery)
        let today = search.journal.clock.today
        let span = overview.days.map { ", dated \($0.lowerBound.iso) to \($0.upperBound.iso)" } ?? ""
        var sentences = [
            "Today is \(Day.weekdayNames[today.weekday]), \(today.iso).",
            "It has \(overview.entries.counting("entry", "entries"))\(span).",
        ]
        if overview.undated > 0 {
            sentences.append(
                "Undated notes, whose `dated` is false and whose `date` means nothing: \(overview.undated).")
        }
        if !names.fields.isEmpty {
            sentences.append("Fields, for NAME:VALUE and the `by` of stats: \(JSON.strings(names.fields).text).")
        }
        if !names.folders.isEmpty { sentences.append("Folders, for in:NAME: \(JSON.strings(names.folders).text).") }
        let hasMeaning = try MeaningSetting(search.journal).modelName() != nil
        sentences.append(
            hasMeaning
                ? "Search by meaning is on, so a description finds entries that use other words."
                : "Search by meaning is off, so try the words that the writer would have used.")
        return sentences.joined(separator: " ")
    }
}
