import DaybookSQLite

/// An entry's versions as they were when it was last merged.
struct RecordedVersions {
    let nodes: [VersionNode]
    let head: Int
    /// How many of its rows in `history` these versions account for.
    let historyRows: Int
}

/// The tables `versions` and `heads`. An entry that has only ever been edited in one line has no rows in them.
struct VersionTable {
    let database: Database

    /// Format 3 has them. A file that was loaded from a dump has lost the number of its format.
    func exists() throws -> Bool {
        try database.integer("SELECT 1 FROM sqlite_master WHERE name = 'heads'") != nil
    }

    func uuids() throws -> [String] {
        try database.all("SELECT uuid FROM heads") { $0.text(0) }
    }

    func versions(of uuid: String) throws -> RecordedVersions? {
        let head = try database.first("SELECT version, history_rows FROM heads WHERE uuid = ?", .text(uuid)) {
            (id: $0.integer(0), rows: $0.integer(1))
        }
        guard let head else { return nil }
        let nodes = try database.all(
            "SELECT id, parents, content, modified, trashed, kind FROM versions WHERE uuid = ? ORDER BY position",
            .text(uuid), read: Self.read)
        return RecordedVersions(nodes: nodes, head: head.id, historyRows: max(head.rows, 0))
    }

    func save(_ versions: RecordedVersions, of uuid: String) throws {
        try erase(uuid)
        try database.run(
            "INSERT INTO heads(uuid, version, history_rows) VALUES(?, ?, ?)", .text(uuid), .integer(versions.head),
            .integer(versions.historyRows))
        for (position, node) in versions.nodes.enumerated() {
            try database.run(
                "INSERT INTO versions VALUES(?, ?, ?, ?, ?, ?, ?, ?)", .text(uuid), .integer(position),
                .integer(node.id), .text(node.parents.spaced), .integer(node.content), .integer(node.modified),
                .flag(node.isTrashed), .integer(node.kind.rawValue))
        }
    }

    func erase(_ uuid: String) throws {
        try database.run("DELETE FROM heads WHERE uuid = ?", .text(uuid))
        try database.run("DELETE FROM versions WHERE uuid = ?", .text(uuid))
    }

    /// Ascending.
    func idsEverInConflict() throws -> [Int] {
        try database.all(
            """
            SELECT DISTINCT e.id FROM versions v CROSS JOIN entries e ON e.uuid = v.uuid WHERE v.kind = ? ORDER BY e.id
            """, .integer(VersionNode.Kind.conflict.rawValue)
        ) { $0.integer(0) }
    }

    private static func read(_ row: Row) -> VersionNode {
        VersionNode(
            id: row.integer(0), parents: [Int](spaced: row.text(1)), content: row.integer(2), modified: row.integer(3),
            isTrashed: row.integer(4) != 0, kind: VersionNode.Kind(rawValue: row.integer(5)) ?? .change)
    }
}

extension Journal {
    var versionTable: VersionTable { VersionTable(database: database) }
}

// A list of numbers stands in one column, parted by spaces.
extension [Int] {
    var spaced: String { map(String.init).joined(separator: " ") }

    init(spaced text: String) {
        self = text.utf8.split(separator: UInt8(ascii: " ")).compactMap { Int(Substring($0)) }
    }
}

extension Row {
    /// Nil for a null, and for a column that the file's format does not have yet.
    func integerIfPresent(_ column: Int) -> Int? { has(column) ? integer(column) : nil }
    func textIfPresent(_ column: Int) -> String? { has(column) ? text(column) : nil }

    private func has(_ column: Int) -> Bool { column < columnCount && !isNull(column) }
}

extension Value {
    static func optional(_ number: Int?) -> Value { number.map(Value.integer) ?? .null }
    static func optional(_ text: String?) -> Value { text.map(Value.text) ?? .null }
}
