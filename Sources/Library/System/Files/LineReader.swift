/// Reads a file or a pipe a line at a time, as the lines arrive.
package struct LineReader {
    private let file: File
    private let limit: Int

    /// `limit` is the most bytes that a line may have.
    package init(_ file: File, limit: Int) {
        self.file = file
        self.limit = limit
    }

    /// Gives each line without its newline, or nil in place of one that is too long.
    package func forEachLine(_ body: ([UInt8]?) throws -> Void) throws {
        var line: [UInt8]? = []
        while case let chunk = try file.read(upTo: 1 << 16), !chunk.isEmpty {
            let pieces = chunk.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            for (index, piece) in pieces.enumerated() {
                if index > 0 {
                    try body(line)
                    line = []
                }
                line?.append(contentsOf: piece)
                if let count = line?.count, count > limit { line = nil }
            }
        }
        if line != [] { try body(line) }
    }
}
