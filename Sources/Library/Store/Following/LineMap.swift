import DaybookText

/// Where the lines of an entry stand in its file. Reading a note drops its front matter, its heading and an outline's
/// marks, so the two differ.
package struct LineMap: Equatable, Sendable {
    /// From `bodyLine` on, the body's lines follow one another in the file, each `indent` bytes further right.
    package struct Run: Equatable, Sendable {
        /// From 0.
        package let bodyLine: Int
        /// From 1.
        package let fileLine: Int
        package let indent: Int

        package init(bodyLine: Int, fileLine: Int, indent: Int) {
            self.bodyLine = bodyLine
            self.fileLine = fileLine
            self.indent = indent
        }
    }

    /// From 1: that of the title, or else the note's first.
    package let titleLine: Int
    /// In bytes.
    package let titleIndent: Int
    /// By rising `bodyLine`.
    package let runs: [Run]

    package init(titleLine: Int, titleIndent: Int, runs: [Run]) {
        self.titleLine = titleLine
        self.titleIndent = titleIndent
        self.runs = runs
    }

    /// All its numbers, parted by spaces.
    var stored: String {
        let numbers = [titleLine, titleIndent] + runs.flatMap { [$0.bodyLine, $0.fileLine, $0.indent] }
        return numbers.map(String.init).joined(separator: " ")
    }

    init(stored text: String) {
        let numbers = text.split(separator: " ").map { Int(Int32($0) ?? 0) }
        titleLine = numbers.first ?? 1
        titleIndent = numbers.dropFirst().first ?? 0
        runs = stride(from: 2, to: numbers.count - 2, by: 3).map {
            Run(bodyLine: numbers[$0], fileLine: numbers[$0 + 1], indent: numbers[$0 + 2])
        }
    }
}

/// The file that an entry follows, and the way from a place in the entry to a place in the file.
package struct NoteLocation: Equatable, Sendable {
    /// Both count from 1, the column in UTF-8 bytes.
    package struct Position: Equatable, Sendable {
        package let line: Int
        package let column: Int
    }

    package let path: String
    let lines: LineMap

    package func position(inTitleAt offset: Int = 0) -> Position {
        Position(line: lines.titleLine, column: lines.titleIndent + offset + 1)
    }

    package func position(in body: String, at offset: Int) -> Position {
        positions(in: body, at: [offset])[0]
    }

    /// For rising offsets in `body.utf8`. It passes over the body once.
    package func positions(in body: String, at offsets: [Int]) -> [Position] {
        var runs = lines.runs[...]
        var run = LineMap.Run(bodyLine: 0, fileLine: lines.titleLine, indent: 0)
        var line = 0
        var lineStart = 0
        var scanned = 0
        return body.withBytes { bytes in
            offsets.map { offset in
                while scanned < min(offset, bytes.count) {
                    scanned += 1
                    guard bytes[scanned - 1] == UInt8(ascii: "\n") else { continue }
                    line += 1
                    lineStart = scanned
                }
                while let next = runs.first, next.bodyLine <= line { run = runs.removeFirst() }
                return Position(
                    line: run.fileLine + line - run.bodyLine, column: max(run.indent + offset - lineStart, 0) + 1)
            }
        }
    }
}
