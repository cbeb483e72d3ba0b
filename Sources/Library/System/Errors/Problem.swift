/// An error that is still worded where it is thrown. Each use is on its way to becoming a `Fact`.
package struct Problem: Fact, Equatable, Sendable {
    package let kind: ErrorKind
    package let cause: String
    package let nextStep: String

    package init(_ cause: String, next nextStep: String, kind: ErrorKind = .badInput) {
        self.kind = kind
        self.cause = cause
        self.nextStep = nextStep
    }

    package func adding(_ advice: String) -> Problem {
        Problem(cause, next: nextStep + "\n" + advice, kind: kind)
    }
}
