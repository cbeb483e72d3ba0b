import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookViewModels

// Types queries letter by letter, as the interactive screen would, and prints the milliseconds that each key took.

func type(_ query: String, in journal: Journal) throws {
    let search = SearchViewModel(search: JournalSearch(journal))
    let model = BrowserViewModel(search)
    // As many results as a terminal of 120 by 36 shows.
    model.list.fit(rows: 11)
    model.update()
    for end in query.indices {
        let start = RunningProcess.milliseconds
        model.query.insert(String(query[end]))
        model.update()
        let elapsed = RunningProcess.milliseconds - start
        if let failure = search.failure { throw failure.error }
        try File.standardOutput.write("\(elapsed)\t\(query[...end])\n")
    }
}

// As the program does, since the heap's settings count in the times.
RunningProcess.prepare()
do {
    let arguments = RunningProcess.arguments.map { String(decoding: $0, as: UTF8.self) }
    guard arguments.count > 1 else {
        try File.standardError.write("Usage: keystrokes JOURNAL QUERY…\n")
        RunningProcess.exit(2)
    }
    let journal = try Journal(path: arguments[0], opening: .existing, clock: Clock(zone: .utc))
    for query in arguments.dropFirst() { try type(query, in: journal) }
} catch {
    let problem = Message(error)
    try? File.standardError.write("keystrokes: \(problem.cause)\n\(problem.nextStep)\n")
    RunningProcess.exit(2)
}
