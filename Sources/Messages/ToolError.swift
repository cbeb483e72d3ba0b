import DaybookSystem

/// Why one of the MCP server's tools gave an assistant no answer.
package enum ToolError: Fact, Equatable {
    case unknownArgument(String, known: [String])
    case needsOneOf([String])
    case notIDs(String, most: Int)
    case notText(String)
    case notAChoice(String, choices: [String])
    case notInRange(String, ClosedRange<Int>)
    /// The cause goes only to standard error, since it names what is hidden.
    case boundFailed

    package var kind: ErrorKind { .badInput }
}

extension ToolError: Worded {
    var message: Message {
        switch self {
        case .unknownArgument(let name, let known):
            Message("There is no argument \"\(name)\".", next: "This tool takes: " + known.joined(separator: ", "))
        case .needsOneOf(let names):
            Message("This tool needs exactly one of: " + names.joined(separator: ", "), next: "Call it again with one.")
        case .notIDs(let name, let most):
            Message("The argument \(name) is not a list of ids.", next: "Give a JSON array of up to \(most) numbers.")
        case .notText(let name):
            Message("The argument \(name) is not text.", next: "Give it as a JSON string.")
        case .notAChoice(let name, let choices):
            Message("The argument \(name) cannot be that.", next: "Choose from: " + choices.joined(separator: ", "))
        case .boundFailed:
            Message(
                "The server is stopping, because its limits on what may be read no longer fit the journal.",
                next: "The user can find the cause in the server's log.")
        case .notInRange(let name, let range):
            Message(
                "The argument \(name) is out of range.",
                next: "Give a whole number from \(range.lowerBound) to \(range.upperBound).")
        }
    }
}
