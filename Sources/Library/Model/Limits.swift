import DaybookSystem

/// The stated limits, past which Daybook refuses at once.
package enum Limits {
    package static let entryBytes: Int = 16 << 20
    /// Of tags, of links and of fields in one title or body. Nothing is refused: those after them are words like any other.
    package static let inlineTags: Int = 100_000
    package static let queryWords: Int = 1000
    package static let queryDepth: Int = 32
    package static let nestingDepth: Int = 64
    package static let columns: Int = 1000
    package static let unpackedFileBytes: Int = 2 << 30
    package static let attachedFileBytes: Int = 16 << 30
    package static let filesOfAnEntry: Int = 10_000
    /// A followed file is held in memory whole, with its entries.
    package static let followedFileBytes: Int = 64 << 20
    /// The tags, attributes and entities in one note's HTML.
    package static let markupPieces: Int = 1_000_000
    /// In one JSON record or block of front matter. Parsed values take many times the room of their text.
    package static let recordValues: Int = 1_000_000
    /// The tags and fields that one entry takes from the top of its file and from the headings above it.
    package static let sharedMarks: Int = 1000
    /// An archive's files may add up to this many bytes whatever its size, and beyond that to `archiveRatio` times it.
    package static let freeArchiveBytes: Int = 64 << 20
    package static let archiveRatio: Int = 100
}

/// The limit that was passed.
package enum LimitError: Fact, Equatable {
    case entrySize, columns, nesting, queryWords, queryDepth

    package var kind: ErrorKind { .pastLimit }
}
