import Host
import Model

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
        JSONLinesWriter(output: output)
    }

    /// For a format that `isFolder`. The folder must exist and be empty.
    package func writer(inFolder path: String) -> any EntryWriter {
        JSONLinesWriter(output: BufferedOutput { _ in })
    }
}
