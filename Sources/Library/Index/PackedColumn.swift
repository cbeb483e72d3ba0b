import DaybookSQLite

/// One number for each entry, packed a thousand to a row and read only where needed. Zero means no entry.
@usableFromInline
package final class PackedColumn {
    private let database: Database
    private let table: String
    /// Which of the table's columns of numbers this is, if it holds several.
    private let part: Int?
    private let selectOne: String
    private let selectRange: String
    private let width: PackedChunk.Width
    private var known: [Int: PackedChunk] = [:]
    private var changed: Set<Int> = []
    /// The chunk that is being written. It is kept out of `known` meanwhile, since writes come in order.
    private var open: PackedChunk
    private var openNumber: Int?

    init(_ database: Database, table: String, part: Int? = nil, width: PackedChunk.Width) {
        self.database = database
        self.table = table
        self.part = part
        self.width = width
        open = PackedChunk(width: width)
        let select = "SELECT packed, chunk FROM \(table) WHERE " + (part.map { "part = \($0) AND " } ?? "")
        selectOne = select + "chunk = ?"
        selectRange = select + "chunk BETWEEN ? AND ? ORDER BY chunk"
    }

    /// Quickest when the ids rise.
    @inlinable @inline(__always)
    package func map<Result>(_ ids: [Int], _ transform: (_ index: Int, _ value: Int64) -> Result) throws -> [Result] {
        try readAtOnceIfMany(ids)
        return try Array(unsafeUninitializedCapacity: ids.count) { results, count in
            let slots = results
            while count < ids.count {
                let (number, firstID) = PackedChunk.place(of: ids[count])
                count = try chunk(number).read { [start = count] values in
                    @inline(__always)
                    func fill(_ value: (_ offset: Int) -> Int64) -> Int {
                        var index = start
                        while index < ids.count && PackedChunk.holds(offset: ids[index] &- firstID) {
                            slots.initializeElement(at: index, to: transform(index, value(ids[index] &- firstID)))
                            index &+= 1
                        }
                        return index
                    }
                    // The usual kind of chunk gets a loop without tests of its kind.
                    return values.isFull && values.width == 2
                        ? fill { values.narrowValue(at: $0) } : fill { values[$0] }
                }
            }
        }
    }

    /// The entries whose number passes the test, by ascending id.
    @inlinable @inline(__always)
    package func ids(where isWanted: (Int64) -> Bool) throws -> [Int] {
        var ids: [Int] = []
        try forEach { id, value in if isWanted(value) { ids.append(id) } }
        return ids
    }

    /// Every entry's number, by ascending id.
    @inlinable @inline(__always)
    package func forEach(_ body: (_ id: Int, _ value: Int64) -> Void) throws {
        for (firstID, chunk) in try allChunks() {
            chunk.read { values in values.forEach { offset, value in if value != 0 { body(firstID &+ offset, value) } }
            }
        }
    }

    /// Returns what was there before.
    @discardableResult
    func set(_ value: Int64, for id: Int) throws -> Int64 {
        let (number, firstID) = PackedChunk.place(of: id)
        if number != openNumber {
            close()
            open = try chunk(number).withWidth(width)
            openNumber = number
            changed.insert(number)
        }
        return open.set(value, at: id &- firstID)
    }

    func save() throws {
        close()
        let replace = "REPLACE INTO \(table) VALUES(\(part.map { "\($0), " } ?? "")?, ?)"
        for number in changed.sorted() { try database.run(replace, .integer(number), .blob(try chunk(number).stored)) }
        changed = []
    }

    @usableFromInline
    func chunk(_ number: Int) throws -> PackedChunk {
        if number == openNumber { return open }
        if let chunk = known[number] { return chunk }
        let stored = try database.first(selectOne, .integer(number)) {
            try PackedChunk(stored: $0.bytes(0), width: width)
        }
        let chunk = stored ?? PackedChunk(width: width)
        known[number] = chunk
        return chunk
    }

    @usableFromInline
    func allChunks() throws -> [(firstID: Int, chunk: PackedChunk)] {
        try chunks(.min ... .max)
    }

    /// One statement for all the chunks takes half the time of one for each.
    @usableFromInline
    func readAtOnceIfMany(_ ids: [Int]) throws {
        guard let first = ids.first, let last = ids.last, first > 0, first < last else { return }
        let numbers = PackedChunk.place(of: first).number...PackedChunk.place(of: last).number
        guard ids.count > 2 * numbers.count, known.count < numbers.count / 8, changed.isEmpty else { return }
        known.reserveCapacity(numbers.count)
        for (firstID, chunk) in try chunks(numbers) { known[firstID / PackedChunk.length] = chunk }
    }

    private func chunks(_ numbers: ClosedRange<Int>) throws -> [(firstID: Int, chunk: PackedChunk)] {
        var previous = -1
        return try database.all(selectRange, .integer(numbers.lowerBound), .integer(numbers.upperBound)) { row in
            let number = row.integer(1)
            guard number > previous, number < .max / PackedChunk.length else { throw IndexError.damaged }
            previous = number
            return (number * PackedChunk.length, try PackedChunk(stored: row.bytes(0), width: width))
        }
    }

    private func close() {
        if let openNumber { known[openNumber] = open }
        openNumber = nil
    }
}
