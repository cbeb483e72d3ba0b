import DaybookSystem

/// Another error, after which the user's text lies in a draft.
package struct DraftKept: Fact {
    package let underlying: any Error
    package let path: String
    package let form: Draft.Form

    package init(_ draft: Draft, after underlying: any Error) {
        draft.putAway()
        self.underlying = underlying
        path = draft.path
        form = draft.form
    }

    package var kind: ErrorKind { underlying.kind }
}
