import DaybookSystem

/// Another error, after which the user's text lies in a draft.
package struct DraftKept: Fact {
    package let underlying: any Error
    package let path: String

    package init(_ draft: Draft, after underlying: any Error) {
        self.underlying = underlying
        path = draft.path
    }

    package var kind: ErrorKind { underlying.kind }
}
