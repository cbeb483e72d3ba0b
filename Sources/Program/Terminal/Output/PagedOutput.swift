import DaybookSystem
import DaybookText

/// Standard output that goes to the pager instead once it proves longer than the screen.
final class PagedOutput {
    private static let bufferSize: Int = 1 << 16
    /// More than a pipe holds, so a pager that has taken this much has surely started.
    private static let proofOfPager: Int = 1 << 20
    /// The shell's statuses for a command that it could not run.
    private static let notRun: [Int] = [126, 127]

    private let environment: [String: String]
    /// How many more lines fit on the screen. Nil once it is decided where they go.
    private var freeLines: Int?
    private var pager: ChildProcess?
    private var pending: [UInt8] = []
    /// What the pager was given, kept to be printed after all if it turns out not to exist.
    private var unproven: [UInt8] = []

    /// `height` is nil unless standard output is a terminal.
    init(height: Int?, environment: [String: String]) {
        self.environment = environment
        freeLines = height
    }

    func writeLine(_ bytes: [UInt8]) throws {
        pending += bytes
        pending.append(UInt8(ascii: "\n"))
        freeLines? -= 1
        if freeLines == 0 {
            freeLines = nil
            pager = try startPager()
        }
        if freeLines == nil && pending.count >= Self.bufferSize { try flush() }
    }

    func finish() throws {
        try flush()
        try finishPager()
    }

    private func flush() throws {
        defer { pending.removeAll(keepingCapacity: true) }
        guard let pager else { return try File.standardOutput.write(pending) }
        if unproven.count < Self.proofOfPager { unproven += pending }
        do {
            try pager.pipe?.write(pending)
        } catch {
            let didRun = try finishPager()
            if didRun { throw error }
        }
    }

    /// Returns whether there was a pager that ran.
    @discardableResult
    private func finishPager() throws -> Bool {
        guard let running = pager else { return false }
        pager = nil
        guard Self.notRun.contains(try running.finish()) else { return true }
        try File.standardOutput.write(unproven)
        return false
    }

    private func startPager() throws -> ChildProcess? {
        let chosen = environment["PAGER"] ?? Shell.firstInstalled(of: ["less"], environment: environment)
        guard let chosen, !chosen.isBlank else { return nil }
        var settings = environment
        // Colours need R. It goes first, since an option such as -P takes all that follows it.
        settings["LESS"] = environment["LESS"].map { "-R " + $0 } ?? "-FRX"
        // What is searched for in the pager would otherwise be saved in a file.
        settings["LESSHISTFILE"] = "-"
        return try ChildProcess(chosen, environment: settings, pipe: .toChild)
    }
}
