import DaybookAttachments
import DaybookModel
import DaybookSystem
import DaybookText

/// Turns one kind of source into records. It keeps no state, since settling a date order reads the source twice.
protocol EntryReader {
    var format: ImportFormat { get }
    var formatName: String { get }
    func read(into run: ImportRun) throws
}

/// A file, folder, archive or pipe whose format is known.
package final class ImportSource {
    private let name: String
    private let reader: any EntryReader
    private let detector: Detector
    private let options: ImportOptions
    private var files: CarriedFiles?

    /// "-" is standard input. Throws for a format that Daybook does not read, naming it.
    package init(path: String, options: ImportOptions) throws {
        name = path == "-" ? File.standardInput.name : path
        detector = Detector(options: options)
        reader = try detector.reader(forPath: path)
        self.options = options
    }

    package var format: ImportFormat { reader.format }
    /// For the report, such as "Day One JSON".
    package var formatName: String { reader.formatName }

    /// Gives the intake the files that the entries refer to. Unless this is called first, records come without them.
    package func gatherFiles(into intake: FileIntake, progress: (Double) -> Void) throws {
        let files = CarriedFiles(detector.members, inFolder: detector.folder, intake: intake)
        self.files = files
        try files.gather(progress: progress) {
            let run = ImportRun(options: options, dates: newDateResolver(), progress: { _ in }, receive: { _ in })
            run.files = files
            try reader.read(into: run)
        }
    }

    /// Streams the records, and returns the remarks for the report, any warning first.
    ///
    /// `languages` are those whose word forms the journal knows. `progress` runs from 0 to 1. What `receive` throws
    /// passes unchanged.
    package func readRecords(
        languages: [Language], progress: (Double) -> Void, into receive: (ImportRecord) throws -> Void
    ) throws -> [ImportRemark] {
        let dates = newDateResolver()
        var survey = ImportSurvey()
        let remarks = try withoutActuallyEscaping(progress) { progress in
            try withoutActuallyEscaping(receive) { receive in
                let run = ImportRun(options: options, dates: dates, progress: progress, receive: receive)
                run.files = files
                run.didAdd = { record, _ in survey.add(record) }
                try reader.read(into: run)
                return run.remarks.all
            }
        }
        try detector.archives.forEach { try $0.verify() }
        progress(1)
        let isEmptyExport = survey.total == 0 && remarks.isEmpty && format.appReader != nil
        if isEmptyExport && options.format != nil { throw ImportError.notInFormat(format, source: name) }
        if isEmptyExport { return [.noEntries(file: name)] }
        survey.add(remarks)
        return survey.remarks(languages: languages, onDates: dates.remarks)
    }

    private func newDateResolver() -> DateResolver {
        DateResolver(order: options.dateOrder, thisYear: options.thisYear) { [reader, options] survey in
            try reader.read(into: ImportRun(options: options, dates: survey, progress: { _ in }, receive: { _ in }))
        }
    }
}
