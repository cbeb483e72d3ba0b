import DaybookMessages
import DaybookSQLite
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText

/// The program: parses the arguments, runs the command, and turns its outcome into an exit status.
package enum Daybook {
    package static let version: String = "1.2.0"

    package static func main() -> Never {
        RunningProcess.prepare()
        Database.tuneProcess()
        SharedLibrary.whenMissing { fail(with: Message($0)) }
        var options = Options()
        do {
            let arguments = RunningProcess.arguments.map { String(path: $0) }
            if arguments.count == 2 && arguments[0] == DraftGuard.option {
                try DraftGuard.serve(draftIn: arguments[1], lifeline: .standardInput)
                RunningProcess.exit(0)
            }
            let invocation = try Invocation(parsing: arguments)
            options = invocation.options
            let context = try Context(invocation, environment: RunningProcess.environment)
            let outcome = try context.run()
            context.opened.closeIfWritten()
            withExtendedLifetime(context) { RunningProcess.exit(outcome.rawValue) }
        } catch {
            guard error.kind != .closedPipe else { RunningProcess.exit(0) }
            fail(with: Message(error).naming(options.program))
        }
    }

    private static func fail(with problem: Message) -> Never {
        Console.tell("daybook: \(problem.cause)\n\(problem.nextStep)")
        RunningProcess.exit(2)
    }
}

/// How a command that did not fail has ended.
enum Outcome: Int32 {
    case done = 0
    /// Nothing was found, or `check` found damage.
    case negative = 1

    init(isPositive: Bool) {
        self = isPositive ? .done : .negative
    }
}
