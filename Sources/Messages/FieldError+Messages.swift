import DaybookModel

extension FieldError: Worded {
    var message: Message {
        switch self {
        case .noValue(let text):
            Message("\"\(text)\" gives the field no value.", next: "Write it as KEY=VALUE, as in --set mood=7.")
        case .noName(let text):
            Message("\"\(text)\" names no field.", next: "Write it as KEY=VALUE, as in --set mood=7.")
        }
    }
}
