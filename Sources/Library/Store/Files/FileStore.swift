import DaybookAttachments
import DaybookModel
import DaybookSystem
import DaybookText

/// Whether the journal has the bytes of a file that a version names.
package enum FileState: String, Sendable {
    case present
    /// They have not arrived yet.
    case waiting
    /// They were here, and are gone from the folder.
    case missing
    /// `check` found them changed.
    case damaged
}

/// A file, and an entry that has or once had it.
package struct NamedFile: Equatable, Sendable {
    package let entryID: Int
    package let file: AttachedFile
}

/// The bytes of a journal's attached files. They lie in a folder beside it, each once.
///
/// A file is on the disk before a version that names it is committed, and goes only when no version names it.
package struct FileStore {
    /// The setting that lists the names of files which are to go from the folder. They are noted in the transaction
    /// that gives them up, so that a kill leaves none behind, and no file is removed merely for being unknown.
    private static let leftoversKey: String = "files_to_remove"

    let journal: Journal

    package var folder: String { StoredFile.folder(ofJournalAt: journal.path) }

    /// What all versions name, in the trash and the history too. The same bytes come once.
    package func named() throws -> [NamedFile] {
        var named: [NamedFile] = []
        try journal.reading {
            try journal.fileTable.forEachVersionWithFiles { id, metadata in
                let files = AttachedFile.list(from: JSONObject(stored: metadata)[Entry.filesKey]) ?? []
                named += files.map { NamedFile(entryID: id, file: $0) }
            }
        }
        return named.distinct(by: \.file.hash)
    }

    package func state(of file: AttachedFile) throws -> FileState {
        try journal.reading {
            guard let stored = try journal.fileTable.file(file.hash) else { return .waiting }
            guard try FileSystem.status(of: folder + "/" + stored.diskName()) != nil else { return .missing }
            return try journal.fileTable.isDamaged(file.hash) ? .damaged : .present
        }
    }

    package func states(of files: [AttachedFile]) throws -> [AttachedFile: FileState] {
        Dictionary(try files.map { ($0, try state(of: $0)) }) { first, _ in first }
    }

    /// The hashes of all files that are present.
    package func presentHashes() throws -> Set<String> {
        let (all, damaged) = try journal.reading { (try journal.fileTable.all(), try journal.fileTable.damaged()) }
        let names = all.isEmpty ? [] : Set(try diskNames())
        return Set(try all.filter { try names.contains($0.diskName()) }.map(\.hash)).subtracting(damaged)
    }

    /// Its plain bytes, which are read with no lock held. They end in an error if they were changed.
    package func open(_ file: AttachedFile) throws -> Chunks {
        guard let stored = try journal.reading({ try journal.fileTable.file(file.hash) }) else {
            throw FileError.waiting(name: file.name)
        }
        return try stored.open(in: folder, name: file.name)
    }

    /// For files that `keep` is then given. If many may come again, `passingOverKnown` saves room.
    package func intake(passingOverKnown: Bool = false) throws -> FileIntake {
        let known = passingOverKnown ? try presentHashes() : []
        return FileIntake(forJournalAt: journal.path, isSealed: journal.keys.isEncrypted, known: known)
    }

    /// Runs `save`, which writes the versions that name the intake's files, and stores those in the same transaction.
    package func keep<Result>(_ intake: FileIntake?, with save: () throws -> Result) throws -> Result {
        guard let intake else { return try save() }
        try intake.sync()
        return try journal.write {
            let result = try save()
            try install(intake) { _ in true }
            return result
        }
    }

    /// Stores those of the intake's files that a version names.
    package func keepNamed(_ intake: FileIntake) throws {
        guard !intake.staged.isEmpty || !intake.passedOver.isEmpty else { return }
        try intake.sync()
        try journal.transaction { try install(intake, where: namedHashes().contains) }
    }

    /// Call it inside a write transaction, which may be tried again.
    private func install(_ intake: FileIntake, where isWanted: (String) -> Bool) throws {
        guard intake.isSealed == journal.keys.isEncrypted,
            try intake.passedOver.allSatisfy({ try journal.fileTable.file($0) != nil })
        else { throw FileError.journalChanged }
        let wanted = intake.staged.values.filter { isWanted($0.stored.hash) }
        guard !wanted.isEmpty else { return }
        let folder = try createFolder()
        var replaced: [StoredFile] = []
        for staged in wanted {
            // The new bytes were just read, and the old ones may have decayed.
            if let old = try journal.fileTable.file(staged.stored.hash), old != staged.stored { replaced.append(old) }
            try journal.fileTable.save(staged.stored)
            let path = try folder + "/" + staged.stored.diskName()
            if FileSystem.mayExist(staged.path) { try FileSystem.move(staged.path, to: path, isDurable: false) }
        }
        try noteLeftovers(replaced.map { try $0.diskName() })
        try File(reading: folder).sync()
    }

    func createFolder() throws -> String {
        let folder = folder
        guard FileSystem.status(of: folder) == nil else { return folder }
        try FileSystem.createFolder(folder)
        try File(reading: FileSystem.folder(of: folder)).sync()
        return folder
    }

    func diskNames() throws -> [String] {
        FileSystem.mayExist(folder) ? try FileSystem.names(in: folder).filter(StoredFile.isDiskName) : []
    }

    private func namedHashes() throws -> Set<String> {
        var hashes: Set<String> = []
        try journal.fileTable.forEachVersionWithFiles { hashes.formUnion(AttachedFile.hashes(in: $1)) }
        return hashes
    }
}

// MARK: Removing

extension FileStore {
    /// Gives up the files that no version names. Call it inside a write transaction, and `removeLeftovers` after that.
    func forgetUnnamed() throws {
        let all = try journal.fileTable.all()
        let named = all.isEmpty ? [] : try namedHashes()
        let unnamed = all.filter { !named.contains($0.hash) }
        for file in unnamed { try journal.fileTable.erase(file.hash) }
        try noteLeftovers(unnamed.map { try $0.diskName() })
    }

    func noteLeftovers(_ names: [String]) throws {
        guard !names.isEmpty else { return }
        try journal.settingsTable.set(Self.leftoversKey, to: (leftovers() + names).joined(separator: " "))
    }

    func removeLeftovers() throws {
        guard try !journal.reading(leftovers).isEmpty else { return }
        try journal.transaction {
            let folder = folder
            let isEncrypted = journal.keys.isEncrypted
            for name in try leftovers() where StoredFile.isDiskName(name) {
                // A plain file may have been attached again since. An encrypted one would have got a new name.
                guard try journal.fileTable.file(name)?.diskName() != name else { continue }
                let exposed = isEncrypted && AttachedFile.isHash(name) ? try? File(writing: folder + "/" + name) : nil
                try FileSystem.remove(folder + "/" + name)
                try? exposed?.overwriteIfUnlinked()
            }
            try? File(reading: folder).sync()
            try journal.settingsTable.set(Self.leftoversKey, to: nil)
        }
    }

    private func leftovers() throws -> [String] {
        try journal.settingsTable.value(of: Self.leftoversKey)?.split(separator: " ").map(String.init) ?? []
    }
}

extension Journal {
    package var files: FileStore { FileStore(journal: self) }
}
