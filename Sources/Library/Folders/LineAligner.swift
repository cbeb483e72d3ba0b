import DaybookModel
import DaybookStore
import DaybookText

/// Finds an entry's lines in the file that it was read from.
struct LineAligner {
    /// How many lines reading may have dropped in a row, such as an outline's properties.
    private static let mostDropped: Int = 64

    private let lines: [ArraySlice<UInt8>]

    init(fileText: String) {
        lines = Self.lines(of: fileText, endingAtReturn: true)
    }

    /// `firstLine` counts from 1.
    func map(of entry: Entry, firstLine: Int) -> LineMap {
        var next = min(max(firstLine - 1, 0), lines.count)
        let body = Self.lines(of: entry.body, endingAtReturn: false)
        let title = place(ofTitle: Array(entry.title.utf8)[...], from: next)
        if let title, title.line >= next, let first = body.first {
            // The body may go on in the title's line. Otherwise a body that begins with the title's words starts below.
            let rest = lines[title.line].dropFirst(title.indent + entry.title.utf8.count)
            if Self.offset(of: first, in: rest) == nil && lines[title.line] != first { next = title.line + 1 }
        }
        var runs: [LineMap.Run] = []
        for (number, text) in body.enumerated() {
            guard text.contains(where: { $0 > 0x20 }) else { continue }
            let found = place(of: text, from: next) ?? Place(line: firstFilledLine(from: next), indent: 0)
            next = found.line + 1
            let run = LineMap.Run(bodyLine: number, fileLine: found.line + 1, indent: found.indent)
            if runs.last?.isContinued(by: run) != true { runs.append(run) }
        }
        return LineMap(titleLine: title.map { $0.line + 1 } ?? firstLine, titleIndent: title?.indent ?? 0, runs: runs)
    }

    private struct Place {
        /// From 0.
        let line: Int
        let indent: Int
    }

    /// A heading, or else a field of the front matter. A title that is the file's name is on no line.
    private func place(ofTitle title: ArraySlice<UInt8>, from start: Int) -> Place? {
        guard !title.isEmpty else { return nil }
        let frontMatter = (0..<min(start, Self.mostDropped)).filter { lines[$0].starts(with: "title".utf8) }
        for line in [firstFilledLine(from: start)] + frontMatter where line < lines.count {
            if let indent = Self.offset(of: title, in: lines[line]) { return Place(line: line, indent: indent) }
        }
        return nil
    }

    /// The next line that is the text, or ends in it after marks that reading has dropped.
    private func place(of text: ArraySlice<UInt8>, from start: Int) -> Place? {
        let words = text.drop { $0 <= 0x20 }
        for line in start..<max(start, min(start + Self.mostDropped, lines.count)) {
            if lines[line] == text { return Place(line: line, indent: 0) }
            guard let offset = Self.offset(of: words, in: lines[line]) else { continue }
            guard lines[line].dropFirst(offset + words.count).allSatisfy({ $0 <= 0x20 }) else { continue }
            return Place(line: line, indent: offset - (text.count - words.count))
        }
        return nil
    }

    private func firstFilledLine(from start: Int) -> Int {
        lines.indices.dropFirst(start).first { lines[$0].contains { $0 > 0x20 } } ?? start
    }

    /// Of the last place where it stands. Only a line's last few hundred starts are tried, which bounds the cost.
    private static func offset(of text: ArraySlice<UInt8>, in line: ArraySlice<UInt8>) -> Int? {
        guard !text.isEmpty, line.count >= text.count else { return nil }
        return (0...line.count - text.count).reversed().prefix(512).first { line.dropFirst($0).starts(with: text) }
    }

    private static func lines(of text: String, endingAtReturn: Bool) -> [ArraySlice<UInt8>] {
        let bytes = Array(text.utf8)
        let newline = UInt8(ascii: "\n")
        let carriageReturn = UInt8(ascii: "\r")
        let end = endingAtReturn && !bytes.contains(newline) ? carriageReturn : newline
        return bytes.split(separator: end, omittingEmptySubsequences: false).map {
            $0.last == carriageReturn ? $0.dropLast() : $0
        }
    }
}

extension LineMap.Run {
    fileprivate func isContinued(by other: LineMap.Run) -> Bool {
        other.indent == indent && other.fileLine - fileLine == other.bodyLine - bodyLine
    }
}
