import DaybookModel
import DaybookText

/// Two versions of an entry made into one. Each field takes the value of the side that changed it since `base`.
/// Where both changed it, the later stands and there is a conflict. Tags merge one by one, and metadata key by key.
struct FieldMerge {
    /// With the id, uuid and modified time of the later version.
    private(set) var entry: Entry
    private(set) var hasConflict: Bool = false

    /// With no `base`, nothing says who changed what, so the later stands whole.
    init(base: Entry?, earlier: Entry, later: Entry) {
        entry = later
        guard let base else {
            hasConflict = !earlier.hasSameContent(as: later)
            return
        }
        entry.date = choose(base.date, earlier.date, later.date, isSame: ==)
        entry.title = choose(base.title, earlier.title, later.title) { $0.hasSameBytes(as: $1) }
        entry.body = choose(base.body, earlier.body, later.body) { $0.hasSameBytes(as: $1) }
        entry.isStarred = choose(base.isStarred, earlier.isStarred, later.isStarred, isSame: ==)
        entry.tags = Self.tags(base: base.tags, earlier: earlier.tags, later: later.tags)
        entry.metadata = metadata(base: base.metadata, earlier: earlier.metadata, later: later.metadata)
    }

    /// What either side added is added, and what either removed is removed.
    static func tags(base: [String], earlier: [String], later: [String]) -> [String] {
        if earlier == base { return later }
        if later == base { return earlier }
        let before = Set(base.map(Tags.key))
        let removed = before.subtracting(earlier.map(Tags.key))
        let kept = later.filter { !removed.contains(Tags.key($0)) }
        let added = earlier.filter { !before.contains(Tags.key($0)) }
        return Tags.distinct(kept + added)
    }

    private mutating func metadata(base: JSONObject, earlier: JSONObject, later: JSONObject) -> JSONObject {
        if earlier == base { return later }
        if later == base { return earlier }
        let baseValues = base.valuesByKey
        let earlierValues = earlier.valuesByKey
        let laterValues = later.valuesByKey
        var merged = JSONObject()
        for key in (later.members + earlier.members).map(\.key).distinct() {
            guard let value = choose(baseValues[key], earlierValues[key], laterValues[key], isSame: ==) else {
                continue
            }
            merged.members.append(JSONObject.Member(key, value))
        }
        return merged
    }

    private mutating func choose<Field>(_ base: Field, _ earlier: Field, _ later: Field, isSame: (Field, Field) -> Bool)
        -> Field
    {
        if isSame(later, base) { return earlier }
        if !isSame(earlier, base) && !isSame(earlier, later) { hasConflict = true }
        return later
    }
}

extension JSONObject {
    fileprivate var valuesByKey: [String: JSON] {
        Dictionary(members.map { ($0.key, $0.value) }) { _, last in last }
    }
}
