/// An open file descriptor. One that was opened here is closed when the object goes.
package final class File: Sendable {
    package struct TerminalSize: Sendable {
        package let columns: Int
        package let rows: Int

        package init(columns: Int, rows: Int) {
            self.columns = columns
            self.rows = rows
        }
    }

    package let descriptor: Int32
    package let name: String
    private let isOwned: Bool

    package static let standardInput: File = File(descriptor: 0, name: "standard input", isOwned: false)
    package static let standardOutput: File = File(descriptor: 1, name: "standard output", isOwned: false)
    package static let standardError: File = File(descriptor: 2, name: "standard error", isOwned: false)

    package init(descriptor: Int32, name: String, isOwned: Bool) {
        self.descriptor = descriptor
        self.name = name
        self.isOwned = isOwned
    }

    package convenience init(reading path: String) throws {
        let descriptor = try SystemError.attempt(.read, path) { try Platform.openToRead(path) }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    /// A new file that only its owner can read. An existing one is never replaced.
    package convenience init(creating path: String) throws {
        let descriptor = try SystemError.attempt(.create, path) { try Platform.createPrivateFile(path) }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    /// A device or a pipe that exists already.
    package convenience init(writing path: String) throws {
        let descriptor = try SystemError.attempt(.write, path) { try Platform.openToWrite(path) }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    /// Every write goes to its end, whatever other programs write. With `creating`, the file must not exist yet.
    package convenience init(appendingTo path: String, creating: Bool) throws {
        let descriptor = try SystemError.attempt(creating ? .create : .write, path) {
            try Platform.openToAppend(path, creating: creating)
        }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    /// A new file that no disk holds.
    package static func inMemory() throws -> File {
        let name = "a file in memory"
        return File(
            descriptor: try SystemError.attempt(.create, name) { try Platform.openInMemory() }, name: name,
            isOwned: true)
    }

    deinit {
        if isOwned { Platform.close(descriptor) }
    }

    package var status: FileStatus? { Platform.status(of: descriptor) }

    /// A path that opens this file anew, even after it has lost its name.
    package var link: String { Platform.link(to: descriptor) }

    package var isTerminal: Bool { Platform.isTerminal(descriptor) }

    /// Whether data is piped or redirected into it. A terminal and /dev/null are devices.
    package var isPipedOrRedirected: Bool { status.map { $0.kind != .device } ?? false }

    /// Nil unless this is a terminal that knows its size.
    package var terminalSize: TerminalSize? { Platform.terminalSize(descriptor) }

    /// Whether a read would return without waiting, with bytes or at the end.
    package func hasInput(withinMilliseconds wait: Int) -> Bool {
        Platform.hasInput(descriptor, withinMilliseconds: wait)
    }

    /// The next bytes, or those at `offset`: at most `count` of them, and none at the end.
    package func read(upTo count: Int, at offset: Int? = nil) throws -> [UInt8] {
        try SystemError.attempt(.read, name) { try Platform.read(descriptor, upTo: count, at: offset) }
    }

    /// The rest of the file, or nil as soon as it proves longer than `limit` bytes.
    package func readAll(limit: Int) throws -> [UInt8]? {
        var bytes: [UInt8] = []
        while bytes.count <= limit {
            let more = try read(upTo: 1 << 16)
            if more.isEmpty { return bytes }
            bytes += more
        }
        return nil
    }

    package func write(_ bytes: [UInt8]) throws {
        var rest = bytes[...]
        while !rest.isEmpty {
            let taken = try SystemError.attempt(.write, name) { try Platform.write(descriptor, rest) }
            rest = rest.dropFirst(taken)
        }
    }

    package func write(_ text: String) throws {
        try write(Array(text.utf8))
    }

    /// Writes zeros over a file that was opened for writing and has since lost its last name. One that still has a
    /// name, such as a hard link in a backup, is left as it is.
    package func overwriteIfUnlinked() throws {
        guard let status, status.isRegularFile, status.linkCount == 0 else { return }
        let zeros = [UInt8](repeating: 0, count: min(status.size, 1 << 20))
        for start in stride(from: 0, to: status.size, by: max(zeros.count, 1)) {
            try write(Array(zeros.prefix(status.size - start)))
        }
        try sync()
    }

    /// Takes an advisory lock, which lasts while this object does. False if another holds it.
    package func lockIfFree() -> Bool { Platform.lockIfFree(descriptor) }

    /// Returns once what was written is on the disk.
    package func sync() throws {
        try SystemError.attempt(.write, name) { try Platform.sync(descriptor) }
    }

    /// Lets the disk begin, so that a later sync has less to wait for.
    package func startSync() { Platform.startSync(descriptor) }

    /// Like `sync`, for every file on the same file system.
    package func syncFileSystem() throws {
        try SystemError.attempt(.write, name) { try Platform.syncFileSystem(descriptor) }
    }
}
