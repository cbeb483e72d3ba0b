import DaybookIndex
import DaybookModel
import DaybookStore
import DaybookText

extension JournalSearch {
    private static let mostFieldNames: Int = 30
    /// In bytes.
    private static let longestFieldName: Int = 40

    /// The commonest fields of the entries in the scope, and the followed folders that have any of them.
    package func filterNames(scopeQuery: String?) throws -> (fields: [String], folders: [String]) {
        try within(scopeQuery) { context in
            let folders = try journal.following.folders().filter {
                try !context.evaluator.visible(journal.following.ids(in: $0)).isEmpty
            }
            return (try fieldNames(in: context), folders.map(\.name))
        }
    }

    /// The index has each name in a plain form, so its spelling is taken from its latest entry.
    private func fieldNames(in context: SearchContext) throws -> [String] {
        let terms = try context.index.vocabulary.terms(on: .fields) { term in
            term.dropFirst().allSatisfy { $0 >= 0x80 || $0.isLetterOrDigit }
        }
        let uses = try terms.map { (term: $0, ids: try context.evaluator.ids(withAnyOf: [$0], among: nil)) }
        var names: [String] = []
        for (term, ids) in uses.sorted(by: { $0.ids.count > $1.ids.count }) where names.count < Self.mostFieldNames {
            guard let latest = ids.last else { break }
            let fields = Fields(of: try context.entry(latest)).all.filter { !$0.isBookkeeping }
            // What an app has nested away goes by the outermost name, as the weather does.
            guard let name = fields.map({ $0.path[0] }).first(where: { FieldTerm(name: $0).name == term }),
                name.utf8.count <= Self.longestFieldName
            else { continue }
            names.append(String(name.map { $0.isWhitespace ? "_" : $0 }))
        }
        return names
    }
}
