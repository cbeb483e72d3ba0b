import DaybookMeaning

extension MeaningError: Worded {
    var message: Message {
        switch self {
        case .off:
            Message("Search by meaning is off in this journal.", next: "To turn it on, run: daybook config meaning on")
        case .changedMeanwhile:
            Message(
                "Another program turned search by meaning off, or changed its model, so embedding has stopped.",
                next: "To see how it is set, run: daybook config meaning")
        case .damagedVectors:
            Message("The vectors for search by meaning are damaged.", next: "No entry is harmed. Run: daybook reindex")
        case .notEmbedded(let id):
            Message("Entry \(id) has not been embedded yet.", next: "To finish that, run: daybook config meaning on")
        case .likeIsNotLiteral:
            Message(
                "like: ranks entries by meaning, so it has no exact set of matches to count, export or exclude.",
                next: "Use it in a plain search. With --json, each result has its id.")
        }
    }
}
