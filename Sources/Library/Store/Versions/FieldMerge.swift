import DaybookModel
import DaybookText

/// Two versions of an entry made into one. Each field takes the value of the side that changed it since `base`.
/// The body merges by lines, tags and files one by one, and metadata key by key. Where both sides changed one thing there is a
/// conflict: of two texts both stay, and of two dates or numbers the later side's.
struct FieldMerge {
    /// It has the id, uuid and modified time of the later version.
    private(set) var entry: Entry
    private(set) var hasConflict: Bool = false

    /// With no `base`, nothing counts as removed.
    init(base: Entry?, earlier: Entry, later: Entry) {
        entry = later
        entry.date = base.map { date(base: $0.date, earlier: earlier.date, later: later.date) } ?? earlier.date
        entry.title = title(base: base?.title ?? "", earlier: earlier.title, later: later.title)
        entry.body = body(base: base?.body, earlier: earlier.body, later: later.body)
        entry.isStarred = later.isStarred == (base?.isStarred ?? false) ? earlier.isStarred : later.isStarred
        entry.tags = Self.tags(base: base?.tags ?? [], earlier: earlier.tags, later: later.tags)
        entry.metadata = metadata(base: base?.metadata ?? [:], earlier: earlier.metadata, later: later.metadata)
        entry.files = Self.files(base: base?.files ?? [], earlier: earlier.files, later: later.files)
        if entry.isOversized && !later.isOversized {
            (entry.title, entry.body) = (later.title, later.body)
            hasConflict = true
        }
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

    /// As with tags, but the earlier side's come first, so that a file keeps its number.
    private static func files(base: [AttachedFile], earlier: [AttachedFile], later: [AttachedFile]) -> [AttachedFile] {
        if earlier == base { return later }
        let before = Set(base)
        let removed = before.subtracting(later)
        return (earlier.filter { !removed.contains($0) } + later.filter { !before.contains($0) }).distinct()
    }

    private mutating func date(base: EntryDate, earlier: EntryDate, later: EntryDate) -> EntryDate {
        if later == base { return earlier }
        if earlier != base && earlier != later { hasConflict = true }
        return later
    }

    private mutating func title(base: String, earlier: String, later: String) -> String {
        if let undisputed = Self.undisputed(base: base, earlier: earlier, later: later) { return undisputed }
        hasConflict = true
        return [earlier, later].filter { !$0.isBlank }.joined(separator: " / ")
    }

    private mutating func body(base: String?, earlier: String, later: String) -> String {
        if let undisputed = Self.undisputed(base: base ?? "", earlier: earlier, later: later) { return undisputed }
        let merge = LineMerge(base: base, earlier: earlier, later: later)
        if merge.hasConflict { hasConflict = true }
        return merge.text
    }

    /// Nil if both sides changed the text, and differently.
    static func undisputed(base: String, earlier: String, later: String) -> String? {
        if later.hasSameBytes(as: base) { return earlier }
        return earlier.hasSameBytes(as: base) || earlier.hasSameBytes(as: later) ? later : nil
    }

    private mutating func metadata(base: JSONObject, earlier: JSONObject, later: JSONObject) -> JSONObject {
        if earlier == base { return later }
        if later == base { return earlier }
        let baseValues = base.valuesByKey
        let earlierValues = earlier.valuesByKey
        let laterValues = later.valuesByKey
        var merged = JSONObject()
        for key in (later.members + earlier.members).map(\.key).distinct() {
            guard let value = value(base: baseValues[key], earlier: earlierValues[key], later: laterValues[key]) else {
                continue
            }
            merged.members.append(JSONObject.Member(key, value))
        }
        return merged
    }

    private mutating func value(base: JSON?, earlier: JSON?, later: JSON?) -> JSON? {
        if later == base { return earlier }
        if earlier == base || earlier == later { return later }
        hasConflict = true
        guard let earlierTexts = earlier?.texts, let laterTexts = later?.texts else { return later ?? earlier }
        return .strings((earlierTexts + laterTexts).distinct())
    }
}

extension JSONObject {
    fileprivate var valuesByKey: [String: JSON] {
        Dictionary(members.map { ($0.key, $0.value) }) { _, last in last }
    }
}

extension JSON {
    /// Nil unless this is a text, or a list of texts.
    fileprivate var texts: [String]? {
        let items = array ?? [self]
        let texts = items.compactMap(\.string)
        return texts.count == items.count ? texts : nil
    }
}
