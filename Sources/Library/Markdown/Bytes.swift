import DaybookText

typealias Bytes = UnsafeBufferPointer<UInt8>

extension Bytes {
    func find(_ signs: StaticString, in range: Range<Int>) -> Int? {
        let wanted = Bytes(start: signs.utf8Start, count: signs.utf8CodeUnitCount)
        return range.first { self[$0] == wanted[0] && self[$0..<range.upperBound].starts(with: wanted) }
    }
}

extension UInt8 {
    static let lineFeed: UInt8 = 0x0A

    var isSpace: Bool { self <= 0x20 }

    func isOne(of signs: StaticString) -> Bool {
        UnsafeBufferPointer(start: signs.utf8Start, count: signs.utf8CodeUnitCount).contains(self)
    }
}

extension Array where Element == Range<Int> {
    /// Of sorted ranges that do not overlap each other, those that reach into `range`.
    package func overlapping(_ range: Range<Int>) -> ArraySlice<Range<Int>> {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if self[middle].upperBound <= range.lowerBound { low = middle + 1 } else { high = middle }
        }
        return range.isEmpty ? [] : self[low...].prefix { $0.lowerBound < range.upperBound }
    }
}
