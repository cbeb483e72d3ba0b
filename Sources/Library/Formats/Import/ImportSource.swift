import DaybookModel
import DaybookSystem

/// Turns one kind of source into records. It keeps no state, since settling a date order reads the source twice.
protocol EntryReader {
    var format: ImportFormat { get }
    var formatName: String { get }
    func read(into run: ImportRun) throws
}

/// A file, folder, archive or pipe whose format is known.
package final class ImportSource {
    private let reader: any EntryReader
    private let options: ImportOptions

    /// "-" is standard input. Throws for a format that Daybook does not read, naming it.
    package init(path: String, options: ImportOptions) throws {
        reader = try Detector(options: options).reader(forPath: path)
        self.options = options
    }

    package var format: ImportFormat { reader.format }
    /// For the report, such as "Day One JSON".
    package var formatName: String { reader.formatName }

    /// Streams the records, and returns notes for the report.
    ///
    /// `progress` runs from 0 to 1; for a pipe it stays at 0 until the end. What `receive` throws passes unchanged.
    package func read(progress: (Double) -> Void, into receive: (ImportRecord) throws -> Void) throws -> [String] {
        try withoutActuallyEscaping(progress) { progress in
            try withoutActuallyEscaping(receive) { receive in
                let dates = DateResolver(order: options.dateOrder, thisYear: options.thisYear) {
                    [reader, options] survey in
                    try reader.read(into: ImportRun(options: options, dates: survey, progress: { _ in }) { _ in })
                }
                let run = ImportRun(options: options, dates: dates, progress: progress, receive: receive)
                try reader.read(into: run)
                progress(1)
                return run.notes.lines + dates.notes
            }
        }
    }
}
