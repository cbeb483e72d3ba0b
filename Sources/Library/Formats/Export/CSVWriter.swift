import DaybookModel
import DaybookSystem
import DaybookText

/// One entry a row, for spreadsheets. No cell can be taken for a formula.
final class CSVWriter: EntryWriter {
    private static let columns: [String] = [
        "date", "title", "body", "tags", "starred", "metadata", "inline_tags", "modified", "uuid", "dated", "origin",
    ]

    private let output: BufferedOutput

    init(output: BufferedOutput) throws {
        self.output = output
        // Without the byte-order mark Excel does not read the file as UTF-8.
        try output.write("\u{FEFF}" + Self.columns.joined(separator: ",") + "\r\n")
    }

    func write(_ entry: Entry) throws {
        var fields = entry.json
        fields["metadata"] = .object(entry.storedMetadata)
        let cells = Self.columns.map {
            FormulaGuard.added(to: Self.text(of: fields[$0] ?? .null)).swapping("\"", for: "\"\"")
        }
        // Always in quotes, since a spreadsheet may also part cells at semicolons or tabs.
        try output.write("\"" + cells.joined(separator: "\",\"") + "\"\r\n")
    }

    func finish() throws {
        try output.flush()
    }

    private static func text(of value: JSON) -> String {
        guard let tags = value.array?.compactMap(\.string) else {
            return value.string ?? (value == .object([:]) || value == .null ? "" : value.text)
        }
        // As a plain list, unless that would read back as other tags.
        let list = tags.joined(separator: ", ")
        return tags.isEmpty || JSON.string(list).tagNames == tags ? list : value.text
    }
}
