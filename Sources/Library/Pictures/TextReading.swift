import DaybookModel
import DaybookStore
import DaybookSystem

/// Reads the text in the pictures and PDFs that have not been read in the journal's languages. It saves as it goes, so
/// that a run which is stopped goes on where it was.
package struct TextReading {
    package struct Report: Equatable, Sendable {
        package var read: Int = 0
        /// Names of files. They are not tried again.
        package var unreadable: [String] = []
        /// What would let it read more files, or more languages.
        package var missingPackages: Set<String> = []
    }

    /// So many files are in memory at once, and are saved together.
    private static let batchSize: Int = 8

    private let journal: Journal
    private let reader: TextReader

    /// Throws unless Tesseract is installed.
    package init(_ journal: Journal, environment: [String: String]) throws {
        self.journal = journal
        reader = try TextReader(
            languageCodes: journal.settings.languageCodes(), decoders: Decoders(environment: environment))
    }

    /// Among these files, or else all of the journal's.
    package func unread(among files: [AttachedFile]? = nil) throws -> [AttachedFile] {
        let done = try journal.fileTexts.hashesRead(in: reader.languages)
        return try (files ?? journal.files.named().map(\.file)).filter { $0.isDecodable && !done.contains($0.hash) }
    }

    package func read(_ files: [AttachedFile], progress: (Double) -> Void) throws -> Report {
        var report = Report(missingPackages: Set(reader.missingPackages))
        for start in stride(from: 0, to: files.count, by: Self.batchSize) {
            progress(Double(start) / Double(files.count))
            var texts: [String: String] = [:]
            for (file, text) in try self.texts(in: files[start...].prefix(Self.batchSize), report: &report) {
                texts[file.hash] = text ?? ""
                if text == nil { report.unreadable.append(file.name) } else { report.read += 1 }
            }
            if !texts.isEmpty { try journal.fileTexts.save(texts, languages: reader.languages) }
        }
        return report
    }

    /// A file whose bytes or whose program may yet come is left for later.
    private func texts(in files: ArraySlice<AttachedFile>, report: inout Report) throws -> [(AttachedFile, String?)] {
        try WorkQueue<(AttachedFile, String?)>.run { add in
            for file in files where try journal.files.state(of: file) == .present {
                let loaded = try LoadedFile(file, in: journal)
                if let missing = loaded.flatMap(reader.missingProgram) {
                    report.missingPackages.insert(missing.debianPackage)
                } else {
                    add { [reader] _ in (file, try loaded.flatMap(reader.text(in:))) }
                }
            }
        }
    }
}
