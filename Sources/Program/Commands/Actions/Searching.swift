import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookScreen
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

extension Context {
    func search(defaultSort: SearchRequest.Sort) throws -> Outcome {
        var request = request(for: words)
        request.sort = options.sort ?? defaultSort
        request.isAbout = options.isAbout
        request.seed = request.sort == .random ? UInt64.random(in: 0...UInt64.max) : 0
        request.wantsRelated = options.pageSize != Options.allOnOnePage
        try refuseClashingOutputs()
        switch options.listings.first {
        case .full: return try listInFull(request)
        case .mentions: return try listMentions(request)
        case .oneline: return try listOnOneLine(request)
        case .vimgrep: return try listLocations(request)
        case nil: break
        }
        let model = SearchViewModel(
            search: try journalSearch(), request: request, pageSize: options.pageSize ?? Options.usualPageSize,
            isObservable: options.isInteractive)
        if options.wantsCount { return try printCount(model) }
        if options.wantsIDs { return try printIDs(model) }
        if options.isInteractive, !options.wantsJSON, let screen = try screen(for: model) {
            let marker = EncryptionMarker(besideJournalAt: model.search.journal.path)
            let stamp = marker.lockStamp
            let wasLocked = { stamp != nil && marker.exists && marker.lockStamp != stamp }
            screen.run(until: wasLocked)
            if wasLocked() { Console.tell("The journal has been locked.") }
            return .done
        }
        return try printPage(model)
    }

    /// A single word that finds nothing may be a mistyped command.
    func suggestingCommand(after outcome: Outcome) -> Outcome {
        guard outcome == .negative, words.count == 1, !options.wantsJSON, !options.wantsCount, !options.wantsIDs,
            let name = Invocation.nearest(to: words[0], among: Command.all.map(\.name)), name != words[0]
        else { return outcome }
        Console.tell("If you meant the command, run: \(program) \(name)")
        return outcome
    }

    /// Searches of the journal as it is now, by meaning too if that is on.
    func journalSearch(asking: Asking = .terminal) throws -> JournalSearch {
        JournalSearch(try journalCaughtUp(asking: asking), environment: environment)
    }

    private func refuseClashingOutputs() throws {
        if options.wantsCount && options.wantsIDs { throw UsageError.clashingFlags("--count", "--ids") }
        guard let listing = options.listings.first else { return }
        if let other = options.listings.first(where: { $0 != listing }) {
            throw UsageError.clashingFlags("--\(listing.rawValue)", "--\(other.rawValue)")
        }
        let isPlainOnly = listing == .oneline || listing == .vimgrep
        let others = [
            "--count": options.wantsCount, "--ids": options.wantsIDs, "--interactive": options.isInteractive,
            "--json": options.wantsJSON && isPlainOnly,
        ]
        if let other = others.filter(\.value).keys.min() {
            throw UsageError.clashingFlags("--\(listing.rawValue)", other)
        }
    }

    private func screen(for model: SearchViewModel) throws -> Screen? {
        guard Screen.canOpen(environment: environment) else { return nil }
        stopAskingForPassphrases()
        let follower = FolderFollower(journal: model.search.journal, environment: environment)
        return try Screen(
            BrowserViewModel(model, follower: follower), console: console, program: program, environment: environment)
    }

    private func printCount(_ model: SearchViewModel) throws -> Outcome {
        let total = try model.count()
        try show(json: ["total": .integer(total)], or: String(total))
        return Outcome(isPositive: total > 0)
    }

    private func printIDs(_ model: SearchViewModel) throws -> Outcome {
        let ids = try model.ids(onPage: options.page ?? options.pageSize.map { _ in 1 })
        if options.wantsJSON {
            try console.show(json: .object(["ids": .array(ids.map(JSON.integer))]))
        } else {
            try File.standardOutput.write(ids.map { "\($0)\n" }.joined())
        }
        return Outcome(isPositive: !ids.isEmpty)
    }

    private func printPage(_ model: SearchViewModel) throws -> Outcome {
        let page = try model.results(onPage: options.page ?? 1)
        let links = try model.noteLinks()
        try show(
            json: .object(ResultsJSON(model, page: page, links: links).object),
            or: ResultListView(model, page: page, links: links, layout: layout).lines)
        return Outcome(isPositive: !page.rows.isEmpty)
    }
}
