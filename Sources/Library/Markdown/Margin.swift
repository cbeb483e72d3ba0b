import DaybookText

/// What stands before a line's words: its indent, a quotation's bar, and an item's bullet, number or box.
package struct Margin: Equatable, Sendable {
    package private(set) var first: String = ""
    /// For the rows that the line wraps onto.
    package private(set) var hanging: String = ""
    /// How many bytes of the line it stands for.
    private(set) var length: Int = 0

    init() {}

    /// `marks` is the start of a line, up to the first thing that the parser took for text.
    init(_ marks: Slice<Bytes>) {
        var rest = marks
        while let byte = rest.first {
            var end = rest.startIndex + 1
            if byte.isSpace {
                add(byte == 0x09 ? "  " : " ")
            } else if byte == UInt8(ascii: ">") {
                let isSpaced = marks.base[end...].first?.isSpace != false
                add(isSpaced ? "│" : "│ ", hangs: true)
            } else if byte.isOne(of: "-+*") && marks.base[end...].first?.isSpace != false {
                let box = Self.box(in: rest.dropFirst())
                add(box?.sign ?? "•")
                end = box?.end ?? end
            } else if let numberEnd = Self.endOfNumber(in: rest) {
                let box = Self.box(in: rest[numberEnd...])
                add(String(utf8: rest[..<numberEnd]) + (box.map { " " + $0.sign } ?? ""))
                end = box?.end ?? numberEnd
            } else {
                break
            }
            rest = rest[end...]
        }
        length = marks.count - rest.count
    }

    /// Where the "12." or "3)" that opens an item ends.
    static func endOfNumber(in line: Slice<Bytes>) -> Int? {
        let rest = line.drop(while: \.isASCIIDigit)
        guard rest.count < line.count, rest.first?.isOne(of: ".)") == true, rest.dropFirst().first?.isSpace != false
        else { return nil }
        return rest.startIndex + 1
    }

    private static func box(in marks: Slice<Bytes>) -> (sign: String, end: Int)? {
        let rest = marks.drop(while: \.isSpace)
        let end = rest.startIndex + 3
        if rest.starts(with: "[ ]".utf8) { return ("☐", end) }
        return rest.starts(with: "[x]".utf8) || rest.starts(with: "[X]".utf8) ? ("☑", end) : nil
    }

    private mutating func add(_ shown: String, hangs: Bool = false) {
        first += shown
        hanging += hangs ? shown : String(repeating: " ", count: shown.count)
    }
}
