import DaybookSearch

extension ScopeError: Worded {
    var message: Message {
        switch self {
        case .noSuchTag(let tag):
            Message(
                "No entry has the tag \"\(tag)\", on which the assistant's bound depends.",
                next: "It may be mistyped, or have been renamed. To see the tags, run: daybook tags")
        case .noSuchField(let name):
            Message(
                "No entry has the field \"\(name)\", on which the assistant's bound depends.",
                next: "Correct the query after `mcp`, or give an entry that field.")
        case .nothingPasses(let filter):
            Message(
                "No entry matches \(filter), on which the assistant's bound depends.",
                next: "It may be mistyped, or the note may have moved. Correct the query after `mcp`.")
        case .notAFilter(let word):
            Message(
                "\"\(word)\" in the assistant's bound names no filter, field or followed folder of this journal.",
                next: "Correct the query after `mcp`. To see the followed folders, run: daybook folders")
        }
    }
}
