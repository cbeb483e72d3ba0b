import DaybookSQLite

/// One number for each entry, packed a thousand to a row and read only where needed. Zero means no entry.
@usableFromInline
package final class PackedColumn {
    private let database: Database
    private let table: String
    private let select: String
    private let width: PackedChunk.Width
    private var known: [Int: PackedChunk] = [:]
    private var changed: Set<Int> = []

    init(_ database: Database, table: String, width: PackedChunk.Width) {
        self.database = database
        self.table = table
        self.width = width
        select = "SELECT packed FROM \(table) WHERE chunk = ?"
    }

    /// Quickest when the ids rise.
    @inlinable @inline(__always)
    package func map<Result>(_ ids: [Int], _ transform: (_ index: Int, _ value: Int64) -> Result) throws -> [Result] {
        try Array(unsafeUninitializedCapacity: ids.count) { results, count in
            var index = 0
            defer { count = index }
            while index < ids.count {
                let (number, firstID) = PackedChunk.place(of: ids[index])
                try chunk(number).read { values in
                    while index < ids.count && PackedChunk.holds(offset: ids[index] &- firstID) {
                        results.initializeElement(at: index, to: transform(index, values[ids[index] &- firstID]))
                        index &+= 1
                    }
                }
            }
        }
    }

    /// The entries whose number passes the test, by rising id.
    @inlinable @inline(__always)
    package func ids(where isWanted: (Int64) -> Bool) throws -> [Int] {
        var ids: [Int] = []
        try forEachChunk { firstID, values in
            values.forEach { offset, value in
                if value != 0 && isWanted(value) { ids.append(firstID &+ offset) }
            }
        }
        return ids
    }

    /// Returns what was there before.
    @discardableResult
    func set(_ value: Int64, for id: Int) throws -> Int64 {
        let (number, firstID) = PackedChunk.place(of: id)
        if changed.insert(number).inserted { _ = try chunk(number) }
        return known[number, default: PackedChunk(width: width)].set(value, at: id &- firstID)
    }

    func save() throws {
        for number in changed.sorted() {
            try database.run("REPLACE INTO \(table) VALUES(?, ?)", .integer(number), .blob(try chunk(number).bytes))
        }
        changed = []
    }

    @usableFromInline
    func chunk(_ number: Int) throws -> PackedChunk {
        if let chunk = known[number] { return chunk }
        let stored = try database.first(select, .integer(number)) { try PackedChunk(stored: $0.bytes(0), width: width) }
        let chunk = stored ?? PackedChunk(width: width)
        known[number] = chunk
        return chunk
    }

    @usableFromInline
    func forEachChunk(_ body: (_ firstID: Int, PackedChunk.Values) -> Void) throws {
        try database.each("SELECT chunk, packed FROM \(table) ORDER BY chunk") { row in
            let number = row.integer(0)
            guard number >= 0, number < .max / PackedChunk.length else { throw IndexError.damaged }
            try PackedChunk(stored: row.bytes(1), width: width).read { body(number * PackedChunk.length, $0) }
        }
    }
}
