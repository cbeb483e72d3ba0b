import Foundation

/// The real program, with a home and a journal of its own.
package struct Binary: Sendable {
    package struct Result: Sendable {
        package let status: Int32
        package let output: String
        package let errors: String
    }

    package static let projectFolder = URL(fileURLWithPath: #filePath + "/../../..").standardized.path

    /// `make test` builds it first. DAYBOOK_BINARY names another.
    package static let path =
        ProcessInfo.processInfo.environment["DAYBOOK_BINARY"] ?? projectFolder + "/.build/release/daybook"

    package let scratch: Scratch
    package var environment: [String: String]

    package init() throws {
        scratch = try Scratch()
        environment = [
            "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin", "HOME": scratch.folder, "TZ": "UTC",
            "LANG": "C.UTF-8", "DAYBOOK_JOURNAL": scratch.path("journal.db"),
        ]
    }

    package var journalPath: String { scratch.path("journal.db") }

    /// A command line for sh, in which `daybook` and `$0` are the program under test.
    @discardableResult
    package func shell(_ line: String) throws -> Result {
        try run("sh", ["-c", "daybook() { \"$0\" \"$@\"; }; " + line, Self.path])
    }

    @discardableResult
    package func run(_ arguments: String..., input: [UInt8]? = nil, environment extra: [String: String] = [:]) throws
        -> Result
    {
        try run(Self.path, arguments, input: input, environment: extra)
    }

    /// Any program, in the same surroundings. Its streams are files, so that neither side can block the other.
    @discardableResult
    package func run(
        _ program: String, _ arguments: [String], input: [UInt8]? = nil, environment extra: [String: String] = [:]
    ) throws -> Result {
        let streams = try Scratch()
        let (output, errors) = (try streams.write("output", ""), try streams.write("errors", ""))
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = [program] + arguments
        process.environment = environment.merging(extra) { $1 }
        process.currentDirectoryURL = URL(fileURLWithPath: scratch.folder)
        process.standardInput = FileHandle(
            forReadingAtPath: try input.map { try streams.write("input", $0) } ?? "/dev/null")
        process.standardOutput = FileHandle(forWritingAtPath: output)
        process.standardError = FileHandle(forWritingAtPath: errors)
        // Foundation keeps a finished process and its files, and crashes once about 1,300 are open.
        defer {
            for stream in [process.standardInput, process.standardOutput, process.standardError] {
                try? (stream as? FileHandle)?.close()
            }
        }
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        return try withExtendedLifetime(streams) {
            func text(_ path: String) throws -> String {
                String(decoding: try Data(contentsOf: URL(fileURLWithPath: path)), as: UTF8.self)
            }
            return Result(status: process.terminationStatus, output: try text(output), errors: try text(errors))
        }
    }
}
