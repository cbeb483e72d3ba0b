import DaybookSystem

/// Why the user's editor gave nothing back.
package enum EditorError: Fact, Equatable {
    case noEditor
    case notFound(command: String)
    case failed(command: String, status: Int)

    package var kind: ErrorKind { self == .noEditor ? .badInput : .system }
}

extension EditorError: Worded {
    var message: Message {
        let advice = "Nothing was saved. To use another editor, set VISUAL or EDITOR."
        return switch self {
        case .noEditor:
            Message(
                "There is no editor to open.",
                next: "Set VISUAL or EDITOR, as in `export EDITOR=nano`, or give the text on the command line.")
        case .notFound(let command): Message("The editor \"\(command)\" was not found.", next: advice)
        case .failed(let command, let status):
            Message("The editor \"\(command)\" failed with status \(status).", next: advice)
        }
    }
}
