import DaybookFormats
import DaybookModel

extension JSONError: Worded {
    var message: Message {
        switch self {
        case .cutShort:
            Message("The JSON stops halfway.", next: "The file may be cut short: copy or export it again.")
        case .broken(let wanted, let byte?):
            Message(
                "The JSON is broken at byte \(byte) of the record, where \(wanted.name) should stand.",
                next: "Mend or remove that record and try again.")
        case .broken(let wanted, nil):
            Message("The JSON is broken where \(wanted.name) should stand.", next: "Mend that line and try again.")
        }
    }
}

extension JSONError.Token {
    fileprivate var name: String {
        switch self {
        case .value: "a value"
        case .key: "a key in quotes"
        case .colon: "a colon"
        case .opener(let sign): String(sign)
        case .commaOr(let closer): "a comma or \(closer)"
        case .closingQuote: "a closing quote"
        case .escape: "an escape such as \\n"
        case .hexDigit: "a hexadecimal digit"
        case .end: "nothing more"
        }
    }
}
