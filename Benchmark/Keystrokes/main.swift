import Host
import Model
import Search
import Store
import ViewModels

// Types queries letter by letter, as the interactive screen would, and prints the milliseconds that each key took.

func type(_ query: String, into model: SearchViewModel) throws {
    for end in query.indices {
        model.request.query = String(query[...end])
        let start = RunningProcess.milliseconds
        model.show(ranks: 0..<20)
        let elapsed = RunningProcess.milliseconds - start
        if case .failed(let problem) = model.state { throw problem }
        try File.standardOutput.write("\(elapsed)\t\(query[...end])\n")
    }
}

do {
    let arguments = RunningProcess.arguments.map { String(decoding: $0, as: UTF8.self) }
    guard arguments.count > 1 else { throw Problem("Too few arguments.", next: "Usage: keystrokes JOURNAL QUERY…") }
    let journal = try Journal(path: arguments[0], opening: .existing, clock: Clock(zone: .utc))
    let model = SearchViewModel(search: JournalSearch(journal))
    model.request.isTyping = true
    for query in arguments.dropFirst() { try type(query, into: model) }
} catch {
    let problem = Problem(error)
    try? File.standardError.write("keystrokes: \(problem.cause)\n\(problem.nextStep)\n")
    RunningProcess.exit(2)
}
