import DaybookAttachments
import DaybookModel
import DaybookStore
import DaybookSystem

/// Sends the attached files that the folder lacks, fetches those that the journal lacks, and removes the purged ones.
struct FileExchange {
    struct Tally {
        var sent: Int = 0
        var received: Int = 0
        var notices: [SyncNotice] = []
    }

    /// Files are kept in batches of this size, so that a kill loses little of the work.
    private static let batchBytes: Int = 256 << 20

    private let journal: Journal
    private let shelf: FileShelf
    private let isThorough: Bool
    private let progress: SyncProgress
    /// How many more bytes may be carried. The rest waits for the next exchange.
    private var allowance: Int
    private var tally: Tally = Tally()
    /// The copies that did not open, and may yet be completed in place.
    private var watched: [String] = []

    private var syncing: Syncing { journal.syncing }

    /// It costs one look at the folder if nothing has changed, and nothing for a journal that has never had a file.
    static func run(
        _ journal: Journal, in folder: DiskFolder, isThorough: Bool, allowance: Int, progress: @escaping SyncProgress
    ) throws -> Tally {
        guard let known = try journal.syncing.value(of: .filesStamp) else { return Tally() }
        let watched = known.split(separator: "/").dropFirst().map(String.init)
        guard try isThorough || FileShelf.stamp(of: folder, watching: watched) != known else { return Tally() }
        let shelf = try FileShelf(in: folder, keys: journal.syncing.keys())
        var exchange = FileExchange(
            journal: journal, shelf: shelf, isThorough: isThorough, progress: progress, allowance: allowance)
        try exchange.run()
        guard exchange.allowance > 0 else { return exchange.tally }
        let stamp = try shelf.stampIfListed(watching: exchange.watched)
        // Another program may have attached a file meanwhile.
        try journal.syncing.atomically {
            if try journal.syncing.value(of: .filesStamp) == known { try journal.syncing.set(.filesStamp, to: stamp) }
        }
        return exchange.tally
    }

    private mutating func run() throws {
        let (named, former) = try syncing.namedFiles()
        let hashes = Set(named.map(\.hash))
        try syncing.noteNamedFiles(adding: hashes.subtracting(former))
        // A file that was never named here may belong to a pack that is still on its way.
        let purged = former.subtracting(hashes)
        try shelf.remove(purged.flatMap(shelf.copies(ofHash:)).map(\.name))
        try syncing.noteNamedFiles(adding: [], removing: purged)

        let present = try journal.files.presentHashes()
        try send(named.filter { present.contains($0.hash) && shelf.wholeCopies(of: $0).isEmpty })
        if allowance > 0 { try shelf.remove(shelf.retiredNames) }
        try fetch(named.filter { !present.contains($0.hash) })
    }

    private mutating func send(_ files: [AttachedFile]) throws {
        for (index, file) in files.enumerated() where allowance > 0 {
            progress("Sending files", Double(index) / Double(files.count))
            do {
                try shelf.write(journal.files.open(file), as: file)
                tally.sent += 1
            } catch is FileError {
                // Another computer may have it whole, and `check` names it here.
            }
            allowance -= file.bytes
        }
        if tally.sent > 0 && (isThorough || !shelf.retiredNames.isEmpty) { try shelf.waitForDisk() }
    }

    private mutating func fetch(_ files: [AttachedFile]) throws {
        var intake = try journal.files.intake()
        var bytes = 0
        for (index, file) in files.enumerated() where allowance > 0 {
            progress("Receiving files", Double(index) / Double(files.count))
            guard try fetch(file, into: intake) else { continue }
            tally.received += 1
            allowance -= file.bytes
            bytes += file.bytes
            guard bytes >= Self.batchBytes else { continue }
            try journal.files.keepNamed(intake)
            (intake, bytes) = (try journal.files.intake(), 0)
        }
        try journal.files.keepNamed(intake)
    }

    /// A damaged copy is removed when the user asks for an exchange, so that whoever has the file sends it again.
    private mutating func fetch(_ file: AttachedFile, into intake: FileIntake) throws -> Bool {
        let whole = shelf.wholeCopies(of: file)
        var failed = shelf.copies(ofHash: file.hash).map(\.name)
        for copy in whole {
            if try shelf.read(copy, as: file, into: intake) { return true }
            guard isThorough else { continue }
            tally.notices.append(.damagedPack(path: shelf.path + "/" + copy.name))
            try shelf.remove([copy.name])
            failed.removeAll { $0 == copy.name }
        }
        watched += failed
        return false
    }
}
