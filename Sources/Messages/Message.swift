import DaybookSystem

/// An error in words: what stopped the work, and what the user can do about it. It never quotes an entry.
package struct Message: Equatable, Sendable {
    package let cause: String
    package let nextStep: String

    init(_ cause: String, next nextStep: String) {
        self.cause = cause
        self.nextStep = nextStep
    }

    package init(_ error: any Error) {
        self = (error as? any Worded)?.message ?? Message("\(error)", next: "Please report this as a bug.")
    }

    func adding(_ advice: String) -> Message {
        Message(cause, next: nextStep + "\n" + advice)
    }
}

/// Every `Fact` conforms to this, in the file of this target that is named after it.
protocol Worded {
    var message: Message { get }
}

extension Cancelled: Worded {
    var message: Message { Message("Stopped.", next: "Nothing was changed.") }
}

extension LocatedError: Worded {
    var message: Message {
        let inner = Message(underlying)
        return Message("\(place): \(inner.cause)", next: inner.nextStep)
    }
}
