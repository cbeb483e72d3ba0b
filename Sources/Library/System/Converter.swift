/// Runs a program that decodes a picture or a document. Such a file may be hostile, so the program gets nothing but
/// its bytes, and limits on its time, memory and output.
package enum Converter {
    private static let mostOutputBytes: Int = 64 << 20
    /// No core dump, 4 GiB of memory and 512 MiB of output, in the shell's units.
    private static let limits: String = "ulimit -c 0; ulimit -v 4194304; ulimit -f 1048576; "

    /// What the program prints, or nil if it fails. Its input and output lie in memory, and it can seek in both.
    package static func output(of command: [String], reading input: File, seconds: Int, environment: [String: String])
        throws
        -> [UInt8]?
    {
        let output = try File.inMemory()
        // Opened anew, it is read from its start.
        let source = try File(reading: input.link)
        let redirections = [
            Platform.Redirection(descriptor: File.standardInput.descriptor, source: source.descriptor),
            Platform.Redirection(descriptor: File.standardOutput.descriptor, source: output.descriptor),
        ]
        let status = try SystemError.attempt(.run, command[0]) {
            let child = try Platform.spawn(
                ["/bin/sh", "-c", "exec 2>/dev/null; " + limits + "ulimit -t \(seconds); exec \"$@\"", "sh"] + command,
                variables: environment.map { "\($0)=\($1)" }, redirecting: redirections)
            return try Platform.wait(for: child)
        }
        return try withExtendedLifetime((source, output)) {
            status == 0 ? try File(reading: output.link).readAll(limit: mostOutputBytes) : nil
        }
    }
}
