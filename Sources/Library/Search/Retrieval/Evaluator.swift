import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookSystem
import DaybookText

/// Finds and scores every entry that a plan matches. It lives for one transaction.
final class Evaluator {
    let index: IndexSnapshot
    let journal: Journal
    private let isCancelled: () -> Bool
    private var reader: PostingsReader?
    private var cache: [Term: Postings] = [:]
    /// In bytes. Past it, postings are read again when they are needed again.
    private var cacheRoom: Int = 24 << 20

    /// The only entries that exist for it, if a bound is set.
    private let scope: [Int]?
    var wordScores: [ObjectIdentifier: WordScores] = [:]

    init(index: IndexSnapshot, journal: Journal, scope: [Int]? = nil, isCancelled: @escaping () -> Bool) {
        self.scope = scope
        self.index = index
        self.journal = journal
        self.isCancelled = isCancelled
    }

    var entryCount: Int { scope?.count ?? index.state.entries }

    func evaluate(_ plan: Plan) throws -> Evaluation {
        wordScores = [:]
        return Evaluation(plan: plan, hits: try hits(plan), words: wordScores)
    }

    /// The entries that a plan matches, by rising id.
    func ids(_ plan: Plan, among candidates: [Int]? = nil) throws -> [Int] {
        try narrow(candidates.map(Hits.init(ids:)), by: plan).ids
    }

    /// The entries that have any of the terms, by rising id.
    func ids(withAnyOf terms: [Term], among candidates: [Int]?) throws -> [Int] {
        var union = HitsUnion()
        for term in terms { union.add(Hits(ids: try postings(of: term).ids)) }
        return candidates.map { Hits(ids: $0).intersection(union.result).ids } ?? union.result.ids
    }

    func ids(containing text: String, among candidates: [Int]?) throws -> [Int] {
        try journal.ids(containing: CaselessSubstring(text), among: candidates)
    }

    @inline(__always)
    func ids(among candidates: [Int]?, where isWanted: (DateAndStar) -> Bool) throws -> [Int] {
        guard let candidates else { return try index.stamps.ids { isWanted(DateAndStar(bits: $0)) } }
        let passes = try index.stamps.map(candidates) { isWanted(DateAndStar(bits: $1)) }
        return candidates.indices.filter { passes[$0] }.map { candidates[$0] }
    }

    private func hits(_ plan: Plan) throws -> Hits {
        switch plan {
        case .sought(let sought):
            return try hits(sought)
        case .filter, .not:
            return try narrow(nil, by: plan)
        case .all(let parts):
            // The rarest word first and filters last, so that each part has few entries to look at.
            let words = try parts.filter(\.isText).map { (plan: $0, size: try estimate($0)) }.sorted {
                $0.size < $1.size
            }
            var found: Hits?
            for part in words.map(\.plan) + parts.filter({ !$0.isText }) where found?.isEmpty != true {
                found = try narrow(found, by: part)
            }
            return try found ?? everything()
        case .any(let parts):
            var union = HitsUnion()
            for part in parts { union.add(try hits(part)) }
            return union.result
        case .near(let parts, _):
            return try neighbours(parts)
        case .boosted(let required, let extra):
            let found = try hits(required)
            return found.isEmpty ? found : found.union(try narrow(Hits(ids: found.ids), by: extra))
        }
    }

    func postings(of term: Term) throws -> Postings {
        if isCancelled() { throw Cancelled() }
        if let known = cache[term] { return known }
        let reader = try reader ?? index.postingsReader()
        self.reader = reader
        let whole = try reader.postings(of: term)
        let postings = scope.map(whole.restricted) ?? whole
        if postings.byteCount < cacheRoom {
            cacheRoom -= postings.byteCount
            cache[term] = postings
        }
        return postings
    }

    private func everything() throws -> Hits {
        Hits(ids: try scope ?? index.lengths.ids { _ in true })
    }

    /// Those of `found`, or of all entries, that match the plan too.
    private func narrow(_ found: Hits?, by plan: Plan) throws -> Hits {
        switch plan {
        case .not(let excluded):
            let base = try found ?? everything()
            return base.subtracting(try narrow(found, by: excluded))
        case .filter(let filter):
            let passing = Hits(ids: try ids(passing: filter, among: found?.ids ?? scope))
            return found?.intersection(passing) ?? passing
        case .sought(let sought):
            let matches = try hits(sought, among: found?.ids)
            return found?.intersection(matches) ?? matches
        default:
            let matches = try hits(plan)
            return found?.intersection(matches) ?? matches
        }
    }

    /// Each part must be near the one before it. A part with no place in the text, such as a filter, need only hold.
    private func neighbours(_ parts: [Plan]) throws -> Hits {
        let found = try hits(.all(parts))
        var chain: Places?
        for part in parts where part.isText && !found.isEmpty {
            let all = try part.wanted.map { try self.places(of: $0, in: found.ids) }
            var places = Places(starts: all.flatMap(\.starts).sorted(), length: all.map(\.length).min() ?? 1)
            if let chain {
                // An ideograph is about half a word.
                let isIdeographic = part.wanted.contains {
                    $0.label.unicodeScalars.contains { CharacterClass($0.value) == .ideograph }
                }
                var near: [Place] = []
                places.forEachGap(to: chain) { place, gap, _ in
                    if gap <= Tuning.nearWords * (isIdeographic ? 2 : 1) { near.append(place) }
                }
                places.starts = near
            }
            chain = places
        }
        guard let kept = chain.map({ Set($0.starts.map(\.entryIndex)) }) else { return found }
        return found.filter(kept.contains)
    }
}
