import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookText

/// Finds every entry that a plan matches, with scores or without. It lives for one transaction.
final class Evaluator {
    /// What one pass over a plan has learnt of its words. Nil for a pass that does not score.
    private typealias Weights = [ObjectIdentifier: WordWeight]?

    /// More alternatives than this are quicker to tally than to merge one by one.
    private static let mostMergedParts: Int = 2

    let index: IndexSnapshot
    let journal: Journal
    let terms: TermSource
    /// Of all visible entries together.
    let wordCount: Int
    /// By the id that a `like:` names, the ids of the entries that pass it, ascending. Any other `like:` is an error.
    var resembling: [Int: [Int]] = [:]
    private let scorer: WordScorer

    /// With a `scope`, no other entry exists for it.
    init(
        index: IndexSnapshot, journal: Journal, scope: [Int]?, memory: SearchMemory, isCancelled: @escaping () -> Bool
    ) throws {
        self.index = index
        self.journal = journal
        terms = TermSource(index, scope: scope, memory: memory, isCancelled: isCancelled)
        // The stored lengths are one more than the words.
        wordCount = try scope.map { try memory.lengths.map($0) { Int($1) - 1 }.reduce(0, +) } ?? index.state.words
        scorer = WordScorer(terms, wordCount: wordCount)
    }

    var entryCount: Int { terms.entryCount }

    func evaluate(_ plan: Plan) throws -> Evaluation {
        var weights: Weights = [:]
        let hits = try narrow(nil, by: plan, weights: &weights)
        return Evaluation(plan: plan, hits: hits, weights: weights ?? [:])
    }

    /// What one word earned in an evaluation, for some of its entries.
    func scores(of word: QueryWord, in evaluation: Evaluation, among ids: [Int]) throws -> Hits {
        var weight = evaluation.weight(of: word)
        return try scorer.score(word, among: EntrySet(ids), weight: &weight)
    }

    /// The entries that a plan matches, by ascending id. Nothing is scored.
    func ids(_ plan: Plan, among candidates: [Int]? = nil) throws -> [Int] {
        var weights: Weights = nil
        return try narrow(candidates.map(Hits.init(ids:)), by: plan, weights: &weights).ids
    }

    /// The entries that have any of the terms, by ascending id.
    func ids(withAnyOf wanted: [Term], among candidates: [Int]?) throws -> [Int] {
        let all = try terms.ids(withAnyOf: wanted)
        guard let candidates else { return all }
        var shared: [Int] = []
        all.forEachShared(with: candidates) { index, _ in shared.append(all[index]) }
        return shared
    }

    /// The entries that have the phrase in any column, by ascending id.
    func ids(withPhrase slots: [[Term]], among candidates: [Int]?) throws -> [Int] {
        if slots.count == 1 { return try ids(withAnyOf: slots[0], among: candidates) }
        let phrase =
            try candidates.map { try terms.matches(ofPhrase: slots, in: EntrySet($0)) }
            ?? terms.matches(ofPhrase: slots)
        let entries = phrase.entries
        var holds = [Bool](repeating: false, count: entries.count)
        for place in phrase.starts { holds[place.entryIndex] = true }
        return entries.ids.indices.filter { holds[$0] }.map { entries.ids[$0] }
    }

    @inline(__always)
    func ids(among candidates: [Int]?, where isWanted: (DateAndStar) -> Bool) throws -> [Int] {
        guard let candidates else { return try index.stamps.ids { isWanted(DateAndStar(bits: $0)) } }
        let passes = try index.stamps.map(candidates) { isWanted(DateAndStar(bits: $1)) }
        return candidates.indices.filter { passes[$0] }.map { candidates[$0] }
    }

    /// How many entries have the word or phrase.
    func count(_ slots: [[Term]]) throws -> Int {
        if slots.count == 1 && slots[0].count == 1 { return try terms.postings(of: slots[0][0]).count() }
        return try terms.occurrences(of: slots, weights: ColumnWeights(for: nil), among: nil).frequencies.count
    }

