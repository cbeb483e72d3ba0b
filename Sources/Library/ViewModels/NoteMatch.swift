import DaybookSearch
import DaybookStore
import DaybookText

/// One match in a followed note, as an editor's list of locations takes it.
package struct NoteMatch: Equatable, Sendable {
    /// A whole note may be one line, and it would be repeated for each match.
    private static let mostBytesAround: Int = 500

    package let path: String
    package let position: NoteLocation.Position
    /// The line of the entry in which the match stands.
    package let text: String

    /// In the file's order. A note that was found by a filter, a tag or a field has one, at its start.
    package static func all(in row: ResultRow, at location: NoteLocation) -> [NoteMatch] {
        let entry = row.entry
        let inTitle = row.titleMatches.map {
            NoteMatch(path: location.path, position: location.position(inTitleAt: $0.lowerBound), text: entry.title)
        }
        var offsets = row.bodyMatches.map(\.lowerBound)
        if offsets.isEmpty && inTitle.isEmpty { offsets = [row.bestMatch ?? 0] }
        let inBody = zip(offsets, location.positions(in: entry.body, at: offsets)).map { offset, position in
            NoteMatch(path: location.path, position: position, text: line(of: entry.body, around: offset))
        }
        return inTitle + inBody
    }

    private static func line(of body: String, around offset: Int) -> String {
        body.withBytes { bytes in
            let newline = UInt8(ascii: "\n")
            var start = max(offset - mostBytesAround, 0)
            var end = min(offset + mostBytesAround, bytes.count)
            start = bytes[start..<offset].lastIndex(of: newline).map { $0 + 1 } ?? start
            end = bytes[offset..<end].firstIndex(of: newline) ?? end
            while start < end, UTF8.isContinuation(bytes[start]) { start += 1 }
            while end > start, end < bytes.count, UTF8.isContinuation(bytes[end]) { end -= 1 }
            return String(decoding: bytes[start..<end], as: UTF8.self)
        }
    }
}
