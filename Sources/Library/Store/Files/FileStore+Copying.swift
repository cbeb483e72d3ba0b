import DaybookAttachments
import DaybookModel
import DaybookSystem
import DaybookText

/// What reading every attached file found.
package struct FileSurvey: Equatable, Sendable {
    package var sound: Int = 0
    /// Of the sound ones.
    package var bytes: Int = 0
    package var waiting: Int = 0
    package var missing: [NamedFile] = []
    package var damaged: [NamedFile] = []

    package init() {}
}

// Checking, and what backups, rescues, merges and conversions do with files.
extension FileStore {
    /// Reads every file that a version names. A damaged one is marked, so that an import or a sync brings it again.
    package func verify(progress: (Double) -> Void = { _ in }) throws -> FileSurvey {
        var survey = FileSurvey()
        let marked = try journal.reading(journal.fileTable.damaged)
        try each(try named(), progress: progress) { named in
            var isDamaged = false
            do {
                try forEachChunk(of: open(named.file)) { _ in }
                survey.sound += 1
                survey.bytes += named.file.bytes
            } catch FileError.waiting {
                survey.waiting += 1
            } catch FileError.missing {
                survey.missing.append(named)
            } catch FileError.damaged, SystemError.failed(.read, _, _) {
                survey.damaged.append(named)
                isDamaged = true
            }
            guard isDamaged != marked.contains(named.file.hash) else { return }
            // A journal that cannot be written is checked all the same.
            try? journal.transaction { try journal.fileTable.setDamaged(isDamaged, named.file.hash) }
        }
        return survey
    }

    /// Gives the intake all files but those with the `known` hashes. Returns the names of those that could not be read.
    package func copy(into intake: FileIntake, but known: Set<String>, progress: (Double) -> Void) throws -> [String] {
        var unreadable: [String] = []
        try each(try named().filter { !known.contains($0.file.hash) }, progress: progress) { named in
            do {
                try intake.receive(open(named.file), as: named.file)
            } catch is FileError, SystemError.failed(.read, _, _) {
                unreadable.append(named.file.name)
            }
        }
        return unreadable
    }

    /// Fills the folder of a new copy of a journal, which has the same keys, from the original's.
    /// A file that is sound in the folder `shared` becomes a second name of that one, and takes no room.
    func fill(from original: String, sharing shared: String?, progress: (Double) -> Void) throws {
        let all = try journal.fileTable.all().filter { AttachedFile.isHash($0.hash) }
        guard !all.isEmpty else { return }
        let folder = try createFolder()
        try each(all, progress: progress) { file in
            let name = try "/" + file.diskName()
            if let shared, Self.isSound(file, in: shared), FileSystem.link(shared + name, as: folder + name) { return }
            do {
                let source = try File(reading: original + name)
                let copy = try File(creating: folder + name)
                try forEachChunk(of: source.chunks, copy.write)
            } catch SystemError.failed(.read, _, _) {
                // One bad file must not cost the copy of all else. Verifying the copy names it.
            }
        }
        try File(reading: folder).syncFileSystem()
    }

    private static func isSound(_ file: StoredFile, in folder: String) -> Bool {
        do {
            let chunks = try file.open(in: folder, name: file.hash)
            try forEachChunk(of: chunks) { _ in }
            return true
        } catch {
            return false
        }
    }

    /// Call it just before a copy of a journal is given that path. It replaces no folder that holds anything.
    func moveFolder(besideJournalAt path: String) throws {
        guard FileSystem.mayExist(folder) else { return }
        let destination = StoredFile.folder(ofJournalAt: path)
        guard (try? FileSystem.names(in: destination))?.isEmpty != false else {
            throw SystemError.alreadyExists(path: destination)
        }
        try FileSystem.move(folder, to: destination)
    }

    /// For a rescued journal: takes in the files that the damaged one's table has lost, and its folder has.
    func recoverRows(from found: [StoredFile], folder original: String) throws {
        let plain = try named().map { StoredFile(hash: $0.file.hash, bytes: $0.file.bytes, key: nil) }
        for file in found + plain where try AttachedFile.isHash(file.hash) && journal.fileTable.file(file.hash) == nil {
            if try FileSystem.mayExist(original + "/" + file.diskName()) { try journal.fileTable.save(file) }
        }
    }

    func each<Item>(_ items: [Item], progress: (Double) -> Void, _ body: (Item) throws -> Void) rethrows {
        for (done, item) in items.enumerated() {
            progress(Double(done) / Double(items.count))
            try body(item)
        }
    }
}
