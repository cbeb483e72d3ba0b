import DaybookStore
import DaybookSystem

extension DraftKept: Worded {
    var message: Message {
        let offer = "will be offered when you next open the editor."
        let advice =
            switch form {
            case .plain: "Your draft is kept at \(path) and \(offer)"
            case .sealed: "Your draft is kept, encrypted, at \(path) and \(offer)"
            case .inMemory:
                "Your draft is kept at \(path) and \(offer) That folder lies in memory: logging out or a restart may empty it."
            }
        return Message(underlying).adding(advice)
    }
}
