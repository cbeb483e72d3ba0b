/// An error as a value that a view model can hold and compare.
package struct Failure: Equatable, Sendable {
    package let error: any Error

    package init(_ error: any Error) {
        self.error = error
    }

    package var kind: ErrorKind { error.kind }

    package static func == (left: Failure, right: Failure) -> Bool {
        String(reflecting: left.error) == String(reflecting: right.error)
    }
}
