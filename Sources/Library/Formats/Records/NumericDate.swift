import DaybookModel
import DaybookText

/// A date that a program wrote as one number. Its size tells the unit.
enum NumericDate {
    /// Seconds since the epoch.
    case instant(Int)
    /// A spreadsheet's count of days, with the time as a fraction.
    case serial(Day, secondOfDay: Int?)

    /// From 1970 to 2001, where Apple's frameworks start counting.
    static let appleEpoch: Int = 978_307_200

    init?(_ text: String) {
        guard text.utf8.count <= 30, let value = Double(text.swapping(",", for: ".")) else { return nil }
        switch abs(value) {
        case 10_000..<80_000 where value > 0:
            let seconds = Int((value * 86_400).rounded()) - 25_569 * 86_400
            let day = Day(containing: seconds)
            self = .serial(day, secondOfDay: value == value.rounded() ? nil : seconds - day.number * 86_400)
        case 1e8..<1e10: self = .instant(Int(value.rounded(.down)))
        case 1e11..<1e13: self = .instant(Int((value / 1e3).rounded(.down)))
        case 1e14..<1e16: self = .instant(Int((value / 1e6).rounded(.down)))
        case 1e17..<1e19: self = .instant(Int((value / 1e9).rounded(.down)))
        default: return nil
        }
    }

    /// A Unix time as the clocks in `zone` showed it, or a stamp such as 202403051830.
    static func written(_ text: String, in zone: Zone) -> WrittenDate? {
        if text.isNumber, text.opens(with: "19") || text.opens(with: "20"),
            let stamp = DateReader.date(from: withClockMarked(text))
        {
            return stamp
        }
        guard case .instant(let seconds)? = NumericDate(text) else { return nil }
        return DateReader.date(from: EntryDate(instant: seconds, in: zone).iso)
    }

    /// "202403051830", the name of a Zettelkasten note, becomes "20240305T1830".
    static func withClockMarked(_ text: String) -> String {
        [12, 14].contains(text.utf8.prefix(while: \.isASCIIDigit).count)
            ? text.prefix(8) + "T" + text.dropping(bytes: 8) : text
    }

    /// As Unix times these would all lie before 2001, when hardly any program kept fractions of a second.
    static func seemFrom2001(_ texts: [String]) -> Bool {
        let values = texts.compactMap(Double.init)
        return values.allSatisfy { (1e8..<1e9).contains($0) } && values.contains { $0 != $0.rounded() }
    }
}
