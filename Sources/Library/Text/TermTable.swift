/// Numbers distinct terms. It is asked once for every token, so a lookup allocates nothing and checks no bounds.
@usableFromInline
package final class TermTable {
    @usableFromInline
    struct Slot {
        /// A term of up to eight bytes itself, or the hash of a longer one.
        @usableFromInline var key: UInt64 = 0
        @usableFromInline var length: UInt32 = 0
        /// One more than the term's number; zero in an empty slot.
        @usableFromInline var occupant: UInt32 = 0
    }

    /// Owned here. Its size is a power of two, and at most half of it is in use.
    @usableFromInline var slots: UnsafeMutableBufferPointer<Slot>
    package private(set) var terms: [Term] = []

    package init(expecting count: Int = 0) {
        var size = 64
        while size <= 2 * count { size *= 2 }
        slots = Self.emptySlots(size)
        terms.reserveCapacity(count)
    }

    deinit {
        slots.deallocate()
    }

    package var count: Int { terms.count }

    @inlinable @inline(__always)
    package func number(of term: UnsafeBufferPointer<UInt8>) -> Int? {
        let occupant = slots[index(of: term, key: Self.key(term))].occupant
        return occupant == 0 ? nil : Int(occupant) - 1
    }

    @discardableResult @inlinable @inline(__always)
    package func insert(_ term: UnsafeBufferPointer<UInt8>) -> Int {
        number(of: term) ?? add(Array(term))
    }

    /// Shares the term's storage instead of copying it.
    @discardableResult @inlinable @inline(__always)
    package func insert(_ term: Term) -> Int {
        term.withUnsafeBufferPointer(number(of:)) ?? add(term)
    }

    @usableFromInline @inline(never)
    func add(_ term: Term) -> Int {
        if 2 * count >= slots.count {
            let smaller = slots
            slots = Self.emptySlots(2 * smaller.count)
            for slot in smaller where slot.occupant != 0 { place(slot) }
            smaller.deallocate()
        }
        terms.append(term)
        place(Slot(key: term.withUnsafeBufferPointer(Self.key), length: UInt32(term.count), occupant: UInt32(count)))
        return count - 1
    }

    private func place(_ slot: Slot) {
        var index = home(of: slot.key)
        while slots[index].occupant != 0 { index = (index + 1) & (slots.count - 1) }
        slots[index] = slot
    }

    @inlinable @inline(__always)
    func index(of term: UnsafeBufferPointer<UInt8>, key: UInt64) -> Int {
        var index = home(of: key)
        while slots[index].occupant != 0 {
            let slot = slots[index]
            if slot.key == key && slot.length == term.count && (term.count <= 8 || isStored(term, in: slot)) { break }
            index = (index &+ 1) & (slots.count &- 1)
        }
        return index
    }

    @usableFromInline
    func isStored(_ term: UnsafeBufferPointer<UInt8>, in slot: Slot) -> Bool {
        terms[Int(slot.occupant) - 1].elementsEqual(term)
    }

    @inlinable @inline(__always)
    func home(of key: UInt64) -> Int {
        Int(truncatingIfNeeded: (key &* 0x9E37_79B9_7F4A_7C15) &>> 32) & (slots.count &- 1)
    }

    @inlinable @inline(__always)
    static func key(_ term: UnsafeBufferPointer<UInt8>) -> UInt64 {
        var key: UInt64 = 0
        // Multiplying what falls off the top back in keeps long terms with one ending apart.
        for byte in term { key = (key &<< 8 | UInt64(byte)) ^ (key &>> 56) &* 0x0101_0401_0301_0107 }
        return key
    }

    private static func emptySlots(_ count: Int) -> UnsafeMutableBufferPointer<Slot> {
        let slots = UnsafeMutableBufferPointer<Slot>.allocate(capacity: count)
        slots.initialize(repeating: Slot())
        return slots
    }
}
