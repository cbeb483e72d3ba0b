/// Runs the programs that the user has chosen, such as the editor and the pager.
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
        let child = try ChildProcess(
            command, arguments: arguments, environment: environment, pipe: input == nil ? nil : .toChild)
        // The reader may quit before the end.
        if let input { try? child.pipe?.write(input) }
        return try child.finish()
    }

    /// What the command prints. Its standard input and standard error are this process's own.
    package static func output(of command: String, environment: [String: String], limit: Int) throws -> Output {
        let child = try ChildProcess(command, environment: environment, pipe: .fromChild)
        let bytes = try? child.pipe?.readAll(limit: limit)
        return Output(status: try child.finish(), bytes: bytes)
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
}
