import DaybookStore

extension DraftKept: Worded {
    var message: Message {
        Message(underlying).adding("Your draft is kept at \(path) and will be offered when you next open the editor.")
    }
}
