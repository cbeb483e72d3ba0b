import DaybookAttachments
import DaybookEncryption
import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

/// How far a long job has come: what it is doing, and a fraction of that.
package typealias ProgressHandler = (_ activity: String, _ fraction: Double) -> Void

package struct ImportReport {
    package struct Source {
        package let path: String
        package let format: String
        /// What was chosen, doubted or left behind.
        package var remarks: [ImportRemark] = []
        /// It was left out, since the journal keeps in step with it anyway.
        package var isFollowed: Bool = false

        package init(path: String, format: String, remarks: [ImportRemark] = []) {
            self.path = path
            self.format = format
            self.remarks = remarks
        }
    }

    package let sources: [Source]
    package let tally: ImportTally
    package let isDryRun: Bool

    package init(sources: [Source], tally: ImportTally, isDryRun: Bool) {
        self.sources = sources
        self.tally = tally
        self.isDryRun = isDryRun
    }
}

/// Brings files into a journal: all of them, or none.
package struct ImportJob {
    private struct Input {
        let path: String
        let source: ImportSource

        var place: String { path == "-" ? path : FileSystem.resolved(path) }
    }

    private struct Batch: Sendable {
        static let fullBytes: Int = 1 << 19

        var records: [ImportRecord] = []
        var bytes: Int = 0
        var fraction: Double = 0
        var remarks: [ImportRemark] = []
    }

    private let inputs: [Input]
    private let options: ImportOptions
    private let tags: [String]
    /// Whether attached files come too.
    package var bringsFiles: Bool = true

    /// Recognises every source, and reads a pipe to its end, before the journal is touched.
    /// Every entry of the sources gets `tags`.
    package init(paths: [String], options: ImportOptions, tags: [String] = []) throws {
        inputs = try paths.map { Input(path: $0, source: try ImportSource(path: $0, options: options)) }
        self.options = options
        self.tags = tags.map(Tags.cleaned)
    }

    package var mergesAJournal: Bool { inputs.contains { $0.source.format == .daybook } }

    package func run(
        intoJournalAt path: String, configuration: Journal.Configuration, isDryRun: Bool,
        progress: ProgressHandler = { _, _ in }
    ) throws -> ImportReport {
        try Self.withJournal(
            at: path, configuration: configuration, isDryRun: isDryRun, environment: options.environment
        ) {
            try run(into: $0, isDryRun: isDryRun, progress: progress)
        }
    }

    /// Creates the journal if need be. A dry run must not, so it rehearses a missing one in a scratch folder.
    package static func withJournal<Result>(
        at path: String, configuration: Journal.Configuration, isDryRun: Bool, environment: [String: String],
        _ body: (Journal) throws -> Result
    ) throws -> Result {
        let needsScratch = isDryRun && !FileSystem.mayExist(path)
        let temporary = UserFolders(environment: environment).temporary
        // In memory if it can be, since the source may be encrypted.
        let parent = needsScratch ? MemoryFolder.parent(environment: environment) ?? temporary : nil
        let scratch = try parent.map { try TemporaryFolder(prefix: $0 + "/daybook-") }
        defer { scratch?.remove() }
        let journal = try Journal(
            path: scratch.map { $0.path + "/journal.db" } ?? path, opening: .creatingIfNeeded,
            configuration: configuration)
        return try body(journal)
    }

    package func run(into journal: Journal, isDryRun: Bool, progress: ProgressHandler = { _, _ in }) throws
        -> ImportReport
    {
        let followed = try journal.following.folders()
        let languages = try journal.settings.languages()
        // Whatever may wait for another program or for a passphrase comes before the lock.
        let others = try inputs.map { $0.source.format == .daybook ? try hold($0.path, toMergeInto: journal) : nil }
        let sources = inputs.map { unfollowedPart(of: $0, followed: followed) }
        let intake = isDryRun ? FileIntake() : try journal.files.intake(passingOverKnown: true)
        var reports = inputs.map { ImportReport.Source(path: $0.path, format: $0.source.formatName) }
        for index in inputs.indices where bringsFiles {
            let copying = { progress("Copying files", $0) }
            if let other = others[index], !isDryRun {
                let unread = try other.files.copy(into: intake, but: journal.files.presentHashes(), progress: copying)
                reports[index].remarks =
                    unread.isEmpty
                    ? [] : [.tally(.unreadableFiles, count: unread.count, examples: Array(unread.prefix(3)))]
            } else {
                try sources[index]?.gatherFiles(into: intake, progress: copying)
            }
        }
        try intake.sync()
        let indexing = { progress("Indexing", $0) }
        let tally = try journal.importing(isDryRun: isDryRun, isUndoable: true, tags: tags, indexing: indexing) {
            importer in
            for (index, input) in inputs.enumerated() {
                try importer.startNextSource(path: input.place, format: input.source.formatName)
                if let other = others[index] {
                    try importer.merge(other) { progress("Merging", $0) }
                    try other.endMergeHold()
                } else if let source = sources[index] {
                    reports[index].remarks = try read(source, languages: languages, into: importer, progress: progress)
                } else {
                    reports[index].isFollowed = true
                }
            }
            if !isDryRun { try importer.keepFiles(of: intake) }
        }
        return ImportReport(sources: reports, tally: tally, isDryRun: isDryRun)
    }

    /// Nil if the journal follows all the notes of the input.
    private func unfollowedPart(of input: Input, followed: [FollowedFolder]) -> ImportSource? {
        let place = input.place
        guard [.markdown, .jrnl].contains(input.source.format) else { return input.source }
        guard !followed.contains(where: { $0.holds(place) }) else { return nil }
        var options = options
        options.skippedPaths = followed.map(\.path).filter { $0.utf8.starts(with: (place + "/").utf8) }
        // The whole was recognised, so a part is refused only for having no notes.
        return options.skippedPaths.isEmpty ? input.source : try? ImportSource(path: input.path, options: options)
    }

    private func hold(_ path: String, toMergeInto journal: Journal) throws -> Journal {
        guard FileSystem.status(of: path)?.identity != FileSystem.status(of: journal.path)?.identity else {
            throw JournalError.mergeWithItself(path: path)
        }
        let other = try Journal(path: path, opening: .readOnly, configuration: journal.configuration.forMergeSource)
        try other.holdForMerge()
        return other
    }

    /// Parses on a second thread while this one writes.
    private func read(_ source: ImportSource, languages: [Language], into importer: Importer, progress: ProgressHandler)
        throws -> [ImportRemark]
    {
        var remarks: [ImportRemark] = []
        // From here on only the second thread touches it.
        nonisolated(unsafe) let source = source
        try Pipeline<Batch>.run { send in
            var batch = Batch()
            var fraction = 0.0
            let remarks = try source.readRecords(languages: languages, progress: { fraction = $0 }) { record in
                batch.records.append(record)
                batch.bytes += record.entry.body.utf8.count + Entry.bytesBesideBody
                guard batch.bytes >= Batch.fullBytes else { return }
                batch.fraction = fraction
                try send(batch)
                batch = Batch()
            }
            try send(Batch(records: batch.records, fraction: 1, remarks: remarks))
        } consume: { batch in
            try batch.records.forEach(importer.receive)
            remarks += batch.remarks
            progress("Reading", batch.fraction)
        }
        return remarks
    }
}
