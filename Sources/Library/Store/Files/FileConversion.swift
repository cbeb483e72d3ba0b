import DaybookAttachments
import DaybookModel
import DaybookSystem

/// Takes a journal's files with it when it is encrypted or decrypted. A new passphrase leaves them as they are.
struct FileConversion {
    private let folder: String
    private let intake: FileIntake
    /// Each file in its old form, with its new one and the path at which that waits.
    private var pairs: [(old: StoredFile, new: StoredFile, path: String)] = []

    /// Before the journal is locked. Plain copies that a kill leaves beside it then go when it is next unlocked.
    static func prepareToDecrypt(_ journal: Journal) throws {
        let hashes = try journal.reading(journal.fileTable.all).map(\.hash)
        if !hashes.isEmpty { try journal.transaction { try journal.files.noteLeftovers(hashes) } }
    }

    /// Writes the copies.
    init(_ store: FileStore, sealing: Bool, progress: (Double) -> Void) throws {
        let folder = store.folder
        let intake = FileIntake(forJournalAt: store.journal.path, isSealed: sealing)
        (self.folder, self.intake) = (folder, intake)
        // Going by the folder leaves no file in the clear that the table has lost.
        let files =
            try sealing
            ? store.diskNames().filter(AttachedFile.isHash).map { StoredFile(hash: $0, bytes: 0, key: nil) }
            : store.journal.fileTable.all().filter { $0.key != nil }
        var copied: [(old: StoredFile, hash: String)] = []
        try store.each(files, progress: progress) { old in
            do {
                let received = try intake.receive(old.openUnverified(in: folder, name: old.hash), name: old.hash)
                copied.append((old, received.file.hash))
            } catch FileError.missing, FileError.damaged {
                // It stays as it is, with its key, and `check` names it.
            }
        }
        try intake.sync()
        let staged = intake.staged
        for (old, hash) in copied {
            guard let copy = staged[hash] else { continue }
            // A plain file that has decayed keeps the hash by which versions name it.
            pairs.append((old, StoredFile(hash: old.hash, bytes: copy.stored.bytes, key: copy.stored.key), copy.path))
        }
    }

    /// Tells the converted copy of the journal of the new forms, and that the old ones are to go.
    func record(in copy: Journal) throws {
        guard !pairs.isEmpty else { return }
        try copy.transaction {
            for pair in pairs { try copy.fileTable.save(pair.new) }
            try copy.files.noteLeftovers(pairs.map { try $0.old.diskName() })
        }
    }

    /// Both forms exist while the journal is replaced, so whichever file a kill leaves has its own.
    func convert(around replaceJournal: () throws -> Void) throws {
        let paths = try pairs.map { try (staged: $0.path, stored: folder + "/" + $0.new.diskName()) }
        do {
            for path in paths where FileSystem.mayExist(path.staged) {
                try FileSystem.move(path.staged, to: path.stored, isDurable: false)
            }
            if !paths.isEmpty { try File(reading: folder).sync() }
            try replaceJournal()
        } catch {
            for path in paths { try? FileSystem.remove(path.stored) }
            throw error
        }
    }
}
