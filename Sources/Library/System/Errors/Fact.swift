/// An error that holds what happened and no wording. The target `Messages` words every one of them.
package protocol Fact: Error {
    var kind: ErrorKind { get }
}

/// What a caller may react to. Everything else about an error is only reported.
package enum ErrorKind: Sendable {
    case badInput, pastLimit, noJournal, readOnly, busy, damaged, system, closedPipe, cancelled
    /// The journal is encrypted, and the key is missing or wrong.
    case needsKey
}

extension Error {
    package var kind: ErrorKind { (self as? any Fact)?.kind ?? .system }

    /// The same error with its place, such as "diary.csv, line 7".
    package func at(_ place: String) -> LocatedError { LocatedError(underlying: self, place: place) }
}

/// The user, or a newer keystroke, has stopped the work.
package struct Cancelled: Fact, Equatable {
    package init() {}

    package var kind: ErrorKind { .cancelled }
}

/// Another error, and the place in a file where it was met.
package struct LocatedError: Fact {
    package let underlying: any Error
    package let place: String

    package var kind: ErrorKind { underlying.kind }
}
