import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookSystem
import DaybookText

/// Finds and scores every entry that a plan matches. It lives for one transaction.
final class Evaluator {
    let index: IndexSnapshot
    private let journal: Journal
    private let isCancelled: () -> Bool
    private var reader: PostingsReader?
    private var cache: [Term: Postings] = [:]
    /// In bytes. Past it, postings are read again when they are needed again.
    private var cacheRoom: Int = 24 << 20

    init(index: IndexSnapshot, journal: Journal, isCancelled: @escaping () -> Bool) {
        self.index = index
        self.journal = journal
        self.isCancelled = isCancelled
    }

    func hits(_ plan: Plan) throws -> Hits {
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
        case .near(let parts):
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
        let postings = try reader.postings(of: term)
        if postings.byteCount < cacheRoom {
            cacheRoom -= postings.byteCount
            cache[term] = postings
        }
        return postings
    }

    /// The terms of the tags that a filter names; with a `*` at its end, all that start so.
    private func tagTerms(_ tag: String) throws -> [Term] {
        guard tag.hasSuffix("*") else { return [TagTerm.term(for: tag)] }
        return try index.vocabulary.terms(on: .tags, keyPrefix: TagTerm.term(for: String(tag.dropLast())))
    }

    private func everything() throws -> Hits {
        Hits(ids: try index.lengths.ids { _ in true })
    }

    /// Those of `found`, or of all entries, that match the plan too.
    private func narrow(_ found: Hits?, by plan: Plan) throws -> Hits {
        switch plan {
        case .not(let excluded):
            let base = try found ?? everything()
            return base.subtracting(try narrow(found, by: excluded))
        case .filter(.tag(let tag)):
            var union = HitsUnion()
            for term in try tagTerms(tag) { union.add(Hits(ids: try postings(of: term).ids)) }
            return found?.intersection(union.result) ?? union.result
        case .filter(.contains(let text)):
            let holding = Hits(ids: try journal.ids(containing: CaselessSubstring(text), among: found?.ids))
            return found?.intersection(holding) ?? holding
        case .filter(.starred):
            return try narrow(found) { $0.isStarred }
        case .filter(.days(let days)):
            return try narrow(found) { days.contains($0.day.number) }
        case .filter(.dayOfYear(let month, let day)):
            return try narrow(found) { stamp in
                let parts = stamp.day.parts
                return parts.day == day && parts.month == month
            }
        case .sought(let sought):
            let matches = try hits(sought, among: found?.ids)
            return found?.intersection(matches) ?? matches
        default:
            let matches = try hits(plan)
            return found?.intersection(matches) ?? matches
        }
    }

    @inline(__always)
    private func narrow(_ found: Hits?, where isWanted: (DateAndStar) -> Bool) throws -> Hits {
        guard let found else { return Hits(ids: try index.stamps.ids { isWanted(DateAndStar(bits: $0)) }) }
        let passes = try index.stamps.map(found.ids) { isWanted(DateAndStar(bits: $1)) }
        return found.filter { passes[$0] }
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
