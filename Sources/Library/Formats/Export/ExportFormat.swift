import DaybookModel
import DaybookSystem

/// Writes entries in one format. They arrive oldest first.
package protocol EntryWriter: AnyObject {
    func write(_ entry: Entry) throws
    /// Writes the ending and flushes.
    func finish() throws
}

/// The values of `export --format`.
package enum ExportFormat: String, CaseIterable, Sendable {
    case jsonl, markdown, jrnl, csv, html

    package var isFolder: Bool { self == .markdown }

    /// Throws for a format that needs a folder.
    package func writer(to output: BufferedOutput) throws -> any EntryWriter {
        switch self {
        case .jsonl: JSONLinesWriter(output: output)
        case .jrnl: JrnlWriter(output: output)
        case .csv: try CSVWriter(output: output)
        case .html: try HTMLWriter(output: output)
        case .markdown: throw Problem("A Markdown export is a folder.", next: "Name a new one with --output PATH.")
        }
    }

    /// For a format that `isFolder`. The folder must exist and be empty.
    package func writer(inFolder path: String) -> any EntryWriter {
        MarkdownWriter(folder: path)
    }
}
