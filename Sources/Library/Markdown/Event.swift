import DaybookText

/// A step through a Markdown text. Every range is of the text's UTF-8, and what lies between the ranges is marks.
enum Event: Equatable {
    case open(Node)
    case close(Node)
    case text(Range<Int>)
    /// Such as `&amp;`.
    case entity(Range<Int>)
    /// Line ends and indentation, which the parser gives without their place.
    case space(String)
}

enum Node: Equatable {
    case paragraph, quote, codeBlock, rule
    case heading(level: Int)
    case bulletedList
    case numberedList(start: Int)
    /// `isDone` is nil unless it is a task.
    case item(isDone: Bool?)
    case table, row, headerCell, cell
    case emphasis, strong, struck, code
    case link(destination: String)
    case image(source: String)
    case wikilink(target: String)
}

extension Event {
    var range: Range<Int>? {
        switch self {
        case .text(let range), .entity(let range): range
        default: nil
        }
    }
}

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
    var isLetterOrDigit: Bool { isASCIILetter || isASCIIDigit }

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
