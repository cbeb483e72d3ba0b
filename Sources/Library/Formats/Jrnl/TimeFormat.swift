import DaybookModel
import DaybookText

/// A strftime pattern such as "%d-%b-%Y %H%M", by which jrnl writes its dates.
struct TimeFormat {
    private static let shorthands: KeyValuePairs<String, String> = [
        "%F": "%Y-%m-%d", "%T": "%H:%M:%S", "%X": "%H:%M:%S", "%R": "%H:%M", "%r": "%I:%M:%S %p", "%D": "%m/%d/%y",
        "%x": "%m/%d/%y", "%c": "%a %b %d %H:%M:%S %Y", "%-": "%", "%e": "%d", "%k": "%H", "%l": "%I", "%h": "%b",
    ]

    private let pattern: [UInt8]

    init(_ pattern: String) {
        self.pattern = Array(
            Self.shorthands.reduce(String(pattern.prefix(100))) { $0.swapping($1.key, for: $1.value) }.utf8)
    }

    /// The date as "2024-03-05 18:05:00", or without the century if the pattern leaves it out. Nil unless all of the
    /// text fits, and gives a year, a month and a day.
    func date(from text: String) -> String? {
        var rest = Array(text.utf8.prefix(100))[...]
        var codes = pattern[...]
        var values: [Unicode.Scalar: Int] = [:]
        while let code = codes.popFirst() {
            if code == 0x20 {
                rest = rest.drop { $0 == 0x20 }
            } else if code == UInt8(ascii: "%"), let letter = codes.popFirst().map(Unicode.Scalar.init) {
                guard let value = Self.take(letter, from: &rest) else { return nil }
                values["bB".unicodeScalars.contains(letter) ? "m" : letter] = value
            } else if rest.popFirst() != code {
                return nil
            }
        }
        guard rest.isEmpty, let year = values["Y"] ?? values["y"].map({ 2000 + $0 }), let month = values["m"],
            let number = values["d"], let day = Day(year: year, month: month, day: number)
        else { return nil }
        let hour = values["H"] ?? values["I"].map { $0 % 12 + (values["p"] ?? values["P"] ?? 0) }
        let clock = hour.map {
            [$0, values["M"] ?? 0, values["S"] ?? 0].map { $0.padded(to: 2) }.joined(separator: ":")
        }
        let date = day.iso + (clock.map { " " + $0 } ?? "")
        return date.isDate ? String(date.dropFirst(values["Y"] == nil ? 2 : 0)) : nil
    }

    /// A weekday counts as 0.
    private static func take(_ letter: Unicode.Scalar, from text: inout ArraySlice<UInt8>) -> Int? {
        text = text.drop { $0 == 0x20 }
        if "YymdHIMS".unicodeScalars.contains(letter) {
            let digits = text.prefix(letter == "Y" ? 4 : 2).prefix(while: \.isASCIIDigit)
            text = text.dropFirst(digits.count)
            return Int(String(utf8: digits))
        }
        let letters = text.prefix { $0.isASCIILetter || $0 >= 0x80 }
        text = text.dropFirst(letters.count)
        let word = String(utf8: letters).lowercased()
        switch letter {
        case "b", "B": return DateReader.month(named: word)
        case "p", "P": return ["am": 0, "pm": 12][word]
        case "a", "A": return word.isEmpty ? nil : 0
        default: return nil
        }
    }
}
