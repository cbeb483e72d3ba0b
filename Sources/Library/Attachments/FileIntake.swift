import DaybookEncryption
import DaybookModel
import DaybookSystem

/// A file that was read to its end.
package struct ReceivedFile: Sendable {
    package var file: AttachedFile
    package let exif: Exif?
}

/// Files on their way into a journal. They wait in a folder that goes with this object, already in the form in which
/// they are stored, so that the journal is locked only to give them their names. Several threads may fill it.
package final class FileIntake: Sendable {
    package struct Staged: Sendable {
        package let stored: StoredFile
        package let path: String
    }

    private struct State {
        var folder: StagingFolder?
        var begun: Int = 0
        var staged: [String: Staged] = [:]
        var passedOver: Set<String> = []
        var isSynced: Bool = true
    }

    /// For more files than this, one wait for the whole file system is quicker than a wait for each.
    private static let mostSyncedOneByOne: Int = 32

    package let isSealed: Bool
    /// Nil if files are only looked at.
    private let parent: String?
    private let known: Set<String>
    private let state: Lock<State> = Lock(State())

    /// `known` are the hashes of files that the journal has, and that need not be kept.
    package init(forJournalAt path: String, isSealed: Bool, known: Set<String> = []) {
        // The folder may be a link to another disk, and a file is moved only within one.
        let folder = StoredFile.folder(ofJournalAt: path)
        parent = FileSystem.status(of: folder) == nil ? FileSystem.folder(of: folder) : folder
        self.isSealed = isSealed
        self.known = known
    }

    /// For a dry run, which keeps nothing.
    package init() {
        (parent, isSealed, known) = (nil, false, [])
    }

    /// By hash.
    package var staged: [String: Staged] { state.update { $0.staged } }

    /// The hashes of the known files that came again.
    package var passedOver: Set<String> { state.update { $0.passedOver } }

    package func begin(name: String) throws -> IncomingFile {
        try IncomingFile(name: name, path: parent.map(newPath), intake: self)
    }

    @discardableResult
    package func receive(_ chunks: Chunks, name: String) throws -> ReceivedFile {
        let incoming = try begin(name: name)
        try forEachChunk(of: chunks, incoming.write)
        return try incoming.finish()
    }

    /// For a file that the user names.
    package func receive(fileAt path: String) throws -> ReceivedFile {
        let file = try File(reading: path)
        guard file.status?.size ?? 0 <= Limits.attachedFileBytes else { throw FileError.tooLarge(name: path) }
        return try receive(file.chunks, name: FileSystem.name(of: path).withoutRawBytes)
    }

    /// For the bytes of a file that a version names. Throws `FileError.damaged`, and keeps nothing, if they are others.
    package func receive(_ chunks: Chunks, as expected: AttachedFile) throws {
        let incoming = try begin(name: expected.name)
        try forEachChunk(of: chunks, incoming.write)
        try incoming.finish(expecting: expected.hash)
    }

    /// Returns once all that was received is on the disk.
    package func sync() throws {
        try state.update { state in
            guard !state.isSynced, let folder = state.folder else { return }
            if state.staged.count > Self.mostSyncedOneByOne {
                try File(reading: folder.path).syncFileSystem()
            } else {
                for staged in state.staged.values { try File(reading: staged.path).sync() }
            }
            state.isSynced = true
        }
    }

    /// False if these bytes are here already.
    fileprivate func accept(_ staged: Staged) -> Bool {
        let hash = staged.stored.hash
        return state.update { state in
            if known.contains(hash) { state.passedOver.insert(hash) }
            guard !known.contains(hash), state.staged[hash] == nil else { return false }
            state.staged[hash] = staged
            state.isSynced = false
            return true
        }
    }

    private func newPath(in parent: String) throws -> String {
        try state.update { state in
            if state.folder == nil { try FileSystem.createFolder(parent) }
            let folder = try state.folder ?? StagingFolder(in: parent)
            state.folder = folder
            state.begun += 1
            return folder.path + "/\(state.begun)"
        }
    }
}

/// One file of an intake while its bytes arrive. Unless it is finished, it goes with this object.
package final class IncomingFile {
    private let name: String
    private let intake: FileIntake
    private let output: File?
    private var cipher: FileCipher?
    private var digest: RunningHash
    private var finder: ExifFinder = ExifFinder()
    private var head: [UInt8] = []
    private var count: Int = 0
    private var isKept: Bool = false

    fileprivate init(name: String, path: String?, intake: FileIntake) throws {
        self.name = name
        self.intake = intake
        digest = try RunningHash()
        output = try path.map { try File(creating: $0) }
        if let output, intake.isSealed { cipher = try FileCipher(sealingInto: output) }
    }

    deinit {
        if let output, !isKept { try? FileSystem.remove(output.name) }
    }

    package func write(_ bytes: [UInt8]) throws {
        count += bytes.count
        guard count <= Limits.attachedFileBytes else { throw FileError.tooLarge(name: name) }
        guard !bytes.isEmpty else { return }
        head += bytes.prefix(FileType.headBytes - head.count)
        digest.add(bytes)
        finder.add(bytes)
        if cipher == nil { try output?.write(bytes) } else { try cipher?.write(bytes) }
    }

    @discardableResult
    package func finish(expecting expected: String? = nil) throws -> ReceivedFile {
        let hash = digest.finish()
        guard hash == expected ?? hash else { throw FileError.damaged(name: name) }
        try cipher?.finish()
        if let output {
            let stored = StoredFile(hash: hash, bytes: count, key: cipher?.key)
            isKept = intake.accept(FileIntake.Staged(stored: stored, path: output.name))
            if isKept { output.startSync() }
        }
        let file = AttachedFile(name: name, type: FileType.of(name: name, head: head), bytes: count, hash: hash)
        return ReceivedFile(file: file, exif: finder.exif)
    }
}
