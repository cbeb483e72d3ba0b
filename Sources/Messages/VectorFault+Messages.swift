import DaybookIndex

extension VectorFault: Worded {
    var message: Message {
        let cause =
            switch self {
            case .missingTables: "Some of the tables for search by meaning are missing or damaged."
            case .wrongVectors(1): "The vectors of 1 entry are damaged or do not match its text."
            case .wrongVectors(let entries): "The vectors of \(entries) entries are damaged or do not match their text."
            case .wrongSigns: "The index for search by meaning does not match its vectors."
            }
        return Message(cause, next: "Run: daybook reindex")
    }
}
