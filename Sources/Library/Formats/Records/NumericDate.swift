import DaybookModel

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

    /// As Unix times these would all lie before 2001, when hardly any program kept fractions of a second.
    static func seemFrom2001(_ texts: [String]) -> Bool {
        let values = texts.compactMap(Double.init)
        return values.allSatisfy { (1e8..<1e9).contains($0) } && values.contains { $0 != $0.rounded() }
    }
}
