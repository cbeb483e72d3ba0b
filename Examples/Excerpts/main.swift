import DaybookKit

func printExcerpts(path: String, query: String) throws {
    let search = SearchViewModel(try Journal(path: path), query: query)
    if case .failed(let error) = search.state { throw error }
    for row in search.rows {
        print(row.entry.date, row.title.text)
        for excerpt in row.excerpts { print("   ", excerpt.text) }
    }
}

let arguments = CommandLine.arguments.dropFirst()
do {
    try printExcerpts(path: arguments.first ?? "journal.db", query: arguments.dropFirst().joined(separator: " "))
} catch {
    print(error)
}
