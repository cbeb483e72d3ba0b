import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookText

/// A request with its query read. It holds nothing of a transaction, so a search parses once however many it needs.
struct ParsedRequest {
    let request: SearchRequest
    /// What is looked for. Nil means every entry.
    private(set) var query: Query?
    private(set) var time: RememberedTime?
    private(set) var occurrence: Occurrence?
    /// The query is a time and nothing else. It is then the time's words.
    private(set) var isOnlyTime: Bool = false

    /// A search that may widen also reads a remembered time, and leaves out framing such as "the day I". In a scope's
    /// query, a filter without its value is an error, since a guess could show too much.
    init(_ request: SearchRequest, in context: SearchContext, widening: Bool = false, isScope: Bool = false) throws {
        self.request = request
        guard let text = request.query else { return }
        guard widening && !request.isExact && !request.anyWord else {
            query = try Query(
                parsing: text, anyWord: request.anyWord, needsValues: isScope, clock: context.journal.clock,
                names: context.names)
            return
        }
        let parsed = try ParsedQuery(
            parsing: text, clock: context.journal.clock, languages: context.expander.languages, names: context.names)
        time = parsed.time
        occurrence = parsed.occurrence
        // Whoever asks what entries are about may well mean the rainy season, or 1945, as their subject.
        query = request.isAbout ? parsed.unframed : parsed.subject ?? parsed.unframed
        if let time, parsed.subject == nil {
            isOnlyTime = true
            if !time.mayBeWords { query = .words(Words(time.text, isQuoted: true)) }
        }
    }

    /// "When did I first" asks for the oldest first, unless another order was chosen.
    var sort: SearchRequest.Sort { request.sort == .relevance ? occurrence?.sort ?? .relevance : request.sort }
}

extension SearchContext {
    /// What the visible entries call their fields, and the journal its folders.
    var names: JournalNames {
        var names = JournalNames()
        names.folders = { [journal] in try journal.following.folders().map(\.name) }
        names.hasField = { [vocabulary = expander.vocabulary] name in
            let term = FieldTerm(name: name)
            // A field that is false wherever it stands has only the term of that word.
            return try [term.name, term.word(Array("false".utf8))].contains {
                try !vocabulary.terms(on: .fields, key: $0).isEmpty
            }
        }
        names.hasEntriesNear = { [evaluator, journal] days in
            let year = 366
            let near = days.lowerBound.number - year...days.upperBound.number + year
            func hasOne(among ids: [Int]?) throws -> Bool {
                try !evaluator.ids(among: ids) { $0.dayNumber.map(near.contains) ?? false }.isEmpty
            }
            if let scope = evaluator.terms.scope { return try hasOne(among: scope.ids) }
            // The next entry nearly always settles it, which spares reading every date.
            let next = try journal.id(after: Entry(date: EntryDate(day: days.lowerBound)))
            return try hasOne(among: next.map { [$0] } ?? []) || hasOne(among: nil)
        }
        return names
    }
}
