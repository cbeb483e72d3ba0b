import DaybookSystem

/// The stated limits, past which Daybook refuses at once.
package enum Limits {
    package static let entryBytes: Int = 16 << 20
    /// In one title or body. Nothing is refused: those after them are words like any other.
    package static let inlineTags: Int = 100_000
    package static let queryWords: Int = 1000
    package static let queryDepth: Int = 32
    package static let nestingDepth: Int = 64
    package static let columns: Int = 1000
    package static let unpackedFileBytes: Int = 2 << 30
}

/// The limit that was passed.
package enum LimitError: Fact, Equatable {
    case entrySize, columns, nesting, queryWords, queryDepth

    package var kind: ErrorKind { .pastLimit }
}
