import DaybookSQLite
import DaybookSystem

/// The parts of the index as one transaction sees them.
package struct IndexSnapshot {
    package var state: IndexState
    package let vocabulary: Vocabulary
    /// One more than each entry's number of words.
    package let lengths: PackedColumn<UInt32>
    /// The bits of each entry's `DateAndStar`.
    package let stamps: PackedColumn<Int64>
    let database: Database
    let schema: String

    init(_ database: Database, schema: String, state: IndexState) {
        self.database = database
        self.schema = schema
        self.state = state
        vocabulary = Vocabulary(database, schema: schema)
        lengths = PackedColumn(database, table: schema + ".entry_lengths")
        stamps = PackedColumn(database, table: schema + ".entry_stamps")
    }

    package func postingsReader() throws -> PostingsReader {
        try PostingsReader(database, schema: schema)
    }
}
