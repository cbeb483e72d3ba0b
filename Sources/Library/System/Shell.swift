/// Runs the programs that the user has chosen, such as the editor and the pager.
///
/// A `command` is read by the shell, as `code --wait` needs; `arguments` never are.
package enum Shell {
    package struct Output: Sendable {
        package let status: Int
        /// Nil if there were more than the limit.
        package let bytes: [UInt8]?
    }

    /// Returns the exit status, or 128 plus the signal that ended it.
    package static func run(
        _ command: String, arguments: [String] = [], environment: [String: String], input: [UInt8]? = nil
    ) throws -> Int {
        let line = [command + " \"$@\"", "sh"] + arguments
        return try SystemError.attempt(.run, command) {
            // Ctrl-C is for the child, which shares the terminal.
            try Platform.ignoringKeyboardSignals {
                guard let input else { return try Platform.wait(for: start(line, environment, redirecting: nil)) }
                let child = try start(line, environment, pipingDescriptor: 0) { pipe in
                    // The reader may quit before the end.
                    try? pipe.write(input)
                }
                return try Platform.wait(for: child)
            }
        }
    }

    /// What the command prints. Its standard input and standard error are this process's own.
    package static func output(of command: String, environment: [String: String], limit: Int) throws -> Output {
        try SystemError.attempt(.run, command) {
            var bytes: [UInt8]?
            let child = try start([command], environment, pipingDescriptor: 1) { pipe in
                bytes = try? pipe.readAll(limit: limit)
            }
            return Output(status: try Platform.wait(for: child), bytes: bytes)
        }
    }

    /// The first of these programs that is on the PATH.
    package static func firstInstalled(of programs: [String], environment: [String: String]) -> String? {
        let folders = (environment["PATH"] ?? "/usr/bin:/bin").split(separator: ":")
        return programs.first { program in folders.contains { Platform.isExecutable("\($0)/\(program)") } }
    }

    /// Text as one word for a shell, quoted only if it must be.
    package static func quoted(_ text: String) -> String {
        let isPlain = text.unicodeScalars.allSatisfy {
            $0.properties.isAlphabetic || "0123456789-_.,:/@+=%".unicodeScalars.contains($0)
        }
        guard !isPlain || text.isEmpty else { return text }
        return "'" + text.unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
    }

    /// Joins one of the child's descriptors to a pipe, whose other end `use` has until it returns.
    private static func start(
        _ line: [String], _ environment: [String: String], pipingDescriptor descriptor: Int32, use: (File) -> Void
    ) throws -> Int32 {
        let pipe = try Platform.pipe()
        let childReads = descriptor == File.standardInput.descriptor
        let ours = File(descriptor: childReads ? pipe.writing : pipe.reading, name: line[0], isOwned: true)
        let theirs = childReads ? pipe.reading : pipe.writing
        let started = Result {
            try start(line, environment, redirecting: Platform.Redirection(descriptor: descriptor, pipeEnd: theirs))
        }
        Platform.close(theirs)
        let child = try started.get()
        use(ours)
        return child
    }

    private static func start(
        _ line: [String], _ environment: [String: String], redirecting redirection: Platform.Redirection?
    ) throws -> Int32 {
        let variables = environment.map { "\($0)=\($1)" }
        return try Platform.spawn(["/bin/sh", "-c"] + line, variables: variables, redirecting: redirection)
    }
}
