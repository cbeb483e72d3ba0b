import DaybookIndex
import DaybookModel
import DaybookStore
import DaybookText

package struct TagCount: Equatable, Sendable {
    package let tag: String
    package let entries: Int
}

extension JournalSearch {
    /// The tags of the matches, the most used first, each spelled as in its latest entry. Never widens.
    package func tags(_ request: SearchRequest = SearchRequest()) throws -> [TagCount] {
        try within(request.bound) { context in
            let matches = request.isForEverything ? nil : try SearchRun(request, in: context, widening: false).ids
            var spellings: [Int: [Term: String]] = [:]
            return try context.index.vocabulary.terms(on: .tags).compactMap { term in
                let ids = try context.evaluator.ids(withAnyOf: [term], among: matches)
                guard let latest = ids.last else { return nil }
                if spellings[latest] == nil {
                    let tags = try journal.entryIfPresent(latest)?.allTags ?? []
                    spellings[latest] = Dictionary(tags.map { (TagTerm.term(for: $0), $0) }) { first, _ in first }
                }
                return TagCount(tag: spellings[latest]?[term] ?? String(utf8: term.dropFirst()), entries: ids.count)
            }
            .sorted { $0.entries > $1.entries }
        }
    }
}
