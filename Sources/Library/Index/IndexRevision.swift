import DaybookSQLite

/// One state of an index. Two are equal only if nothing was written between them, here or by another program.
package struct IndexRevision: Equatable {
    /// The counters are each connection's own.
    private weak var database: Database?
    private let writesElsewhere: Int
    private let writesHere: Int?

    /// Call it inside a transaction.
    package init(of index: IndexSnapshot) throws {
        database = index.database
        writesElsewhere = try index.database.dataVersion()
        writesHere = try index.database.integer("SELECT total_changes()")
    }

    package static func == (left: IndexRevision, right: IndexRevision) -> Bool {
        left.database === right.database && left.writesElsewhere == right.writesElsewhere
            && left.writesHere == right.writesHere
    }
}
