/// What tells a journal from any other SQLite file.
package enum JournalMark {
    /// "DYKB", in `PRAGMA application_id`.
    package static let applicationID: Int = 0x4459_4B42
    /// Where SQLite's header keeps that number, big-endian.
    private static let offset: Int = 68

    package static func isIn(header: [UInt8]) -> Bool {
        header.dropFirst(offset).prefix(4).reduce(0) { $0 << 8 | Int($1) } == applicationID
    }
}
