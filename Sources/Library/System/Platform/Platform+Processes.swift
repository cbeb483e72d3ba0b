import CDaybookLinux
import Glibc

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
