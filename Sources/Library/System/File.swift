import Glibc

/// An open file descriptor. One that was opened here is closed when the object goes.
package final class File: Sendable {
    package let descriptor: Int32
    package let name: String
    private let isOwned: Bool

    package static let standardInput: File = File(descriptor: 0, name: "standard input", isOwned: false)
    package static let standardOutput: File = File(descriptor: 1, name: "standard output", isOwned: false)
    package static let standardError: File = File(descriptor: 2, name: "standard error", isOwned: false)

    init(descriptor: Int32, name: String, isOwned: Bool) {
        self.descriptor = descriptor
        self.name = name
        self.isOwned = isOwned
    }

    package convenience init(reading path: String) throws {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemError.failed(.read, path: path, ErrorNumber(errno)) }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    /// A new file that only its owner can read. An existing one is never replaced.
    package convenience init(creating path: String) throws {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw SystemError.failed(.create, path: path, ErrorNumber(errno)) }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    /// A device or a pipe that exists already.
    package convenience init(writing path: String) throws {
        let descriptor = open(path, O_WRONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemError.failed(.write, path: path, ErrorNumber(errno)) }
        self.init(descriptor: descriptor, name: path, isOwned: true)
    }

    deinit {
        if isOwned { close(descriptor) }
    }

    package var isTerminal: Bool { isatty(descriptor) == 1 }

    /// Whether data is piped or redirected into it. A terminal and /dev/null are devices.
    package var isPipedOrRedirected: Bool {
        var info = stat()
        return fstat(descriptor, &info) == 0 && info.st_mode & S_IFMT != S_IFCHR
    }

    /// Nil unless this is a terminal that knows its size.
    package var terminalSize: (columns: Int, rows: Int)? {
        var size = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
        return (Int(size.ws_col), Int(size.ws_row))
    }

    /// The next bytes, at most `count` of them; none at the end.
    package func read(upTo count: Int) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: count) { buffer, length in
            var result: Int
            repeat { result = Glibc.read(descriptor, buffer.baseAddress, count) } while result < 0 && errno == EINTR
            guard result >= 0 else { throw SystemError.failed(.read, path: name, ErrorNumber(errno)) }
            length = result
        }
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
        var done = 0
        while done < bytes.count {
            let result = bytes[done...].withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            guard result >= 0 || errno == EINTR else {
                throw SystemError.failed(.write, path: name, ErrorNumber(errno))
            }
            done += max(result, 0)
        }
    }

    package func write(_ text: String) throws {
        try write(Array(text.utf8))
    }

    /// Takes an advisory lock, which lasts while this object does. False if another holds it.
    package func lockIfFree() -> Bool { flock(descriptor, LOCK_EX | LOCK_NB) == 0 }

    /// Returns once what was written is on the disk.
    package func sync() throws {
        guard fsync(descriptor) == 0 || errno == EINVAL else {
            throw SystemError.failed(.write, path: name, ErrorNumber(errno))
        }
    }
}

extension ErrorNumber {
    package var text: String { String(cString: strerror(code)) }

    package var reason: Reason {
        switch code {
        case ENOENT, ENOTDIR: .notFound
        case EEXIST: .exists
        case EACCES, EPERM, EROFS: .notPermitted
        case ENOSPC, EDQUOT, EFBIG: .noRoom
        case EISDIR: .isFolder
        case EPIPE: .closedPipe
        default: .other
        }
    }
}
