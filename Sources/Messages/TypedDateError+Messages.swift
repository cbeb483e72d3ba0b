import DaybookModel

extension TypedDateError: Worded {
    var message: Message {
        switch self {
        case .unreadable(let text):
            Message(
                "Cannot read \"\(text)\" as a date.",
                next: "Try 2024-03-05, yesterday, \"last friday\" or \"3 weeks ago\".")
        case .notADayOfTheYear(let text):
            Message(
                "Cannot read \"\(text)\" as a day of the year.",
                next: "Write it month first, as in on:09-02, or on:today.")
        case .ambiguous(let text):
            Message(
                "In \"\(text)\" the day and the month could be either way round.",
                next: "Write it year first, as in 2024-03-05, or name the month.")
        }
    }
}
