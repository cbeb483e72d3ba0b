import CDaybookLinux
import Glibc

/// Every call that Swift makes to the operating system, and nothing else. What POSIX lacks is in `Shims/Linux`.
enum Platform {
    /// Turns the C convention of -1 and `errno` into an error, and tries again after an interruption.
    @discardableResult
    private static func checked<Number: SignedInteger>(_ call: () -> Number) throws(ErrorNumber) -> Number {
        while true {
            let result = call()
            if result >= 0 { return result }
            if errno != EINTR { throw ErrorNumber(errno) }
        }
    }
}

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

    fileprivate static func status(_ info: stat) -> FileStatus {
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
    private static func nanoseconds(_ time: timespec) -> Int { time.tv_sec &* 1_000_000_000 &+ time.tv_nsec }
}

/// A folder that is open for listing. Its names are lent and not copied, for walks that must be quick.
package final class OpenFolder {
    /// Valid only while it is being visited.
    package struct Item {
        /// A NUL follows it.
        package let name: UnsafeBufferPointer<UInt8>
        /// False also where the file system does not say.
        package let isRegularFile: Bool
        package let isLink: Bool
    }

    private let stream: OpaquePointer
    private let path: String

    package init(path: String) throws {
        guard let stream = opendir(path.systemPath) else {
            throw SystemError.failed(.read, path: path, ErrorNumber(errno))
        }
        self.stream = stream
        self.path = path
    }

    deinit {
        closedir(stream)
    }

    package func forEachItem(_ visit: (Item) -> Void) throws {
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while true {
            errno = 0
            guard let entry = readdir(stream) else { break }
            let start = UnsafeRawPointer(entry) + nameOffset
            let length = strlen(start.assumingMemoryBound(to: CChar.self))
            let name = UnsafeBufferPointer(start: start.assumingMemoryBound(to: UInt8.self), count: length)
            let type = Int(entry.pointee.d_type)
            visit(Item(name: name, isRegularFile: type == DT_REG, isLink: type == DT_LNK))
        }
        guard errno == 0 else { throw SystemError.failed(.read, path: path, ErrorNumber(errno)) }
    }

    /// Follows a link. Nil if nothing can be reached.
    package func status(of item: Item) -> FileStatus? {
        guard let name = UnsafeRawPointer(item.name.baseAddress)?.assumingMemoryBound(to: CChar.self) else {
            return nil
        }
        var info = stat()
        return fstatat(dirfd(stream), name, &info, 0) == 0 ? Platform.status(info) : nil
    }
}

// MARK: - Processes

extension Platform {
    /// One of a child's descriptors, and the descriptor of this process that it is to be a copy of.
    struct Redirection {
        let descriptor: Int32
        let source: Int32
    }

    static var arguments: [[UInt8]] { strings(from: linux_arguments()) }

    /// Each is NAME=VALUE.
    static var variables: [[UInt8]] { strings(from: environ) }

    static var steadyNanoseconds: Int {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        return nanoseconds(time)
    }

    static var nanosecondsSince1970: Int {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        return nanoseconds(time)
    }

    /// Both are links that Linux keeps.
    static let ownProgramLink: String = "/proc/self/exe"
    static func link(to descriptor: Int32) -> String { "/proc/self/fd/\(descriptor)" }
    static var parentsInputLink: String { "/proc/\(getppid())/fd/0" }

    static var processorCount: Int { max(sysconf(Int32(_SC_NPROCESSORS_ONLN)), 1) }

    static func sleep(milliseconds: Int) { usleep(useconds_t(clamping: milliseconds * 1000)) }

    static func ignoreWriteSignals() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    static func tuneHeap() { linux_tune_heap() }

    static func exit(_ status: Int32) -> Never { _exit(status) }

    static func pipe() throws(ErrorNumber) -> (reading: Int32, writing: Int32) {
        var ends: [Int32] = [-1, -1]
        try checked { Glibc.pipe(&ends) }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return (ends[0], ends[1])
    }

