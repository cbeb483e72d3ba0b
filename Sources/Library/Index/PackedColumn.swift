import DaybookSQLite
import DaybookSystem

/// One number for each entry, packed a thousand to a row and read only where needed. Zero means no entry.
@usableFromInline
package final class PackedColumn<Element: FixedWidthInteger & BitwiseCopyable> {
    @usableFromInline let chunks: Chunks

    init(_ database: Database, table: String) {
        chunks = Chunks(database, table: table, size: Chunks.length * MemoryLayout<Element>.size)
    }

    /// Quickest when the ids rise.
    @inlinable @inline(__always)
    package func map<Result>(_ ids: [Int], _ transform: (_ index: Int, Element) -> Result) throws -> [Result] {
        try Array(unsafeUninitializedCapacity: ids.count) { results, count in
            var index = 0
            defer { count = index }
            while index < ids.count {
                let number = ids[index] >> Chunks.shift
                try chunks.bytes(number).withUnsafeBytes { bytes in
                    while index < ids.count && ids[index] >> Chunks.shift == number {
                        results.initializeElement(
                            at: index, to: transform(index, Self.value(of: ids[index], in: bytes)))
                        index &+= 1
                    }
                }
            }
        }
    }

    /// The entries whose number passes the test, by rising id.
    @inlinable @inline(__always)
    package func ids(where isWanted: (Element) -> Bool) throws -> [Int] {
        var ids: [Int] = []
        try chunks.forEach { firstID, bytes in
            for offset in 0..<Chunks.length {
                let value = Self.value(of: offset, in: bytes)
                if value != 0 && isWanted(value) { ids.append(firstID | offset) }
            }
        }
        return ids
    }

    /// Returns what was there before.
    @discardableResult
    func set(_ value: Element, for id: Int) throws -> Element {
        try chunks.change(id >> Chunks.shift) { bytes in
            defer { bytes.storeBytes(of: value.littleEndian, toByteOffset: Self.offset(of: id), as: Element.self) }
            return Self.value(of: id, in: UnsafeRawBufferPointer(bytes))
        }
    }

    func save() throws { try chunks.save() }

    @inlinable
    static func offset(of id: Int) -> Int { (id & (Chunks.length - 1)) &* MemoryLayout<Element>.size }

    @inlinable
    static func value(of id: Int, in bytes: UnsafeRawBufferPointer) -> Element {
        Element(littleEndian: bytes.loadUnaligned(fromByteOffset: offset(of: id), as: Element.self))
    }
}

/// The rows of a packed column. Every one that it hands out has the right size.
@usableFromInline
final class Chunks {
    @inlinable static var shift: Int { 10 }
    /// In entries.
    @inlinable static var length: Int { 1 << shift }

    private let database: Database
    private let table: String
    private let select: String
    private let size: Int
    private var known: [Int: [UInt8]] = [:]
    private var changed: Set<Int> = []

    init(_ database: Database, table: String, size: Int) {
        (self.database, self.table, self.size) = (database, table, size)
        select = "SELECT packed FROM \(table) WHERE chunk = ?"
    }

    @usableFromInline
    func bytes(_ number: Int) throws -> [UInt8] {
        if let bytes = known[number] { return bytes }
        let bytes = try database.first(select, .integer(number)) { $0.bytes(0) } ?? Array(repeating: 0, count: size)
        guard bytes.count == size else { throw IndexError.damaged }
        known[number] = bytes
        return bytes
    }

    @usableFromInline
    func forEach(_ body: (_ firstID: Int, UnsafeRawBufferPointer) -> Void) throws {
        try database.each("SELECT chunk, packed FROM \(table) ORDER BY chunk") { row in
            let bytes = UnsafeRawBufferPointer(row.borrowed(1))
            guard bytes.count == size else { throw IndexError.damaged }
            body(row.integer(0) << Self.shift, bytes)
        }
    }

    func change<Result>(_ number: Int, _ body: (UnsafeMutableRawBufferPointer) -> Result) throws -> Result {
        if changed.insert(number).inserted { _ = try bytes(number) }
        return known[number, default: Array(repeating: 0, count: size)].withUnsafeMutableBytes(body)
    }

    func save() throws {
        for number in changed.sorted() {
            try database.run("REPLACE INTO \(table) VALUES(?, ?)", .integer(number), .blob(try bytes(number)))
        }
        changed = []
    }
}
