import DaybookModel
import DaybookQuery
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookViewModels
import Screen
import Terminal

extension Context {
    func search(defaultSort: SearchRequest.Sort) throws -> Outcome {
        var request = request(for: words)
        request.sort = options.sort ?? defaultSort
        request.isAbout = options.isAbout
        request.seed = request.sort == .random ? UInt64.random(in: 0...UInt64.max) : 0
        request.wantsRelated = options.pageSize != Options.allOnOnePage && options.listing == nil
        if !options.wantsCount && !options.wantsIDs {
            if options.listing == .full { return try listInFull(request) }
            if options.listing == .mentions { return try listMentions(request) }
        }
        let model = SearchViewModel(
            search: JournalSearch(try journal()), request: request, pageSize: options.pageSize ?? 10)
        if options.wantsCount {
            let total = try model.count()
            try show(json: ["total": .integer(total)], or: String(total))
            return Outcome(isPositive: total > 0)
        }
        if options.wantsIDs {
            let ids = try model.ids(onPage: options.page ?? options.pageSize.map { _ in 1 })
            let text =
                options.wantsJSON
                ? JSON.object(["ids": .array(ids.map(JSON.integer))]).text + "\n" : ids.map { "\($0)\n" }.joined()
            try File.standardOutput.write(text)
            return Outcome(isPositive: !ids.isEmpty)
        }
        if options.isInteractive && !options.wantsJSON,
            let screen = Screen(BrowserViewModel(model), console: console, environment: environment)
        {
            screen.run()
            return .done
        }
        let page = try model.results(onPage: options.page ?? 1)
        try show(
            json: page.json(page: model.window.page, pages: model.pageCount),
            or: ResultListView(model, page: page, layout: layout, program: program).lines)
        return Outcome(isPositive: !page.rows.isEmpty)
    }

    func tags() throws -> Outcome {
        let tags = try JournalSearch(journal()).tags()
        guard let form = options.tagForm else {
            try show(json: .array(tags.map(\.json)), or: tags.lines)
            return .done
        }
        let names = tags.map { form == .name ? $0.tag : TagFilter.text(for: $0.tag) }
        try show(json: .strings(names), or: names.map { StyledText($0).onOneLine })
        return .done
    }

    func stats() throws -> Outcome {
        let request = request(for: words)
        let overview = try JournalSearch(journal()).overview(request)
        try show(
            json: overview.json, or: StatsView(overview, isForEverything: request.isForEverything, layout: layout).lines
        )
        return Outcome(isPositive: overview.entries > 0 || request.isForEverything)
    }
}