    /// Returns the child's id. In a process group of its own, it gets no signal that is meant for this job.
    static func spawn(
        _ arguments: [String], variables: [String], redirecting redirections: [Redirection], inOwnGroup: Bool = false
    ) throws(ErrorNumber) -> Int32 {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for one in redirections { posix_spawn_file_actions_adddup2(&actions, one.source, one.descriptor) }

        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var ignoredHere = sigset_t()
        sigemptyset(&ignoredHere)
        for number in [SIGINT, SIGQUIT, SIGPIPE, SIGXFSZ] { sigaddset(&ignoredHere, number) }
        posix_spawnattr_setsigdefault(&attributes, &ignoredHere)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF | (inOwnGroup ? POSIX_SPAWN_SETPGROUP : 0)))

        let argv = arguments.map { strdup($0.systemPath) }
        let envp = variables.map { strdup($0) }
        defer { for text in argv + envp { free(text) } }
        var child: pid_t = 0
        let code = posix_spawn(&child, arguments[0], &actions, &attributes, argv + [nil], envp + [nil])
        guard code == 0 else { throw ErrorNumber(code) }
        return child
    }

    /// Returns the exit status, or 128 plus the signal that ended the child.
    static func wait(for child: Int32) throws(ErrorNumber) -> Int {
        var status: Int32 = 0
        try checked { waitpid(child, &status, 0) }
        let endingSignal = Int(status & 0x7F)
        let exitStatus = Int((status >> 8) & 0xFF)
        return endingSignal == 0 ? exitStatus : 128 + endingSignal
    }

    /// Ctrl-C and Ctrl-\ do nothing to this process until the function that is returned has been called.
    static func ignoreKeyboardSignals() -> () -> Void {
        let numbers = [SIGINT, SIGQUIT]
        let former = numbers.map { number in
            var action = sigaction()
            sigaction(number, nil, &action)
            signal(number, SIG_IGN)
            return action
        }
        return { for (number, var action) in zip(numbers, former) { sigaction(number, &action, nil) } }
    }

    /// Up to the null pointer that ends the list.
    private static func strings(from list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>) -> [[UInt8]] {
        var strings: [[UInt8]] = []
        while let text = list[strings.count] {
            strings.append(Array(UnsafeRawBufferPointer(start: text, count: strlen(text))))
        }
        return strings
    }
}

// MARK: - Threads

extension Platform {
    /// Runs on by itself once started.
    static func startThread(_ work: @escaping @Sendable () -> Void) throws(ErrorNumber) {
        final class Job {
            let work: () -> Void

            init(_ work: @escaping () -> Void) { self.work = work }
        }
        // The thread owns the job, and releases it when it ends.
        let job = Unmanaged.passRetained(Job(work))
        let code = linux_start_thread(
            { context in
                if let context { Unmanaged<Job>.fromOpaque(context).takeRetainedValue().work() }
                return nil
            }, job.toOpaque())
        guard code == 0 else {
            job.release()
            throw ErrorNumber(code)
        }
    }

    /// A mutex with its condition variable.
    final class Condition {
        private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
        private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)

        init() {
            pthread_mutex_init(mutex, nil)
            pthread_cond_init(changed, nil)
        }

        deinit {
            mutex.deallocate()
            changed.deallocate()
        }

        func lock() { pthread_mutex_lock(mutex) }

        func wait() { pthread_cond_wait(changed, mutex) }

        func announceAndUnlock() {
            pthread_cond_broadcast(changed)
            pthread_mutex_unlock(mutex)
        }
    }
}

// MARK: - Error numbers and arithmetic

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

/// What Swift's own library leaves to C's.
package enum Maths {
    package static func log(_ value: Float) -> Float { logf(value) }

    package static func cos(_ radians: Double) -> Double { Glibc.cos(radians) }
    package static func log1p(_ value: Float) -> Float { log1pf(value) }
}

/// One of POSIX's extended regular expressions, which ignores the case of ASCII letters.
package final class RegularExpression {
    /// Owned here.
    private let compiled: UnsafeMutablePointer<regex_t>

    /// Nil if the pattern is not valid.
    package init?(_ pattern: String) {
        let storage = UnsafeMutablePointer<regex_t>.allocate(capacity: 1)
        guard regcomp(storage, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0 else {
            storage.deallocate()
            return nil
        }
        compiled = storage
    }

    deinit {
        regfree(compiled)
        compiled.deallocate()
    }

    package func isFound(in text: String) -> Bool { regexec(compiled, text, 0, nil, 0) == 0 }
}
