import DaybookModel
import DaybookSystem
import DaybookText

/// A table with one entry a row, as spreadsheets, Daylio and Daybook save it.
struct CSVReader: EntryReader {
    let format: ImportFormat = .csv
    private let file: InputFile
    private let layout: CSVLayout
    private let names: [String]
    private let isDaylio: Bool
    private let isOwnExport: Bool

    init(file: InputFile, layout: CSVLayout) {
        self.file = file
        self.layout = layout
        names = layout.columns.map(\.plainName)
        isDaylio = Set(names).isSuperset(of: ["weekday", "time", "mood", "activities"])
        isOwnExport = Set(names).isSuperset(of: ["uuid", "inlinetags"])
    }

    var formatName: String { isDaylio ? "Daylio CSV" : layout.separator == 0x09 ? "TSV" : "CSV" }

    func read(into run: ImportRun) throws {
        guard names.count <= Limits.columns else { throw LimitError.columns.at(file.name) }
        var sample = TableSample(name: "")
        let preview = try parser(for: file.text(encoding: run.options.encoding), notes: nil)
        while !sample.isFull, let cells = try preview.nextFilledRow()?.cells {
            if isEntry(cells) { sample.add(object(from: cells)) }
        }
        if sample.rows.isEmpty { run.notes.say(.noEntries(file: file.name)) }
        let mapper = try RecordMapper(sample: sample, source: file.name, run: run)
        try run.read([file]) { _, stream in
            let parser = try parser(for: stream, notes: run.notes)
            while let (cells, line) = try parser.nextFilledRow() {
                guard isEntry(cells) else { continue }
                try run.add(at: stream.place(line: line)) {
                    var record = try mapper.record(from: object(from: cells))
                    let surplus = cells.dropFirst(names.count).filter { !$0.isBlank }.map(\.withUnixLineEnds)
                    if !surplus.isEmpty {
                        run.notes.count(
                            .surplusCells, example: stream.place(line: line))
                        let pieces = (record.entry.body.isEmpty ? [] : [record.entry.body]) + surplus
                        record.entry.body = pieces.joined(separator: String(Unicode.Scalar(layout.separator))).trimmed
                    }
                    return record
                }
            }
        }
    }

    /// Stands at the first row of data.
    private func parser(for stream: TextStream, notes: ImportNotes?) throws -> CSVParser {
        let parser = CSVParser(stream: stream, separator: layout.separator)
        for index in 0..<layout.rowsBeforeData {
            if let text = try parser.nextRow()?.first(where: { !$0.isBlank }), index < layout.rowsBeforeData - 1 {
                notes?.count(.rowsAboveHeader, example: text.quoted)
            }
        }
        return parser
    }

    /// Tables that were pasted together repeat their header.
    private func isEntry(_ cells: [String]) -> Bool {
        cells.contains { !$0.isBlank } && !cells.lazy.map(\.trimmed).starts(with: layout.columns)
    }

    private func object(from cells: [String]) -> JSONObject {
        var texts = names.indices.map { $0 < cells.count ? text(of: cells[$0]) : "" }
        func take(_ name: String) -> String {
            guard let index = names.firstIndex(of: name) else { return "" }
            defer { texts[index] = "" }
            return texts[index]
        }
        var extra: [JSONObject.Member] = []
        if isDaylio {
            // These two are for display, though the oldest exports have no other date.
            let shown = take("date")
            _ = take("weekday")
            if !names.contains("fulldate") { extra.append(.init("date", .string(shown + " " + take("year")))) }
            extra.append(.init("activities", .strings(take("activities").parts(between: "|"))))
            if let note = names.firstIndex(of: "note") { texts[note] = DaylioNote.plainText(texts[note]) }
        } else if isOwnExport {
            // Even when empty, this column tells the mapper that the tags are exact.
            extra.append(.init("inline_tags", .strings(JSON.string(take("inlinetags")).tagNames ?? [])))
        } else if !names.contains("date") && ["year", "month", "day"].allSatisfy(names.contains) {
            extra.append(.init("date", .string([take("year"), take("month"), take("day")].joined(separator: " "))))
        }
        let members = zip(layout.columns, texts).map { JSONObject.Member($0, $1.isEmpty ? .null : .string($1)) }
        return JSONObject(members: members + extra)
    }

    private func text(of cell: String) -> String {
        isOwnExport ? FormulaGuard.removed(from: cell) : cell.withUnixLineEnds.trimmed
    }
}
