import DaybookModel
import DaybookText

extension VersionGraph {
    /// Ancestors that must be merged may have such ancestors too. This bounds the work.
    private static let deepestMerge: Int = 6

    /// Merges versions of which none is an ancestor of another, in their order. Nil if all their texts were purged.
    func merge(of tips: [VersionNode], depth: Int = 0) -> (entry: Entry, hasConflict: Bool)? {
        var merged: Entry?
        var hasConflict = false
        var mergedIDs: Set<Int> = []
        for tip in tips {
            guard let later = entry(of: tip) else { continue }
            let laterIDs = ancestry(of: [tip])
            if let earlier = merged {
                let base = base(of: (earlier, mergedIDs), and: (later, laterIDs), depth: depth)
                let merge = FieldMerge(base: base, earlier: earlier, later: later)
                merged = merge.entry
                // If the text at which they parted was purged, a line that one side removed cannot be told from a new one.
                let hasLostBase = base == nil && !mergedIDs.isDisjoint(with: laterIDs) && earlier.body != later.body
                hasConflict = hasConflict || merge.hasConflict || hasLostBase
            } else {
                merged = later
            }
            mergedIDs.formUnion(laterIDs)
        }
        return merged.map { ($0, hasConflict) }
    }

    private typealias Side = (entry: Entry, ancestry: Set<Int>)

    /// What the entry said when the two sides parted. Where each has seen a part of the other's changes, they have
    /// several last common ancestors, and the base is the merge of those.
    private func base(of earlier: Side, and later: Side, depth: Int) -> Entry? {
        let ancestors = tips(among: nodes.filter { earlier.ancestry.contains($0.id) && later.ancestry.contains($0.id) })
        let common = merge(of: depth < Self.deepestMerge ? ancestors : ancestors.suffix(1), depth: depth + 1)?.entry
        let earlierOwn = entries(of: earlier.ancestry.subtracting(later.ancestry))
        let laterOwn = entries(of: later.ancestry.subtracting(earlier.ancestry))

        // Two journals that take in one changing file each make the same edits, as versions of their own.
        func lastShared(_ text: (Entry) -> String) -> Entry? {
            let known = Set(earlierOwn.map(text))
            return laterOwn.last { known.contains(text($0)) }
        }
        guard var base = common ?? lastShared(\.body).map(Self.withoutMarks) else { return nil }
        if FieldMerge.undisputed(base: base.body, earlier: earlier.entry.body, later: later.entry.body) == nil {
            base.body = lastShared(\.body)?.body ?? base.body
        }
        if FieldMerge.undisputed(base: base.title, earlier: earlier.entry.title, later: later.entry.title) == nil {
            base.title = lastShared(\.title)?.title ?? base.title
        }
        return base
    }

    /// Sides that share no version never removed a mark that they had in common.
    private static func withoutMarks(_ entry: Entry) -> Entry {
        Entry(date: entry.date, title: entry.title, body: entry.body)
    }

    /// Oldest first, in an order that is the same in every journal.
    private func entries(of ids: Set<Int>) -> [Entry] {
        var generations: [Int: Int] = [:]
        for node in nodes { generations[node.id] = 1 + (node.parents.compactMap { generations[$0] }.max() ?? 0) }
        let ordered = ids.sorted { (generations[$0] ?? 0, $0) < (generations[$1] ?? 0, $1) }
        return ordered.compactMap(node).compactMap(entry)
    }
}
