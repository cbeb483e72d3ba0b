import DaybookText

/// An entry on its way into the journal, with what lets a later import know it again.
package struct ImportRecord: Equatable, Sendable {
    package enum Identity: Equatable, Sendable {
        /// The source gives a UUID, which the entry keeps.
        case uuid(String)
        /// The source's own id, or a note's path with its day. A record that has changed updates its entry.
        case key(String)
        /// Known only by its date as written, its title and its body.
        case content(dateAsWritten: String)
    }

    /// Its `id`, `uuid` and `modified` are not read.
    package var entry: Entry
    package var identity: Identity
    /// Seconds since 1970, if the source says when the record last changed.
    package var modified: Int?
    /// The source gives no date, so the file's time stands in. It moves with every copy or save, and means no change.
    package var isDatedByFile: Bool
    /// The keys that earlier releases gave this record. Their entry is its own, if its key has none.
    package var formerKeys: [String] = []
    /// Where its photos were taken, for an entry that has no place.
    package var placeOfPhotos: String?

    package init(entry: Entry, identity: Identity, modified: Int? = nil, isDatedByFile: Bool = false) {
        self.entry = entry
        self.identity = identity
        self.modified = modified
        self.isDatedByFile = isDatedByFile
    }

    package var hasUUID: Bool { if case .uuid = identity { true } else { false } }

    /// These apps' exports have no ids, so their keys are made of a time.
    private static let keysMadeOfATime: [String] = ["daylio/", "diarium/", "evernote/"]

    /// Whether its key is only a place within its source, such as a path or a time, which another record may have too.
    package var isKeyedByPlace: Bool {
        guard case .key(let key) = identity else { return false }
        return PathKey.isOne(key) || Self.keysMadeOfATime.contains { key.utf8.starts(with: $0.utf8) }
    }

    /// Gives it the keys under which an earlier release, or an earlier state of its file, may have imported it.
    package mutating func addFormerKeys(_ keys: [String]) {
        guard case .key(let own) = identity else { return }
        for key in keys where !([own] + formerKeys).contains(where: key.hasSameBytes) { formerKeys.append(key) }
    }
}