    /// Whether any entry has the word or phrase.
    func occurs(_ slots: [[Term]]) throws -> Bool {
        guard slots.count == 1 else { return try count(slots) > 0 }
        return try slots[0].contains { try !terms.postings(of: $0).isEmpty() }
    }

    func occurs(_ slots: [[Term]], in field: Words.Field?, among ids: [Int]) throws -> Bool {
        // A bitmap of the ids would cost more to build than a rare word does to read.
        let found = try terms.occurrences(of: slots, weights: ColumnWeights(for: field), among: nil).frequencies
        var isShared = false
        found.ids.forEachShared(with: ids) { _, _ in isShared = true }
        return isShared
    }
}

extension Evaluator {
    /// Those of `found`, or of all entries, that match the plan too, with its scores added to theirs.
    private func narrow(_ found: Hits?, by plan: Plan, weights: inout Weights) throws -> Hits {
        if let found, found.isEmpty { return found }
        func joined(_ matches: Hits) -> Hits { found?.intersection(matches) ?? matches }
        switch plan {
        case .sought(let word):
            guard let found else { return try hits(of: word, among: nil, weights: &weights) }
            let candidates = EntrySet(found.ids)
            var matches = try hits(of: word, among: candidates, weights: &weights)
            for (offset, id) in matches.ids.enumerated() {
                if let index = candidates.index(of: id) { matches.scores[offset] += found.scores[index] }
            }
            return matches
        case .filter(.like(let id)) where resembling[id] != nil:
            return joined(Hits(ids: resembling[id] ?? []))
        case .filter(let filter):
            let passing = try ids(passing: filter, among: found?.ids ?? terms.scope?.ids)
            guard case .namedDay = filter else { return joined(Hits(ids: passing)) }
            return joined(Hits(ids: passing, scores: passing.map { _ in Tuning.namedDay }))
        case .not(let excluded):
            return try (found ?? everything()).subtracting(Hits(ids: ids(excluded, among: found?.ids)))
        case .all(let parts):
            var left = found
            for part in try cheapestFirst(parts) { left = try narrow(left, by: part, weights: &weights) }
            return try left ?? everything()
        case .any(let parts):
            let candidates = found.map { Hits(ids: $0.ids) }
            guard parts.count > Self.mostMergedParts else {
                return joined(try parts.reduce(Hits()) { $0.union(try narrow(candidates, by: $1, weights: &weights)) })
            }
            let tally = terms.newTally()
            for part in parts { tally.add(try narrow(candidates, by: part, weights: &weights)) }
            return joined(tally.hits)
        case .near(let parts, let distances):
            let withAll = try narrow(found, by: .all(parts), weights: &weights)
            return try narrow(withAll, toNeighbours: parts, within: distances)
        case .boosted(let required, let extra):
            let matches = try narrow(found, by: required, weights: &weights)
            guard weights != nil else { return matches }
            return matches.union(try narrow(Hits(ids: matches.ids), by: extra, weights: &weights))
        }
    }

    private func hits(of word: QueryWord, among candidates: EntrySet?, weights: inout Weights) throws -> Hits {
        guard weights != nil else {
            return try terms.occurrences(of: word, among: candidates).reduce(Hits()) { $0.union($1.frequencies) }
        }
        var weight = WordWeight()
        defer { weights?[ObjectIdentifier(word)] = weight }
        return try scorer.score(word, among: candidates, weight: &weight)
    }

    /// The rarest word first and filters last, so that each part has few entries to look at.
    private func cheapestFirst(_ parts: [Plan]) throws -> [Plan] {
        let words = parts.filter(\.isText)
        let sizes = try words.map { part in
            guard words.count > 1, case .sought(let word) = part else { return Int.max }
            return try word.expansions.first?.slots.map(terms.size(of:)).min() ?? 0
        }
        return words.indices.sorted { sizes[$0] < sizes[$1] }.map { words[$0] } + parts.filter { !$0.isText }
    }

    private func everything() throws -> Hits {
        Hits(ids: try terms.scope?.ids ?? terms.memory.lengths.ids { _ in true })
    }
}
