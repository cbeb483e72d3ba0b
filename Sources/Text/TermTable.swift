/// Numbers distinct terms. It is asked once for every token, so a lookup allocates nothing.
package final class TermTable {
    private struct Slot {
        var hash: UInt32 = 0
        /// One more than the term's number; zero in an empty slot.
        var occupant: UInt32 = 0
    }

    private var slots: [Slot] = Array(repeating: Slot(), count: 256)
    private var bytes: [UInt8] = []
    private var starts: [Int] = [0]

    package init() {}

    package var count: Int { starts.count - 1 }
    package var terms: [Term] { (0..<count).map { Array(bytes[starts[$0]..<starts[$0 + 1]]) } }

    package func number(of term: UnsafeBufferPointer<UInt8>) -> Int? {
        let occupant = slots[slot(for: term, hash: Self.hash(term))].occupant
        return occupant == 0 ? nil : Int(occupant) - 1
    }

    @discardableResult
    package func insert(_ term: UnsafeBufferPointer<UInt8>) -> Int {
        let hash = Self.hash(term)
        let index = slot(for: term, hash: hash)
        guard slots[index].occupant == 0 else { return Int(slots[index].occupant) - 1 }
        bytes += term
        starts.append(bytes.count)
        slots[index] = Slot(hash: hash, occupant: UInt32(count))
        if count * 2 > slots.count { grow() }
        return count - 1
    }

    @inline(__always)
    private func slot(for term: UnsafeBufferPointer<UInt8>, hash: UInt32) -> Int {
        var index = Int(hash) & (slots.count - 1)
        while slots[index].occupant != 0 {
            if slots[index].hash == hash {
                let number = Int(slots[index].occupant)
                let start = starts[number - 1]
                if starts[number] - start == term.count && term.indices.allSatisfy({ term[$0] == bytes[start + $0] }) {
                    break
                }
            }
            index = (index + 1) & (slots.count - 1)
        }
        return index
    }

    private func grow() {
        var larger = Array(repeating: Slot(), count: slots.count * 2)
        for slot in slots where slot.occupant != 0 {
            var index = Int(slot.hash) & (larger.count - 1)
            while larger[index].occupant != 0 { index = (index + 1) & (larger.count - 1) }
            larger[index] = slot
        }
        slots = larger
    }

    @inline(__always)
    private static func hash(_ term: UnsafeBufferPointer<UInt8>) -> UInt32 {
        let mixed = term.reduce(0 as UInt64) { ($0 &* 257) &+ UInt64($1) } &* 0x9E37_79B9_7F4A_7C15
        return UInt32(truncatingIfNeeded: mixed >> 32)
    }
}
