/// Something that stopped the work, with what the user can do about it.
package struct Problem: Error, Equatable, Sendable {
    /// What a caller may react to. Everything else is only reported.
    package enum Kind: Sendable {
        case badInput, pastLimit, noJournal, readOnly, busy, damaged, system, closedPipe, cancelled
    }

    package let kind: Kind
    package let cause: String
    package let nextStep: String

    package static let cancelled: Problem = Problem("Stopped.", next: "Nothing was changed.", kind: .cancelled)

    package init(_ cause: String, next nextStep: String, kind: Kind = .badInput) {
        self.kind = kind
        self.cause = cause
        self.nextStep = nextStep
    }

    package init(_ error: any Error) {
        self = error as? Problem ?? Problem("\(error)", next: "Please report this as a bug.", kind: .system)
    }

    /// The same problem with its place in front, such as "diary.csv, line 7".
    package func at(_ place: String) -> Problem {
        Problem("\(place): \(cause)", next: nextStep, kind: kind)
    }

    package func adding(_ advice: String) -> Problem {
        Problem(cause, next: nextStep + "\n" + advice, kind: kind)
    }
}
