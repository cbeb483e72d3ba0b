import DaybookQuery

extension QueryError: Worded {
    var message: Message {
        switch self {
        case .backwardRange(let name, let from, let to):
            Message("The range \(from)..\(to) ends before it starts.", next: "Try \(name):\(to)..\(from)")
        case .missingValue(let name):
            Message(
                "The filter \(name): has no value, so it is unclear which entries may be seen.",
                next: "Put the value straight after the colon, with no space. To look for that text, put it in quotes.")
        case .notComparable(let name, let value):
            Message(
                "\(name): cannot be compared with \"\(value)\", which is neither a number nor a date.",
                next: "Try '\(name):>5' or '\(name):>2024-06-01'. To look for that text, put it in quotes.")
        case .unknownState(let value):
            Message(
                "There is no filter is:\(value).",
                next: ["task", "todo"].contains(value.lowercased())
                    ? "To find open tasks, search for '\"- [ ]\"'."
                    : "There are is:starred, is:undated, is:conflict, is:trashed and is:history. "
                        + "To look for that text, put it in quotes."
            )
        case .outOfScope(let filter):
            Message(
                "An assistant cannot search with \(filter).", next: "Search the current entries, without that filter.")
        case .unknownFolder(let name):
            Message(
                "No followed folder is named \"\(name)\".",
                next: "daybook folders lists them. To look for that text, put it in quotes.")
        }
    }
}
