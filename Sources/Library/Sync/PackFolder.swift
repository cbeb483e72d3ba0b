import DaybookStore
import DaybookSystem
import DaybookText

/// Where packs lie. Whatever carries them between machines may bring them late, in part, twice or never.
package protocol PackFolder {
    var path: String { get }
    /// In the order of their names' bytes.
    func list() throws -> [PackFile]
    /// The first `count` bytes, or fewer if it is shorter. Nil if it has gone.
    func read(_ name: String, upTo count: Int) throws -> [UInt8]?
    /// The file appears whole or not at all. Unless it `isDurable`, a power cut can still cut it short.
    func write(_ bytes: [UInt8], as name: String, isDurable: Bool) throws -> PackFile
    func remove(_ names: [String]) throws
}

/// A folder on a disk or a mount. No call waits longer than its patience for a sign of life.
package struct DiskFolder: PackFolder, Sendable {
    /// In milliseconds.
    package struct Waiting: Sendable {
        let forListing: Int
        let forFiles: Int

        /// For a command that is about something else.
        package static let briefly: Waiting = Waiting(forListing: 700, forFiles: 3000)
        package static let patiently: Waiting = Waiting(forListing: 10_000, forFiles: 60_000)
    }

    static let packSuffix: String = ".dbpack"
    static let chunkBytes: Int = 1 << 18
    private static let unfinishedSuffix: String = ".unfinished"
    /// The folders in which a call still hangs. Asking them again would only leave more threads behind.
    private static let hanging: Lock<[String: Int]> = Lock([:])

    package let path: String
    let waiting: Waiting

    package init(path: String, waiting: Waiting) {
        self.path = path
        self.waiting = waiting
    }

    /// A service may add to a copy's name, and hides the files that it is still fetching.
    package func list() throws -> [PackFile] {
        try guarded(waiting: waiting.forListing) { _ in
            guard FileSystem.status(of: path)?.isFolder == true else { throw SyncError.folderMissing(path: path) }
            let folder = try OpenFolder(path: path)
            let suffix = Array(Self.packSuffix.utf8)
            var files: [PackFile] = []
            try folder.forEachItem { item in
                let isPack = item.name.indices.reversed().contains { item.name[$0...].starts(with: suffix) }
                guard isPack, item.name.first != UInt8(ascii: "."), !item.isLink else { return }
                guard let status = folder.status(of: item), status.isRegularFile else { return }
                files.append(PackFile(name: String(path: item.name), status))
            }
            return files.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
        }
    }

    package func read(_ name: String, upTo count: Int) throws -> [UInt8]? {
        try guarded(waiting: waiting.forFiles) { beat in
            guard let file = try Self.open(path + "/" + name) else { return nil }
            var bytes: [UInt8] = []
            bytes.reserveCapacity(min(count, file.status?.size ?? 0))
            while bytes.count < count {
                let more = try file.read(upTo: min(count - bytes.count, Self.chunkBytes))
                if more.isEmpty { break }
                bytes += more
                beat()
            }
            return bytes
        }
    }

    package func write(_ bytes: [UInt8], as name: String, isDurable: Bool) throws -> PackFile {
        try guarded(waiting: waiting.forFiles) { beat in
            let status = try Self.publish(name, in: path, isDurable: isDurable) { file in
                for start in stride(from: 0, to: bytes.count, by: Self.chunkBytes) {
                    try file.write(Array(bytes[start...].prefix(Self.chunkBytes)))
                    beat()
                }
            }
            return PackFile(name: name, status)
        }
    }

    /// What a killed writer left half done goes too, since it may hold a purged text.
    package func remove(_ names: [String]) throws {
        try guarded(waiting: waiting.forFiles) { beat in
            for name in try names + Self.abandonedNames(in: path) {
                try FileSystem.remove(path + "/" + name)
                beat()
            }
        }
    }

    func guarded<Value: Sendable>(waiting: Int, _ work: @escaping @Sendable (Patience.Heartbeat) throws -> Value)
        throws -> Value
    {
        guard Self.hanging.update({ $0[path, default: 0] <= 0 }) else { throw SyncError.folderHangs(path: path) }
        let isLeftBehind = Lock<Bool?>(nil)
        // Whichever of the two threads comes second knows that the call was left behind.
        let settle: @Sendable (Bool) -> Void = { isWaiter in
            isLeftBehind.update { state in
                if state == nil && isWaiter { Self.hanging.update { $0[path, default: 0] += 1 } }
                if state == true && !isWaiter { Self.hanging.update { $0[path, default: 0] -= 1 } }
                state = state ?? isWaiter
            }
        }
        let value = try Patience.run(waiting: waiting) { beat in
            defer { settle(false) }
            do {
                return try work(beat)
            } catch SystemError.failed(_, let file, let number) where file.utf8.starts(with: path.utf8) {
                throw SyncError.folderFails(path: path, number)
            }
        }
        guard let value else {
            settle(true)
            throw SyncError.folderHangs(path: path)
        }
        return value
    }

    /// Nil if the file has gone.
    static func open(_ path: String) throws -> File? {
        do {
            return try File(reading: path)
        } catch  where !FileSystem.mayExist(path) {
            return nil
        }
    }

    /// The file gets its name only when it is whole. Until then its lock shows that it is not abandoned.
    static func publish(_ name: String, in folder: String, isDurable: Bool, fill: (File) throws -> Void) throws
        -> FileStatus
    {
        let unfinished = folder + "/." + String(UInt64.random(in: 0...UInt64.max), radix: 16) + unfinishedSuffix
        let file = try File(creating: unfinished)
        _ = file.lockIfFree()
        do {
            try fill(file)
            if isDurable { try file.sync() }
            try FileSystem.move(unfinished, to: folder + "/" + name, isDurable: isDurable)
        } catch {
            try? FileSystem.remove(unfinished)
            throw error
        }
        guard let status = file.status else { throw SyncError.folderMissing(path: folder) }
        return status
    }

    static func abandonedNames(in folder: String) throws -> [String] {
        try FileSystem.names(in: folder).filter { name in
            name.hasPrefix(".") && name.hasSuffix(unfinishedSuffix)
                && name.dropFirst().dropLast(unfinishedSuffix.count).allSatisfy(\.isHexDigit)
                && FileSystem.linkStatus(of: folder + "/" + name)?.isRegularFile == true
                && (try? File(reading: folder + "/" + name))?.lockIfFree() == true
        }
    }
}

extension PackFile {
    fileprivate init(name: String, _ status: FileStatus) {
        self.init(name: name, bytes: status.size, stamp: status.modifiedNanoseconds)
    }
}
