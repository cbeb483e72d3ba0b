import Glibc

/// Runs the programs that the user has chosen, such as the editor and the pager.
package enum Shell {
    /// `command` is read by the shell, as `code --wait` needs; `arguments` never are.
    /// Returns the exit status, or 128 plus the signal that ended it.
    package static func run(
        _ command: String, arguments: [String] = [], environment: [String: String], input: [UInt8]? = nil
    ) throws -> Int {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        var ends: [Int32] = [-1, -1]
        if input != nil {
            guard pipe(&ends) == 0 else { throw SystemError.failed(.run, path: command, ErrorNumber(errno)) }
            posix_spawn_file_actions_adddup2(&actions, ends[0], 0)
            for end in ends { posix_spawn_file_actions_addclose(&actions, end) }
        }
        // Ctrl-C is for the child, which shares the terminal.
        let restore = ignore([SIGINT, SIGQUIT])
        defer { restore() }
        var child: pid_t = 0
        let code = spawn(&child, ["sh", "-c", command + " \"$@\"", "sh"] + arguments, environment, &actions)
        if let input {
            close(ends[0])
            // The reader may quit before the end.
            try? File(descriptor: ends[1], name: command, isOwned: true).write(input)
        }
        guard code == 0 else { throw SystemError.failed(.run, path: command, ErrorNumber(code)) }
        var status: Int32 = 0
        while waitpid(child, &status, 0) < 0 {
            guard errno == EINTR else { throw SystemError.failed(.run, path: command, ErrorNumber(errno)) }
        }
        return Int(status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F)
    }

    /// The first of these programs that is on the PATH.
    package static func firstInstalled(of programs: [String], environment: [String: String]) -> String? {
        let folders = (environment["PATH"] ?? "/usr/bin:/bin").split(separator: ":")
        return programs.first { program in folders.contains { access("\($0)/\(program)", X_OK) == 0 } }
    }

    /// Text as one word for a shell, quoted only if it must be.
    package static func quoted(_ text: String) -> String {
        let isPlain = text.unicodeScalars.allSatisfy {
            $0.properties.isAlphabetic || "0123456789-_.,:/@+=%".unicodeScalars.contains($0)
        }
        guard !isPlain || text.isEmpty else { return text }
        return "'" + text.unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
    }

    private static func spawn(
        _ child: inout pid_t, _ arguments: [String], _ environment: [String: String],
        _ actions: inout posix_spawn_file_actions_t
    ) -> Int32 {
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var ignoredHere = sigset_t()
        sigemptyset(&ignoredHere)
        for number in [SIGINT, SIGQUIT, SIGPIPE, SIGXFSZ] { sigaddset(&ignoredHere, number) }
        posix_spawnattr_setsigdefault(&attributes, &ignoredHere)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF))
        let (argv, envp) = (arguments.map { strdup($0) }, environment.map { strdup("\($0)=\($1)") })
        defer { for text in argv + envp { free(text) } }
        return posix_spawn(&child, "/bin/sh", &actions, &attributes, argv + [nil], envp + [nil])
    }

    /// Returns what puts the former handlers back.
    private static func ignore(_ signals: [Int32]) -> () -> Void {
        let former = signals.map { number in
            var action = sigaction()
            sigaction(number, nil, &action)
            signal(number, SIG_IGN)
            return action
        }
        return { for (number, var action) in zip(signals, former) { sigaction(number, &action, nil) } }
    }
}
