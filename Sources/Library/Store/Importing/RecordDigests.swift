import DaybookModel

/// Tells whether a record says what it said at an earlier import. This is part of the file format.
struct RecordDigests {
    let digests: [Substring]

    /// Read under another time zone, a date keeps either its instant or its wall clock, so there is a digest for each.
    /// A file's time is no part of its note, so such a record also matches by a digest without any date.
    init(of entry: Entry, isDatedByFile: Bool = false) {
        let text = EntryUUID.derived(
            from: [entry.title, entry.body, String(entry.isStarred), entry.metadata.text] + entry.tags)
        let dates = ["at \(entry.date.instant)", "clock \(entry.date.wallClock)"] + (isDatedByFile ? ["undated"] : [])
        digests = dates.map { EntryUUID.derived(from: [text, $0]).suffix(12) }
    }

    init(stored text: String) {
        digests = text.utf8.split(separator: UInt8(ascii: " ")).map(Substring.init)
    }

    var stored: String { digests.joined(separator: " ") }
    var areOfUndatedRecord: Bool { digests.count > 2 }

    func matches(_ other: RecordDigests) -> Bool {
        digests.contains(where: other.digests.contains)
    }
}
