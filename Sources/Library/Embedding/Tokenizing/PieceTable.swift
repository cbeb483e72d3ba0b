import DaybookText

/// A model's vocabulary as a hash table that is used where it lies in the file.
struct PieceTable {
    private static let emptySlot: Int32 = -1

    /// Tokens, by open addressing. Their number is a power of two, and at least half are empty.
    private let slots: UnsafeBufferPointer<Int32>
    /// Where each token's piece starts in `bytes`, and where the last one ends.
    private let starts: UnsafeBufferPointer<UInt32>
    private let bytes: UnsafeBufferPointer<UInt8>
    private let longestPiece: Int

    init(_ reader: inout ModelFile.Reader) throws {
        slots = try reader.next(Int32.self)
        starts = try reader.next(UInt32.self)
        bytes = try reader.next(UInt8.self)
        longestPiece = try reader.next(count: 1).pointee
    }

    /// A token whose piece is empty can never be found.
    static func write(_ pieces: [[UInt8]], to writer: ModelFile.Writer) throws {
        var size = 2
        while size < 2 * pieces.count { size *= 2 }
        var slots = [Int32](repeating: emptySlot, count: size)
        var starts: [UInt32] = [0]
        var bytes: [UInt8] = []
        for (token, piece) in pieces.enumerated() {
            bytes += piece
            starts.append(UInt32(bytes.count))
            guard !piece.isEmpty else { continue }
            var slot = firstSlot(for: piece.reduce(FNV.start, FNV.adding), of: size)
            while slots[slot] != emptySlot { slot = (slot + 1) & (size - 1) }
            slots[slot] = Int32(token)
        }
        try writer.add(slots)
        try writer.add(starts)
        try writer.add(bytes)
        try writer.add([pieces.map(\.count).max() ?? 0])
    }

    func piece(_ token: Int32) -> Slice<UnsafeBufferPointer<UInt8>> {
        bytes[Int(starts[Int(token)])..<Int(starts[Int(token) + 1])]
    }

    /// Finds every piece that `text` has at `start`, the shortest first.
    func eachPiece(in text: [UInt8], at start: Int, _ found: (_ token: Int32, _ end: Int) -> Void) {
        var hash = FNV.start
        for last in start..<min(text.count, start + longestPiece) {
            hash = FNV.adding(hash, text[last])
            if last + 1 < text.count && text[last + 1].continuesScalar { continue }
            var slot = Self.firstSlot(for: hash, of: slots.count)
            while slots[slot] != Self.emptySlot {
                if piece(slots[slot]).elementsEqual(text[start...last]) {
                    found(slots[slot], last + 1)
                    break
                }
                slot = (slot + 1) & (slots.count - 1)
            }
        }
    }

    private static func firstSlot(for hash: UInt64, of size: Int) -> Int {
        Int(truncatingIfNeeded: hash ^ hash >> 32) & (size - 1)
    }
}
