import DaybookFolders
import DaybookMeaning
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookTerminal

extension Command {
    static let mcp: Command = Command(
        name: "mcp", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
        summary: "Let an assistant search and read the journal, as an MCP server.",
        detail: "It speaks on standard input and output, and can change nothing. "
            + "Entries with a tag or a field \"private\" are left out, and with a query, so is every entry that does not match it. "
            + "It stops if the query names a tag, field or folder that does not exist.",
        flags: [
            Flag("include-private", .none, "Serve the entries that are marked private too.") { options, _ in
                options.includesPrivate = true
            }
        ],
        examples: ["mcp", "mcp tag:work date:2024.."], run: { try $0.serve() })
}

extension Context {
    func serve() throws -> Outcome {
        let bound = MCPBound(query: request(for: words).query, includesPrivate: options.includesPrivate)
        let transport = MCPTransport()
        var server = MCPServer(offersMeaning: try announce(bound)) { tool, given in
            let arguments = try MCPArguments(given, for: tool)
            return try search(within: bound, isCancelled: { transport.isCancelled }) {
                try MCPJournal(search: $0, scopeQuery: bound.query).answer(tool, arguments)
            }
        }
        // A journal that cannot be read just now goes undescribed, and the tools then say why.
        server.describeJournal = {
            try? search(within: bound) { try MCPJournal(search: $0, scopeQuery: bound.query).description() }
        }
        try transport.serve(with: server) { if let failure = bound.failure { throw failure } }
        return .done
    }

    /// The journal is opened for each call, so that locking an encrypted one also locks the assistant out.
    private func search<Answer>(
        within bound: MCPBound, isCancelled: @escaping () -> Bool = { false }, _ body: (JournalSearch) throws -> Answer
    ) throws -> Answer {
        let journal = try journal(asking: .commandOnly, isCancelled: isCancelled)
        let follower = FolderFollower(journal: journal, environment: environment)
        let catchUp = follower.catchUp()
        tell(catchUp.notices)
        exchange(journal)
        var search = JournalSearch(journal, environment: environment)
        search.isCancelled = isCancelled
        return try bound.hiding(staleIDs: follower.staleIDs(after: catchUp), from: search, body)
    }

    /// A missing journal or a bound that does not hold stops the server at once. Returns whether meaning is on.
    private func announce(_ bound: MCPBound) throws -> Bool {
        do {
            let (served, all, hasMeaning) = try search(within: bound) { search in
                var visible = SearchRequest()
                visible.scopeQuery = bound.query
                let hasMeaning = try MeaningSetting(search.journal).modelName() != nil
                return (try search.count(visible), try JournalSearch(search.journal).count(SearchRequest()), hasMeaning)
            }
            Console.tell(
                "Serving \(served.grouped) of \(all.counting("entry", "entries")) to an MCP client, read-only.")
            if bound.hidesPrivate {
                Console.tell("Entries marked private are left out. To serve them, add --include-private.")
            }
            return hasMeaning
        } catch  where error.kind == .needsKey {
            Console.tell("The journal is locked. Its tools will answer once it has been unlocked.")
            return false
        } catch {
            throw bound.failure ?? error
        }
    }
}
