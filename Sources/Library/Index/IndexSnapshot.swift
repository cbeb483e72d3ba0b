import DaybookSQLite

/// The parts of the index as one transaction sees them.
package struct IndexSnapshot {
    package var state: IndexState
    package let vocabulary: Vocabulary
    /// One more than each entry's number of words.
    package let lengths: PackedColumn
    /// The bits of each entry's `DateAndStar`.
    package let stamps: PackedColumn
    let database: Database
    let schema: String
    private let owner: SearchIndex

    init(of owner: SearchIndex, schema: String, state: IndexState) {
        self.owner = owner
        database = owner.database
        self.schema = schema
        self.state = state
        vocabulary = Vocabulary(database, schema: schema)
        lengths = PackedColumn(database, table: schema + ".entry_lengths", width: .four)
        stamps = PackedColumn(database, table: schema + ".entry_stamps", width: .eight)
    }

    /// Each entry's frequency of words that start with the letter; see `Initials`.
    package func initials(_ letter: UInt32) -> PackedColumn {
        PackedColumn(database, table: schema + ".entry_initials", part: Int(letter), width: .two)
    }

    package func postingsReader() throws -> PostingsReader {
        try PostingsReader(self)
    }

    func attachTokenizer() throws { try owner.attachTokenizer() }
}
