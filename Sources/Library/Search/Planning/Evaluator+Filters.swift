import DaybookIndex
import DaybookMeaning
import DaybookModel
import DaybookQuery
import DaybookText

extension Evaluator {
    /// Those of the candidates, or of all entries, that pass the filter, by rising id.
    func ids(passing filter: Filter, among candidates: [Int]?) throws -> [Int] {
        switch filter {
        case .tag(let tag):
            return try ids(withAnyOf: terms(of: tag), among: candidates)
        case .contains(let text):
            return try ids(containing: text, among: candidates)
        case .starred:
            return try ids(among: candidates) { $0.isStarred }
        case .undated:
            return try ids(among: candidates) { !$0.isDated }
        case .path(let text):
            let paths = try journal.notePaths(containing: text.hasSuffix("*") ? String(text.dropLast()) : text)
            return try visible(paths.map(\.id), among: candidates)
        case .links(let target):
            return try visible(ids(linkingTo: target), among: candidates)
        case .conflict:
            let conflicts = Set(try journal.history.conflictIDs())
            return try ids(among: candidates) { _ in true }.filter(conflicts.contains)
        case .trashed:
            return journal.part == .entries
                ? [] : try ids(among: candidates) { _ in true }.filter(journal.trash.contains)
        case .history:
            return journal.part == .history ? try ids(among: candidates) { _ in true } : []
        case .days(let days):
            return try ids(among: candidates) { $0.day.map { days.contains($0.number) } ?? false }
        case .namedDay(let day):
            return try ids(among: candidates) { $0.day?.number == day }
        case .dayOfYear(let month, let day):
            return try ids(among: candidates) { stamp in
                guard let parts = stamp.day?.parts else { return false }
                return parts.day == day && parts.month == month
            }
        case .during(let time):
            var known: [Day: Bool] = [:]
            return try ids(among: candidates) { stamp in
                guard let day = stamp.day else { return false }
                let isInside = known[day] ?? (time.distance(from: day) == 0)
                known[day] = isInside
                return isInside
            }
        case .field(let field):
            return try ids(passing: field, among: candidates)
        case .folder(let name):
            let inFolder = try journal.following.ids(inFolder: name) ?? []
            return candidates.map { $0.filter(Set(inFolder).contains) } ?? inFolder
        case .like:
            throw MeaningError.likeIsNotLiteral
        }
    }

    private func terms(of tag: TagFilter) throws -> [Term] {
        let term = TagTerm.term(for: tag.name)
        let key = Folding.plain(term)
        switch tag.reach {
        case .exact:
            return [term]
        case .family:
            return try index.vocabulary.terms(on: .tags, key: key)
                + index.vocabulary.terms(on: .tags, keyPrefix: key + "/".utf8)
        case .prefix:
            return try index.vocabulary.terms(on: .tags, keyPrefix: key)
        }
    }

    private func ids(passing field: FieldFilter, among candidates: [Int]?) throws -> [Int] {
        let term = FieldTerm(name: field.name)
        guard field.test != .exists else { return try ids(withAnyOf: [term.name], among: candidates) }
        let numbers = try field.numbers.map { range in
            try fieldTerms(after: term.numberPrefix) { Double($0).map(range.contains) ?? false }
        }
        let days = try field.days.map { span in
            try fieldTerms(after: term.dayPrefix) { Int($0).map(Day.init(number:)).map(span.contains) ?? false }
        }
        let byValue = try ids(withAnyOf: (numbers ?? []) + (days ?? []), among: candidates)
        guard case .words(let words) = field.test else { return byValue }
        var slots = Tokenizer().tokens(in: words.text).map { [term.word($0.term)] }
        guard let last = slots.last?[0] else { return byValue }
        if field.isPrefix { slots[slots.count - 1] = try index.vocabulary.terms(on: .fields, keyPrefix: last) }
        let byWords = try ids(withPhrase: slots, among: candidates)
        return byValue.isEmpty ? byWords : Set(byValue + byWords).sorted()
    }

    /// The terms that start with the prefix and go on with a value that passes.
    private func fieldTerms(after prefix: Term, passing passes: (String) -> Bool) throws -> [Term] {
        try index.vocabulary.terms(on: .fields, keyPrefix: prefix) { passes(String(utf8: $0.dropFirst(prefix.count))) }
    }
}

extension ColumnWeights {
    /// Zero outside the field, if one is named.
    init(for field: Words.Field?) {
        let only: Column? = field.map { $0 == .title ? .title : .body }
        self.init { only == nil || $0 == only ? Float($0.weight) : 0 }
    }
}
