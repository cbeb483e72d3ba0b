import DaybookModel
import DaybookSearch
import DaybookStore

/// The numbered list of an entry's attached files.
package struct FilesView {
    package static let advice: String = "To see pictures here, install chafa."

    private let states: [AttachedFile: FileState]
    /// The lines of the pictures that are drawn above their names, by hash.
    private let pictures: [String: [StyledText]]

    package init(states: [AttachedFile: FileState] = [:], pictures: [String: [StyledText]] = [:]) {
        self.states = states
        self.pictures = pictures
    }

    /// "[2]  ticket.png  12 kB  waiting".
    package func caption(of file: AttachedFile, number: Int, matches: [Range<Int>] = []) -> StyledText {
        let state = states[file].flatMap { $0 == .present ? nil : StyledText($0.rawValue, .notice) } ?? ""
        let size = StyledText(file.bytes < 1000 ? file.bytes.counting("byte") : file.bytes.asFileSize, .faint)
        let name = StyledText(file.name, matches: matches).onOneLine
        return StyledText(joining: [StyledText("[\(number)]", .id), name, size, state], with: "  ")
    }

    /// Under a file stands the piece of its text in which the query's words were found.
    func lines(of row: ResultRow, layout: Layout) -> [StyledText] {
        var lines: [StyledText] = []
        for (number, file) in zip(1..., row.entry.files) {
            let picture = pictures[file.hash] ?? []
            if number == 1 || !picture.isEmpty { lines += [""] + picture }
            let inName = row.fieldMatches.first { $0.fileNumber == nil && $0.value == file.name }
            lines += layout.paragraph(caption(of: file, number: number, matches: inName?.matches ?? []))
            for found in row.fieldMatches where found.fileNumber == number {
                lines += layout.paragraph(StyledText(found.value, matches: found.matches).onOneLine, indent: 5)
            }
        }
        return lines
    }
}
