import Host
import SQLite

/// One number for each entry, packed a thousand to a row and read only where needed. Zero means no entry.
package final class PackedColumn<Element: FixedWidthInteger & BitwiseCopyable> {
    private static var shift: Int { 10 }
    private static var size: Int { 1 << shift }

    private let database: Database
    private let table: String
    private var chunks: [Int: [Element]] = [:]
    private var changed: Set<Int> = []

    init(_ database: Database, table: String) {
        self.database = database
        self.table = table
    }

    /// Quickest when the ids rise.
    @inline(__always)
    package func map<Result>(_ ids: [Int], _ transform: (_ index: Int, Element) -> Result) throws -> [Result] {
        var (number, values) = (Int.min, [Element]())
        return try ids.indices.map { index in
            if ids[index] >> Self.shift != number {
                number = ids[index] >> Self.shift
                values = try chunk(number)
            }
            return transform(index, values[ids[index] & (Self.size - 1)])
        }
    }

    /// The entries whose number passes the test, by rising id.
    @inline(__always)
    package func ids(where isWanted: (Element) -> Bool) throws -> [Int] {
        var ids: [Int] = []
        try database.each("SELECT chunk, packed FROM \(table) ORDER BY chunk") { row in
            let (first, values) = (row.integer(0) << Self.shift, try Self.unpack(row.borrowed(1)))
            for offset in values.indices where values[offset] != 0 && isWanted(values[offset]) {
                ids.append(first | offset)
            }
        }
        return ids
    }

    /// Returns what was there before.
    @discardableResult
    func set(_ value: Element, for id: Int) throws -> Element {
        let number = id >> Self.shift
        let old = try chunk(number)[id & (Self.size - 1)]
        chunks[number]?[id & (Self.size - 1)] = value
        changed.insert(number)
        return old
    }

    func save() throws {
        for number in changed.sorted() {
            let packed = try chunk(number).map(\.littleEndian).withUnsafeBytes(Array.init)
            try database.run("REPLACE INTO \(table) VALUES(?, ?)", .integer(number), .blob(packed))
        }
        changed = []
    }

    private func chunk(_ number: Int) throws -> [Element] {
        if let known = chunks[number] { return known }
        let stored = try database.first("SELECT packed FROM \(table) WHERE chunk = ?", .integer(number)) {
            try Self.unpack($0.borrowed(0))
        }
        let values = stored ?? Array(repeating: 0, count: Self.size)
        chunks[number] = values
        return values
    }

    private static func unpack(_ bytes: UnsafeBufferPointer<UInt8>) throws -> [Element] {
        guard bytes.count == size * MemoryLayout<Element>.size else { throw Problem.damagedIndex }
        return Array(unsafeUninitializedCapacity: size) { values, count in
            UnsafeMutableRawBufferPointer(values).copyMemory(from: UnsafeRawBufferPointer(bytes))
            for index in 0..<size { values[index] = Element(littleEndian: values[index]) }
            count = size
        }
    }
}
