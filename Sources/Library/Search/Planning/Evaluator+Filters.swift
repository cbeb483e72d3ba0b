import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookText

extension Evaluator {
    /// Those of the candidates, or of all entries, that pass the filter, by rising id.
    func ids(passing filter: Filter, among candidates: [Int]?) throws -> [Int] {
        switch filter {
        case .tag(let tag):
            return try ids(withAnyOf: tagTerms(tag), among: candidates)
        case .contains(let text):
            return try ids(containing: text, among: candidates)
        case .starred:
            return try ids(among: candidates) { $0.isStarred }
        case .days(let days):
            return try ids(among: candidates) { days.contains($0.day.number) }
        case .dayOfYear(let month, let day):
            return try ids(among: candidates) { stamp in
                let parts = stamp.day.parts
                return parts.day == day && parts.month == month
            }
        }
    }

    /// The terms of the tags that a filter names; with a `*` at its end, all that start so.
    private func tagTerms(_ tag: String) throws -> [Term] {
        guard tag.hasSuffix("*") else { return [TagTerm.term(for: tag)] }
        return try index.vocabulary.terms(on: .tags, keyPrefix: TagTerm.term(for: String(tag.dropLast())))
    }
}

extension ColumnWeights {
    /// Zero outside the field, if one is named.
    init(for field: Words.Field?) {
        let only: Column? = field.map { $0 == .title ? .title : .body }
        self.init { only == nil || $0 == only ? Tuning.weight(of: $0) : 0 }
    }
}
