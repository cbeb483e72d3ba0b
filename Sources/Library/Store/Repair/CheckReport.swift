import DaybookSystem

/// Something wrong with a journal's file, as `check` finds it.
package enum FileFault: Fact, Equatable {
    case cannotOpen
    case missingTable(String)
    case damagedTable(String)
    case unreadableEntries
    case damagedOtherPages
    case missingTrigger
    case unreadableIndex
    case oversizedEntry(id: Int)
    case missingFiles([NamedFile], folder: String)
    case damagedFiles([NamedFile])

    package var kind: ErrorKind { .damaged }
}

/// What `check` found.
package struct CheckReport: Sendable {
    /// Damage that may reach the entries.
    package var fileFaults: [FileFault] = []
    /// Damage that `reindex` mends.
    package var indexFaults: [any Fact] = []
    /// Entries that another program has taken past a limit, and attached files that are missing or damaged.
    package var entryFaults: [FileFault] = []
    package var files: FileSurvey = FileSurvey()
    package var entries: Int = 0
    package var trashed: Int = 0
    package var versions: Int = 0
    package var words: Int = 0
    package var fingerprint: String = ""
    package var fileBytes: Int = 0
    package var freeBytes: Int = 0

    /// The gravest first.
    package var faults: [any Fact] { fileFaults as [any Fact] + indexFaults + entryFaults }
    package var isUndamaged: Bool { fileFaults.isEmpty && indexFaults.isEmpty }
    package var isSound: Bool { faults.isEmpty }
}

extension CheckReport {
    /// A journal too damaged to open is a finding too, not a failure of the check.
    package init(opening open: () throws -> Journal, progress: (Double) -> Void) throws {
        do {
            let journal = try open()
            self = try journal.repair.check(progress: progress)
            guard fileFaults.isEmpty else { return }
            files = try journal.files.verify(progress: progress)
            if !files.missing.isEmpty { entryFaults.append(.missingFiles(files.missing, folder: journal.files.folder)) }
            if !files.damaged.isEmpty { entryFaults.append(.damagedFiles(files.damaged)) }
        } catch let error where error.kind == .damaged {
            self.init(fileFaults: [.cannotOpen])
        }
    }
}
