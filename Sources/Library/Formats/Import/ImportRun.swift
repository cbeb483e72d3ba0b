import DaybookAttachments
import DaybookModel
import DaybookSystem

/// One pass over a source: where a reader gets its text and leaves its records and remarks.
final class ImportRun {
    let options: ImportOptions
    let dates: DateResolver
    let remarks: RemarkLog = RemarkLog()
    /// Bytes or rows, as the reader counts them.
    var totalWork: Int = 0
    /// Hears of each record with the line at which it starts.
    var didAdd: ((ImportRecord, _ line: Int) -> Void)?
    /// That of the note that is being read. A record with a uuid is from an export, and has its own.
    var origin: Origin = Origin()
    /// Nil if attached files are left behind.
    var files: CarriedFiles?
    /// Those of the record that is being made.
    var pendingFiles: [ReceivedFile] = []
    /// The note that is being read, if its records take the files that they link to.
    var linkingNote: InputFile?
    private var workDone: Int = 0
    private let progress: (Double) -> Void
    private let receive: (ImportRecord) throws -> Void

    init(
        options: ImportOptions, dates: DateResolver, progress: @escaping (Double) -> Void,
        receive: @escaping (ImportRecord) throws -> Void
    ) {
        self.options = options
        self.dates = dates
        self.progress = progress
        self.receive = receive
    }

    func advance(by work: Int) {
        workDone += work
        progress(totalWork > 0 ? min(1, Double(workDone) / Double(totalWork)) : 0)
    }

    /// Hands over the text of each file in turn, reporting progress as it is read.
    func read(_ files: [InputFile], with body: (InputFile, TextStream) throws -> Void) throws {
        totalWork = files.reduce(0) { $0 + $1.size }
        for file in files {
            if file.hasDoubtfulName { remarks.count(.namesNotUTF8, example: file.path.withoutRawBytes) }
            try body(file, file.text(encoding: options.encoding, didRead: advance))
        }
    }

    /// Checks the record that `make` returns and passes it on. A problem with it is reported at `place`.
    func add(at place: @autoclosure () -> String, line: Int = 1, _ make: () throws -> ImportRecord?) throws {
        let record: ImportRecord? = try locatingErrors(at: place()) {
            defer { pendingFiles = [] }
            guard var record = try make() else { return nil }
            try check(record.entry)
            if files == nil { record.entry.files = [] }
            if let linkingNote { try attachLinkedFiles(of: record.entry, in: linkingNote) }
            givePendingFiles(to: &record)
            return record
        }
        guard var record else { return }
        if !record.hasUUID {
            (record.entry.origin.path, record.entry.origin.isExcluded) = (origin.path, origin.isExcluded)
        }
        if record.isDatedByFile { record.entry.origin.standInDate = record.entry.date }
        didAdd?(record, line)
        try receive(record)
    }

    private func check(_ entry: Entry) throws {
        guard entry.date.isInCalendar else {
            throw ImportError.dateOutsideCalendar
        }
        let metadata = JSON.object(entry.metadata)
        guard entry.title.utf8.count + entry.body.utf8.count <= Limits.entryBytes,
            entry.tags.reduce(metadata.approximateBytes, { $0 + $1.utf8.count }) <= Limits.entryBytes
        else { throw LimitError.entrySize }
        // An export wraps the metadata in one more level, and must still read back.
        guard metadata.depth < Limits.nestingDepth else { throw LimitError.nesting }
    }
}

/// Puts `place` in front of any problem that `body` throws.
func locatingErrors<Result>(at place: @autoclosure () -> String, _ body: () throws -> Result) throws -> Result {
    do {
        return try body()
    } catch let problem {
        throw problem.at(place())
    }
}
