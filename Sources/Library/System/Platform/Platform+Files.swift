import CDaybookLinux
import Glibc

// MARK: - Open files

extension Platform {
    static func openToRead(_ path: String) throws(ErrorNumber) -> Int32 {
        try checked { open(path.systemPath, O_RDONLY | O_CLOEXEC) }
    }

    static func openToWrite(_ path: String) throws(ErrorNumber) -> Int32 {
        try checked { open(path.systemPath, O_WRONLY | O_CLOEXEC) }
    }

    static func createPrivateFile(_ path: String) throws(ErrorNumber) -> Int32 {
        try checked { open(path.systemPath, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600) }
    }

    /// A file that this creates is open to whomever the umask allows, as an editor's would be.
    static func openToAppend(_ path: String, creating: Bool) throws(ErrorNumber) -> Int32 {
        let flags = O_WRONLY | O_APPEND | O_CLOEXEC | (creating ? O_CREAT | O_EXCL : 0)
        return try checked { open(path.systemPath, flags, 0o666) }
    }

    static func openInMemory() throws(ErrorNumber) -> Int32 { try checked { linux_open_memory_file() } }

    static func close(_ descriptor: Int32) { _ = Glibc.close(descriptor) }

    /// From the file's current position if `offset` is nil.
    static func read(_ descriptor: Int32, upTo count: Int, at offset: Int?) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: count) { buffer, length in
            let start = buffer.baseAddress
            length = try checked {
                offset.map { pread(descriptor, start, count, $0) } ?? Glibc.read(descriptor, start, count)
            }
        }
    }

    /// Returns how many of the bytes were taken.
    static func write(_ descriptor: Int32, _ bytes: ArraySlice<UInt8>) throws(ErrorNumber) -> Int {
        try checked { bytes.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) } }
    }

    /// Pipes and terminals have nothing to sync.
    static func sync(_ descriptor: Int32) throws(ErrorNumber) {
        try checked { fsync(descriptor) == 0 || errno == EINVAL ? 0 : -1 }
    }

    static func startSync(_ descriptor: Int32) { linux_start_sync(descriptor) }

    static func syncFileSystem(_ descriptor: Int32) throws(ErrorNumber) {
        try checked { linux_sync_file_system(descriptor) }
    }

    static func lockIfFree(_ descriptor: Int32) -> Bool { flock(descriptor, LOCK_EX | LOCK_NB) == 0 }

    /// True also at the end of the input.
    static func hasInput(_ descriptor: Int32, withinMilliseconds wait: Int) -> Bool {
        var watched = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return (try? checked { poll(&watched, 1, Int32(clamping: wait)) }) != 0
    }

    /// Nil for a pipe.
    static func position(_ descriptor: Int32) -> Int? { try? checked { lseek(descriptor, 0, SEEK_CUR) } }

    static func isTerminal(_ descriptor: Int32) -> Bool { isatty(descriptor) == 1 }

    static func terminalSize(_ descriptor: Int32) -> File.TerminalSize? {
        var size = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
        return File.TerminalSize(columns: Int(size.ws_col), rows: Int(size.ws_row))
    }

    static func map(_ descriptor: Int32, size: Int) throws(ErrorNumber) -> UnsafeRawBufferPointer {
        let start = mmap(nil, size, PROT_READ, MAP_PRIVATE, descriptor, 0)
        guard start != MAP_FAILED else { throw ErrorNumber(errno) }
        return UnsafeRawBufferPointer(start: start, count: size)
    }

    static func unmap(_ bytes: UnsafeRawBufferPointer) {
        munmap(UnsafeMutableRawPointer(mutating: bytes.baseAddress), bytes.count)
    }
}

// MARK: - Paths

extension Platform {
    static func status(of path: String, followingLinks: Bool) -> FileStatus? {
        var info = stat()
        let flags = followingLinks ? 0 : AT_SYMLINK_NOFOLLOW
        return fstatat(AT_FDCWD, path.systemPath, &info, flags) == 0 ? status(info) : nil
    }

    static func status(of descriptor: Int32) -> FileStatus? {
        var info = stat()
        return fstat(descriptor, &info) == 0 ? status(info) : nil
    }

    static func isCertainlyMissing(_ path: String) -> Bool { access(path.systemPath, F_OK) != 0 && errno == ENOENT }

    static func isExecutable(_ path: String) -> Bool { access(path.systemPath, X_OK) == 0 }

    static func isWritable(_ path: String) -> Bool { access(path.systemPath, W_OK) == 0 }

    static func realPath(_ path: String) -> String? {
        guard let found = realpath(path.systemPath, nil) else { return nil }
        defer { free(found) }
        return String(path: UnsafeRawBufferPointer(start: found, count: strlen(found)))
    }

    static func linkTarget(_ path: String) -> String? {
        var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
        let length = readlink(path.systemPath, &buffer, buffer.count)
        return length < 0 ? nil : String(path: buffer[..<length].map(UInt8.init(truncatingIfNeeded:)))
    }

    static func createPrivateFolder(_ path: String) throws(ErrorNumber) {
        try checked { mkdir(path.systemPath, 0o700) }
    }

    static func createUniqueFolder(prefix: String) throws(ErrorNumber) -> String {
        var template = folderTemplate(prefix)
        try checked { mkdtemp(&template) == nil ? -1 : 0 }
        return text(template)
    }

    static func removeFile(_ path: String) throws(ErrorNumber) { try checked { unlink(path.systemPath) } }

    static func removeEmptyFolder(_ path: String) throws(ErrorNumber) { try checked { rmdir(path.systemPath) } }

    static func rename(_ source: String, to destination: String) throws(ErrorNumber) {
        try checked { Glibc.rename(source.systemPath, destination.systemPath) }
    }

    static func link(_ source: String, as name: String) -> Bool { Glibc.link(source.systemPath, name.systemPath) == 0 }

    private static func folderTemplate(_ prefix: String) -> [CChar] { (prefix + "XXXXXX").systemPath }

    private static func text(_ terminated: [CChar]) -> String {
        String(path: terminated.dropLast().map(UInt8.init(truncatingIfNeeded:)))
    }

    static func status(_ info: stat) -> FileStatus {
        let kind: FileStatus.Kind =
            switch info.st_mode & S_IFMT {
            case S_IFREG: .regularFile
            case S_IFDIR: .folder
            case S_IFLNK: .link
            case S_IFCHR: .device
            default: .other
            }
        return FileStatus(
            kind: kind, size: info.st_size, modified: info.st_mtim.tv_sec,
            modifiedNanoseconds: nanoseconds(info.st_mtim), changedNanoseconds: nanoseconds(info.st_ctim),
            device: info.st_dev, inode: info.st_ino, linkCount: Int(info.st_nlink))
    }

    /// It wraps round after the year 2262, and still tells two times apart.
    static func nanoseconds(_ time: timespec) -> Int { time.tv_sec &* 1_000_000_000 &+ time.tv_nsec }
}
