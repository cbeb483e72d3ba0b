import DaybookSearch

extension SearchError: Worded {
    var message: Message {
        switch self {
        case .outsideBound(let id): Message("There is no entry \(id).", next: "Search to find an entry's number.")
        }
    }
}
