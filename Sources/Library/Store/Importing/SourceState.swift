import DaybookModel

/// What an importer has learnt of the file or folder that it is reading.
struct SourceState {
    /// It stands for the source's path.
    let number: Int
    /// Each pipe is another source, whatever it is called.
    let isPipe: Bool
    private let formats: (withUUID: Int, without: Int)
    /// The entries of this import's earlier sources, which this one may repeat but not change.
    let claimedEarlier: Set<Int>
    /// The entries that its records stand for, so that a second record just like one gets its own.
    var claimed: Set<Int> = []
    var claimedPurged: Set<String> = []
    /// It holds the keys that several entries have.
    var entriesByKey: [String: EntriesWithKey] = [:]
    /// Records that the journal does not have unchanged, and their size in bytes.
    var waiting: [ImportRecord] = []
    var waitingBytes: Int = 0
    /// How many of its records the journal had unchanged, and the sources that those came from.
    var recognised: Int = 0
    var relatedSources: Set<Int> = []

    init(path: String = "-", formatName: String = "", claimedEarlier: Set<Int> = []) {
        number = Self.number(of: path)
        isPipe = path == "-"
        let twoBytes = 0x7FFF
        formats = (
            EntryUUID.number(from: [formatName, "uuid"]) & twoBytes,
            EntryUUID.number(from: [formatName, ""]) & twoBytes
        )
        self.claimedEarlier = claimedEarlier
    }

    static func number(of path: String) -> Int { EntryUUID.number(from: [path]) }

    /// Tells an app's own export from another file that has the same entry, such as Daybook's export of it.
    func format(of record: ImportRecord) -> Int {
        record.hasUUID ? formats.withUUID : formats.without
    }

    func isOwn(format: Int) -> Bool { format == formats.withUUID || format == formats.without }
}

extension ImportRecord {
    var isKnownByContent: Bool { if case .content = identity { true } else { false } }
    var digests: RecordDigests { RecordDigests(of: entry, isDatedByFile: isDatedByFile) }
}
