import DaybookModel
import DaybookText

/// JSON whose keys are dates: {"2024-03-05": "Text"}, with a text, an object or a list of either for each.
struct DateKeyedReader: EntryReader {
    private struct Enough: Error {}

    let format: ImportFormat = .json
    let formatName: String = "JSON keyed by date"
    private let file: InputFile
    /// The key under which the dates stand. Nil if they are the file's own keys.
    private let container: String?

    /// Nil unless the file's first key is a date, or the first key of one of its objects is.
    init?(_ file: InputFile, options: ImportOptions) throws {
        let scanner = JSONScanner(
            stream: TextStream(bytes: try file.text(encoding: options.encoding).peek(Detector.headBytes)))
        var container: String?
        var isFound = false
        // The head may end anywhere, and a broken file is reported by the reader that takes it.
        try? scanner.eachMember { key in
            isFound = Self.isDate(key)
            let role = FieldRole.usual(for: key)?.role
            if isFound { throw Enough() }
            guard try scanner.peek() == "{", role != .metadata else {
                if try role == .date || scanner.peek() == "[" { throw Enough() }
                _ = try scanner.value()
                return
            }
            try scanner.eachMember { inner in
                isFound = Self.isDate(inner)
                if isFound { container = key }
                if isFound { throw Enough() }
                _ = try scanner.value()
            }
        }
        guard isFound else { return nil }
        self.file = file
        self.container = container
    }

    func read(into run: ImportRun) throws {
        var sample = TableSample(name: "")
        do {
            try eachRecord(in: file.text(encoding: run.options.encoding)) { record, _ in
                sample.add(record)
                if sample.isFull { throw Enough() }
            }
        } catch is Enough {}
        let mapper = try RecordMapper(sample: sample, source: file.name, run: run)
        try run.read([file]) { _, stream in
            try eachRecord(in: stream) { record, line in
                try run.add(at: stream.place(line: line)) { try mapper.record(from: record) }
            }
        }
    }

    private static func isDate(_ key: String) -> Bool { key.isDate && key.hasYear }

    private func eachRecord(in stream: TextStream, _ visit: (JSONObject, _ line: Int) throws -> Void) throws {
        let scanner = JSONScanner(stream: stream)
        func readDay(_ date: String) throws {
            let line = stream.line
            let value = try scanner.value()
            let isLines = value.array?.allSatisfy { $0.object == nil } ?? true
            for item in isLines ? [value] : value.array ?? [] where !item.isBlank && item != .array([]) {
                let fields = item.object ?? ["body": item]
                // A record's own date is at least as exact as its key.
                let hasOwnDate = fields["date"]?.string?.isDate == true
                let others = fields.members.filter { $0.key != "date" }
                try visit(hasOwnDate ? fields : JSONObject(members: [.init("date", .string(date))] + others), line)
            }
        }
        try scanner.eachMember { key in
            if container == nil {
                try readDay(key)
            } else if key == container {
                try scanner.eachMember(readDay)
            } else {
                _ = try scanner.value()
            }
        }
        try scanner.expectEnd()
    }
}
