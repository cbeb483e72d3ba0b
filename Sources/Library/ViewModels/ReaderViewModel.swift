import DaybookModel
import DaybookSearch
import DaybookStore
import Observation

/// One entry being read, and the match that the reader is at.
///
/// Its observed properties say `public` because the macro of Swift 6.0 cannot read `package`.
@Observable
package final class ReaderViewModel {
    /// A line of one of the entry's `Passages`, as the view has wrapped it.
    package struct Place: Comparable, Sendable {
        package static let start: Place = Place(passage: 0, line: 0)

        package var passage: Int
        package var line: Int

        package init(passage: Int, line: Int) {
            self.passage = passage
            self.line = line
        }

        package static func < (left: Place, right: Place) -> Bool {
            (left.passage, left.line) < (right.passage, right.line)
        }
    }

    public private(set) var row: ResultRow
    /// Nil unless the entry is a followed note.
    package let notePath: String?
    /// A preview has none, since it is made for every key.
    public internal(set) var backlinks: Backlinks = Backlinks()
    /// As they were when the entry was opened.
    package let fileStates: [AttachedFile: FileState]
    /// From zero, counting those in the title first.
    public private(set) var match: Int = 0
    /// Where the reader has scrolled to. While it is nil the match stays in view, whatever the size of the view.
    public var place: Place?

    package init(_ row: ResultRow, notePath: String? = nil, fileStates: [AttachedFile: FileState] = [:]) {
        self.fileStates = fileStates
        self.row = row
        self.notePath = notePath
    }

    package var matchCount: Int { row.titleMatches.count + row.bodyMatches.count }

    /// The current match in `body.utf8`. Nil if it is in the title or there is none.
    package var bodyMatch: Range<Int>? {
        row.bodyMatches.indices.contains(match - row.titleMatches.count)
            ? row.bodyMatches[match - row.titleMatches.count] : nil
    }

    /// After the last match comes the first.
    package func jump(forward: Bool) {
        guard matchCount > 0 else { return }
        match = (match + (forward ? 1 : matchCount - 1)) % matchCount
        place = nil
    }

    /// The entry has changed, and reading goes on where it was.
    func replace(with changed: ResultRow) {
        row = changed
        match = max(min(match, matchCount - 1), 0)
    }
}
