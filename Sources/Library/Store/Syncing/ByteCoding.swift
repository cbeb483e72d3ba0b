/// Writes the values that records are made of. docs/formats.md describes them.
struct ByteWriter {
    private(set) var bytes: [UInt8] = []

    /// The sign goes to the lowest bit, and then seven bits go into each byte, the lowest first.
    mutating func number(_ value: Int) {
        var rest = UInt(bitPattern: value &<< 1 ^ value >> 63)
        while rest >= 0x80 {
            bytes.append(UInt8(rest & 0x7F) | 0x80)
            rest >>= 7
        }
        bytes.append(UInt8(rest))
    }

    mutating func flag(_ isSet: Bool) { number(isSet ? 1 : 0) }

    mutating func blob(_ content: ArraySlice<UInt8>) {
        number(content.count)
        bytes += content
    }

    mutating func text(_ text: String) {
        number(text.utf8.count)
        bytes += text.utf8
    }

    mutating func list<Item>(_ items: [Item], _ write: (inout ByteWriter, Item) -> Void) {
        number(items.count)
        for item in items { write(&self, item) }
    }

    mutating func optional<Item>(_ item: Item?, _ write: (inout ByteWriter, Item) -> Void) {
        flag(item != nil)
        if let item { write(&self, item) }
    }

    mutating func optionalNumber(_ value: Int?) { optional(value) { $0.number($1) } }
    mutating func numbers(_ values: [Int]) { list(values) { $0.number($1) } }
    mutating func texts(_ values: [String]) { list(values) { $0.text($1) } }
}

/// The bytes end too early, or are not what was written.
package struct MalformedRecord: Error {}

/// Reads what a `ByteWriter` wrote.
struct ByteReader {
    private var rest: ArraySlice<UInt8>

    init(_ bytes: ArraySlice<UInt8>) {
        rest = bytes
    }

    var isAtEnd: Bool { rest.isEmpty }

    mutating func number() throws -> Int {
        var value: UInt = 0
        for shift in stride(from: 0, to: UInt.bitWidth, by: 7) {
            guard let byte = rest.popFirst() else { break }
            value |= UInt(byte & 0x7F) << shift
            if byte < 0x80 { return Int(bitPattern: value >> 1) ^ -Int(value & 1) }
        }
        throw MalformedRecord()
    }

    mutating func count(upTo limit: Int) throws -> Int {
        let count = try number()
        guard count >= 0, count <= limit else { throw MalformedRecord() }
        return count
    }

    mutating func flag() throws -> Bool { try count(upTo: 1) == 1 }

    mutating func blob() throws -> ArraySlice<UInt8> {
        let length = try number()
        guard length >= 0, length <= rest.count else { throw MalformedRecord() }
        defer { rest = rest.dropFirst(length) }
        return rest.prefix(length)
    }

    mutating func text() throws -> String { String(decoding: try blob(), as: UTF8.self) }

    mutating func list<Item>(_ read: (inout ByteReader) throws -> Item) throws -> [Item] {
        try (0..<count(upTo: rest.count)).map { _ in try read(&self) }
    }

    mutating func optional<Item>(_ read: (inout ByteReader) throws -> Item) throws -> Item? {
        try flag() ? read(&self) : nil
    }

    mutating func optionalNumber() throws -> Int? { try optional { try $0.number() } }
    mutating func numbers() throws -> [Int] { try list { try $0.number() } }
    mutating func texts() throws -> [String] { try list { try $0.text() } }
}
