/// One row of a packed column: the values of a thousand consecutive ids, little-endian.
///
/// A full chunk has a value for every id. While few of the ids are in use it is a sorted list instead, of a two-byte
/// offset and a value for each. A full one is stored with two bytes a value if they all fit. Its size tells which.
@usableFromInline
struct PackedChunk {
    /// In bytes. A full chunk of any width leaves little of an 8 KB page unused.
    @usableFromInline
    enum Width: Int {
        case two = 2
        case four = 4
        case eight = 8
    }

    /// In ids.
    @inlinable static var length: Int { 1000 }
    @inlinable static var offsetSize: Int { 2 }
    private static let mostListed: Int = 250

    @usableFromInline private(set) var bytes: [UInt8] = []
    @usableFromInline let width: Int

    init(width: Width) {
        self.width = width.rawValue
    }

    init(stored: [UInt8], width: Width) throws {
        bytes = stored
        self.width =
            stored.count == Self.length * Width.two.rawValue && width == .four ? Width.two.rawValue : width.rawValue
        guard read({ $0.isFull || $0.isSoundList }) else { throw IndexError.damaged }
    }

    /// What is stored. Nearly every search reads all the entries' lengths, which are small.
    var stored: [UInt8] {
        let fitsTwo =
            width == Width.four.rawValue
            && read { values in
                values.isFull && (0..<Self.length).allSatisfy { values[$0] <= UInt16.max }
            }
        return fitsTwo ? withWidth(.two).bytes : bytes
    }

    /// A chunk of another width must be full.
    func withWidth(_ other: Width) -> PackedChunk {
        guard other.rawValue != width else { return self }
        var changed = PackedChunk(width: other)
        changed.fill(from: self)
        return changed
    }

    @inlinable
    static func place(of id: Int) -> (number: Int, firstID: Int) {
        let number = Int(UInt(bitPattern: id) / UInt(length))
        return (number, number &* length)
    }

    @inlinable
    static func holds(offset: Int) -> Bool { UInt(bitPattern: offset) < UInt(length) }

    @inlinable @inline(__always)
    func read<Result>(_ body: (Values) -> Result) -> Result {
        bytes.withUnsafeBytes { body(Values(bytes: $0, width: width)) }
    }

    /// Returns what was there before.
    mutating func set(_ value: Int64, at offset: Int) -> Int64 {
        if bytes.count == Self.mostListed * (Self.offsetSize + width) { fill(from: self) }
        let start = bytes.count == Self.length * width ? offset * width : listedValueStart(for: offset)
        let before = read { $0.value(from: start) }
        let width = width
        bytes.withUnsafeMutableBufferPointer { bytes in
            for index in 0..<width { bytes[start + index] = UInt8(truncatingIfNeeded: value &>> (8 * index)) }
        }
        return before
    }

    /// Adds the offset to the list if it is not there.
    private mutating func listedValueStart(for offset: Int) -> Int {
        let itemSize = Self.offsetSize + width
        let isNewLast = bytes.isEmpty || read { $0.listedOffset($0.listedCount - 1) < offset }
        let index = isNewLast ? bytes.count / itemSize : read { $0.firstListed(notBelow: offset) }
        let start = index * itemSize
        if isNewLast || read({ $0.listedOffset(index) != offset }) {
            bytes.insert(contentsOf: repeatElement(0, count: itemSize), at: start)
            bytes[start] = UInt8(offset & 0xFF)
            bytes[start + 1] = UInt8(offset >> 8)
        }
        return start + Self.offsetSize
    }

    private mutating func fill(from other: PackedChunk) {
        bytes = Array(repeating: 0, count: Self.length * width)
        other.read { values in values.forEach { offset, value in _ = set(value, at: offset) } }
    }

    /// A chunk while it is being read.
    @usableFromInline
    struct Values {
        @usableFromInline let bytes: UnsafeRawBufferPointer
        @usableFromInline let width: Int

        @inlinable
        init(bytes: UnsafeRawBufferPointer, width: Int) {
            self.bytes = bytes
            self.width = width
        }

        @inlinable var isFull: Bool { bytes.count == PackedChunk.length &* width }
        @inlinable var itemSize: Int { PackedChunk.offsetSize &+ width }
        @inlinable var listedCount: Int { bytes.count / itemSize }

        var isSoundList: Bool {
            guard bytes.count == listedCount * itemSize, (1...PackedChunk.mostListed).contains(listedCount) else {
                return false
            }
            let rises = (1..<listedCount).allSatisfy { listedOffset($0 - 1) < listedOffset($0) }
            return rises && PackedChunk.holds(offset: listedOffset(listedCount - 1))
        }

        @inlinable
        subscript(offset: Int) -> Int64 {
            @inline(__always) get { isFull ? value(from: offset &* width) : listedValue(for: offset) }
        }

        @inlinable @inline(__always)
        func forEach(_ body: (_ offset: Int, _ value: Int64) -> Void) {
            if isFull {
                for offset in 0..<PackedChunk.length { body(offset, value(from: offset &* width)) }
            } else {
                for index in 0..<listedCount { body(listedOffset(index), listedValue(at: index)) }
            }
        }

        /// Of a full chunk with two bytes a value.
        @inlinable @inline(__always)
        func narrowValue(at offset: Int) -> Int64 {
            Int64(UInt16(littleEndian: bytes.loadUnaligned(fromByteOffset: offset &* 2, as: UInt16.self)))
        }

        @inlinable @inline(__always)
        func value(from start: Int) -> Int64 {
            switch width {
            case 2: Int64(UInt16(littleEndian: bytes.loadUnaligned(fromByteOffset: start, as: UInt16.self)))
            case 4: Int64(UInt32(littleEndian: bytes.loadUnaligned(fromByteOffset: start, as: UInt32.self)))
            default: Int64(littleEndian: bytes.loadUnaligned(fromByteOffset: start, as: Int64.self))
            }
        }

        @usableFromInline
        func listedOffset(_ index: Int) -> Int { Int(bytes[index * itemSize]) | Int(bytes[index * itemSize + 1]) << 8 }

        @usableFromInline
        func listedValue(at index: Int) -> Int64 { value(from: index * itemSize + PackedChunk.offsetSize) }

        @usableFromInline
        func listedValue(for offset: Int) -> Int64 {
            let index = firstListed(notBelow: offset)
            return index < listedCount && listedOffset(index) == offset ? listedValue(at: index) : 0
        }

        func firstListed(notBelow offset: Int) -> Int {
            var range = 0..<listedCount
            while !range.isEmpty {
                let middle = (range.lowerBound + range.upperBound) / 2
                range = listedOffset(middle) < offset ? middle + 1..<range.upperBound : range.lowerBound..<middle
            }
            return range.lowerBound
        }
    }
}
