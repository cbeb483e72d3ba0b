import DaybookModel

/// Every version that one journal has of an entry.
struct Lineage {
    let current: Entry
    let past: [PastVersion]
    /// For each content that the entry has had, the times at which it was given it.
    private var times: [String: Set<Int>] = [:]

    init(current: Entry, past: [PastVersion]) {
        self.current = current
        self.past = past
        for version in versions { times[version.contentDigest, default: []].insert(version.modified) }
    }

    private var versions: [Entry] { past.map(\.entry) + [current] }

    /// Whether it has this content with this time.
    func has(_ version: Entry) -> Bool {
        times[version.contentDigest]?.contains(version.modified) == true
    }

    func hasContent(of version: Entry) -> Bool {
        times[version.contentDigest] != nil
    }

    /// The version that both had most recently, which is the same whichever asks. Times need not agree, since two
    /// journals may have imported one text on different days.
    func lastVersion(sharedWith other: Lineage) -> Entry? {
        let ourLatest = times.compactMapValues { $0.max() }
        let theirLatest = other.times.compactMapValues { $0.max() }
        let shared = versions.compactMap { version -> Entry? in
            let digest = version.contentDigest
            guard let ours = ourLatest[digest], let theirs = theirLatest[digest] else { return nil }
            var shared = version
            shared.modified = min(ours, theirs)
            return shared
        }
        return shared.max { $0.isEarlier(than: $1) }
    }
}

extension Entry {
    /// On equal times the text decides, so that every journal makes the same choice.
    func isEarlier(than other: Entry) -> Bool {
        guard modified == other.modified else { return modified < other.modified }
        return json.text.utf8.lexicographicallyPrecedes(other.json.text.utf8)
    }

    /// Equal for versions that have the same content.
    fileprivate var contentDigest: String {
        EntryUUID.derived(from: [date.iso, title, body, String(isStarred), metadata.text] + tags)
    }
}
