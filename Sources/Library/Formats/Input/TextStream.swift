import DaybookModel
import DaybookSystem
import DaybookText

/// UTF-8 that is read forward, with the line number kept. Only the piece being looked at is in memory.
final class TextStream {
    /// The largest entry, with room for its date and tags.
    static let longestPiece: Int = Limits.entryBytes + 1 << 20

    let name: String
    /// Of the next byte, from 1.
    private(set) var line: Int = 1
    private let chunks: Chunks
    private var buffer: [UInt8] = []
    private var position: Int = 0
    private var hasEnded: Bool = false

    init(name: String, chunks: @escaping Chunks) {
        self.name = name
        self.chunks = chunks
    }

    convenience init(name: String = "", bytes: some Sequence<UInt8>, line: Int = 1) {
        self.init(name: name) { [] }
        buffer = Array(bytes)
        self.line = line
    }

    func place(line: Int) -> String { "\(name), line \(line)" }

    /// The next `count` bytes, or as many as are left.
    func peek(_ count: Int) throws -> ArraySlice<UInt8> {
        while buffer.count - position < count, try fill() {}
        return buffer[position...].prefix(count)
    }

    func peekByte() throws -> UInt8? {
        try position < buffer.count || fill() ? buffer[position] : nil
    }

    /// Takes bytes for as long as `belongs` holds. Throws, naming the line, rather than take more than `limit`.
    func take(limit: Int = longestPiece, while belongs: (UInt8) -> Bool) throws -> ArraySlice<UInt8> {
        let count = try distance(limit: limit) { bytes, start in bytes[start...].firstIndex { !belongs($0) } }
        let piece = buffer[position..<position + count]
        var previous: UInt8 = 0
        var lines = 0
        for byte in piece {
            if byte == 0x0D || (byte == 0x0A && previous != 0x0D) { lines += 1 }
            previous = byte
        }
        line += lines
        position += count
        return piece
    }

    /// The next bytes, at most `count` of them. Lines are not counted.
    func takeChunk(upTo count: Int) throws -> [UInt8] {
        let chunk = Array(try peek(count))
        position += chunk.count
        return chunk
    }

    /// Takes `sign` if it comes next. It must not be a line end.
    func take(_ sign: UInt8) throws -> Bool {
        guard try peekByte() == sign else { return false }
        position += 1
        return true
    }

    /// The next line without its end, which may be LF, CR LF or CR.
    func nextLineBytes(limit: Int = longestPiece) throws -> ArraySlice<UInt8>? {
        guard try peekByte() != nil else { return nil }
        let count = try distance(limit: limit) { bytes, start in
            bytes.firstIndex(of: 0x0A, or: 0x0D, from: start)
        }
        let ending = try peek(count + 2).dropFirst(count).starts(with: [0x0D, 0x0A]) ? 2 : 1
        defer {
            position = min(position + count + ending, buffer.count)
            line += 1
        }
        return buffer[position..<position + count]
    }

    /// Passes over a run of line ends, and counts them. Taken one by one, millions of them would cost seconds.
    @discardableResult
    func skipLineEnds() throws -> Int {
        var count = 0
        var previous: UInt8 = 0
        while let next = try peekByte(), next == 0x0A || next == 0x0D {
            position += buffer.withUnsafeBufferPointer { [position] bytes in
                var offset = position
                while offset < bytes.count, case let byte = bytes[offset], byte == 0x0A || byte == 0x0D {
                    if byte == 0x0D || previous != 0x0D { count += 1 }
                    previous = byte
                    offset += 1
                }
                return offset - position
            }
        }
        line += count
        return count
    }

    func nextLine() throws -> String? {
        try nextLineBytes().map { String(utf8: $0) }
    }

    /// All that is left, with its line ends as they are.
    func rest() throws -> String {
        String(utf8: try take { _ in true })
    }

    /// How far it is to the byte that `find` stops at, or to the end. `find` sees each byte once.
    private func distance(limit: Int, find: (UnsafeBufferPointer<UInt8>, _ from: Int) -> Int?) throws -> Int {
        var count = 0
        while true {
            let found = buffer.withUnsafeBufferPointer { [position] in find($0, position + count) }
            count = (found ?? buffer.count) - position
            guard count <= limit else { throw LimitError.entrySize.at(place(line: line)) }
            if try found != nil || !fill() { return count }
        }
    }

    private func fill() throws -> Bool {
        let more = hasEnded ? [] : try chunks()
        hasEnded = more.isEmpty
        guard !hasEnded else { return false }
        buffer.removeFirst(position)
        buffer += more
        position = 0
        return true
    }
}

/// The lines of one entry, gathered up to the limit on its size.
struct LineBuffer {
    private(set) var lines: String = ""

    var text: String { lines.withoutBlankEdges }

    mutating func append(_ line: String, at place: @autoclosure () -> String) throws {
        guard lines.utf8.count + line.utf8.count <= TextStream.longestPiece else {
            throw LimitError.entrySize.at(place())
        }
        lines += line
        lines += "\n"
    }

    mutating func appendEmptyLines(_ count: Int, at place: @autoclosure () -> String) throws {
        guard count > 0 else { return }
        try append(String(repeating: "\n", count: min(count - 1, TextStream.longestPiece + 1)), at: place())
    }
}
