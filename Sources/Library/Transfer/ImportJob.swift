import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem

/// How far a long job has come: what it is doing, and a fraction of that.
package typealias ProgressHandler = (_ activity: String, _ fraction: Double) -> Void

package struct ImportReport {
    package struct Source {
        package let path: String
        package let format: String
        /// What was chosen, doubted or left behind.
        package let notes: [String]
    }

    package let sources: [Source]
    package let tally: ImportTally
    package let isDryRun: Bool
}

/// Brings files into a journal: all of them, or none.
package struct ImportJob {
    private struct Batch {
        var records: [ImportRecord] = []
        var fraction: Double = 0
        var notes: [String] = []
    }

    private let sources: [(path: String, source: ImportSource)]

    /// Recognises every source before the journal is touched.
    package init(paths: [String], options: ImportOptions) throws {
        sources = try paths.map { ($0, try ImportSource(path: $0, options: options)) }
    }

    package func run(into journal: Journal, isDryRun: Bool, progress: ProgressHandler = { _, _ in }) throws
        -> ImportReport
    {
        var reports: [ImportReport.Source] = []
        let tally = try journal.importing(isDryRun: isDryRun, indexing: { progress("Indexing", $0) }) { importer in
            for (path, source) in sources {
                try importer.startNextSource()
                var notes: [String] = []
                if source.format == .daybook {
                    try importer.merge(other(at: path, than: journal)) { progress("Merging", $0) }
                } else {
                    notes = try read(source, into: importer, progress: progress)
                }
                reports.append(ImportReport.Source(path: path, format: source.formatName, notes: notes))
            }
        }
        return ImportReport(sources: reports, tally: tally, isDryRun: isDryRun)
    }

    private func other(at path: String, than journal: Journal) throws -> Journal {
        guard FileSystem.status(of: path)?.identity != FileSystem.status(of: journal.path)?.identity else {
            throw Problem(
                "\(path) is the journal itself.",
                next: "Name the other journal, or choose the one to fill with --journal.")
        }
        return try Journal(path: path, opening: .readOnly, clock: journal.clock)
    }

    /// Parses on a second thread while this one writes.
    private func read(_ source: ImportSource, into importer: Importer, progress: ProgressHandler) throws -> [String] {
        var notes: [String] = []
        try Pipeline<Batch>.run { send in
            var (batch, size, fraction) = (Batch(), 0, 0.0)
            let notes = try source.read(progress: { fraction = $0 }) { record in
                batch.records.append(record)
                size += record.entry.body.utf8.count + 500
                guard size >= 1 << 19 else { return }
                batch.fraction = fraction
                try send(batch)
                (batch, size) = (Batch(), 0)
            }
            try send(Batch(records: batch.records, fraction: 1, notes: notes))
        } consume: { batch in
            try batch.records.forEach(importer.receive)
            notes += batch.notes
            progress("Reading", batch.fraction)
        }
        return notes
    }
}
