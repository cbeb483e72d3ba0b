import DaybookModel

extension LimitError: Worded {
    var message: Message {
        switch self {
        case .entrySize:
            Message("The entry is larger than the limit of 16 MiB.", next: "Split it into several entries.")
        case .columns:
            Message(
                "The table has more than the limit of 1,000 columns.", next: "Remove the columns that you do not need.")
        case .nesting:
            Message("Values are nested deeper than the limit of 64 levels.", next: "Flatten that record, or remove it.")
        case .queryWords:
            Message("The query is longer than the limit of 1,000 words.", next: "Search for fewer words.")
        case .queryDepth:
            Message("The query nests deeper than the limit of 32 levels of brackets.", next: "Use fewer brackets.")
        }
    }
}
