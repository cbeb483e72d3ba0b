import DaybookModel
import DaybookSystem
import DaybookText

/// Cuts separated values into rows. A quote that does not enclose its whole cell is text, as spreadsheets have it.
struct CSVParser {
    let stream: TextStream
    let separator: UInt8

    func nextRow() throws -> [String]? {
        guard try stream.peekByte() != nil else { return nil }
        let line = stream.line
        var cells: [String] = []
        var size = 0
        repeat {
            let cell = try cell()
            size += cell.utf8.count + 16
            guard size <= TextStream.longestPiece else { throw LimitError.entrySize.at(stream.place(line: line)) }
            cells.append(cell)
        } while try stream.take(separator)
        _ = try stream.nextLineBytes()
        return cells
    }

    /// For the rows below the header, where empty lines do not count.
    func nextFilledRow() throws -> (cells: [String], line: Int)? {
        try stream.skipLineEnds()
        let line = stream.line
        return try nextRow().map { ($0, line) }
    }

    private func cell() throws -> String {
        let line = stream.line
        let indent = Array(try stream.take { $0 == 0x20 })
        guard try stream.take(0x22) else { return String(utf8: indent + (try unquoted())) }
        var bytes: [UInt8] = []
        while true {
            bytes += try stream.take { $0 != 0x22 }
            guard bytes.count <= TextStream.longestPiece else {
                throw LimitError.entrySize.at(stream.place(line: line))
            }
            guard try stream.take(0x22) else { throw unclosedQuote(line: line) }
            guard try stream.take(0x22) else { break }
            bytes.append(0x22)
        }
        let tail = try unquoted()
        if tail.allSatisfy({ $0 == 0x20 }) { return String(utf8: bytes) }
        // Over several lines, a stray quote has more likely swallowed the rows between.
        guard stream.line == line else { throw unclosedQuote(line: line) }
        return "\"" + String(utf8: bytes) + "\"" + String(utf8: tail)
    }

    private func unquoted() throws -> ArraySlice<UInt8> {
        try stream.take { $0 != separator && $0 != 0x0A && $0 != 0x0D }
    }

    private func unclosedQuote(line: Int) -> any Error {
        ImportError.unclosedQuote.at(stream.place(line: line))
    }
}
