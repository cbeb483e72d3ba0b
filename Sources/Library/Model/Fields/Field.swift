import DaybookText

/// One value of an entry's metadata.
package struct Field: Equatable, Sendable {
    /// In bytes.
    private static let longestDate: Int = 60

    /// The keys that lead to it, outermost first, as they were written.
    package let path: [String]
    package let value: String
    /// Whether a person would read it as words, unlike a number, an id, a file name or an app's bookkeeping.
    package let isReadable: Bool
    /// It is written in the entry's text, as "mood:: 7", and not in the metadata.
    package var isInText: Bool = false

    /// A nested key goes by its last name.
    package var name: String { path.last ?? "" }

    package var number: Double? { Self.number(in: value) }

    /// Its number, also where a unit follows, as in "72.5 kg" and "7/10". A date has none, so "5 March 2024" is not 5.
    package var quantity: Double? { Self.quantity(in: value) }

    /// Its day, if it is a date that can be read in only one way.
    package var day: Day? { Self.day(in: value) }

    /// Whether it keeps its entry from an assistant, as "private: true" does. In doubt it does.
    package var marksPrivate: Bool {
        Self.key(name) == "private" && !["false", "no", "off", "0"].contains(value.lowercased())
    }

    /// Whether an app keeps it for itself, as it does an id or a checksum.
    package var isBookkeeping: Bool { path.contains(where: Bookkeeping.names) }

    /// Whether the name, as `key` gives it, is its own or that of a key around it.
    package func isUnder(_ key: String) -> Bool { path.contains { Self.key($0) == key } }

    /// Equal for two ways to write one name: `Step count`, `step_count` and `stepCount`.
    package static func key(_ name: String) -> String {
        // Most names are their own key, and indexing asks for each of every entry.
        if name.utf8.allSatisfy({ $0 &- UInt8(ascii: "a") < 26 }) { return name }
        return String(utf8: Folding.loose(name).utf8.filter { $0 >= 0x80 || $0.isLetterOrDigit })
    }

    /// Nil unless the whole text is a number.
    package static func number(in text: String) -> Double? { WrittenNumber.value(of: text) }

    package static func quantity(in text: String) -> Double? {
        guard let leading = WrittenNumber.leadingValue(of: text) else { return nil }
        return number(in: text) ?? (dateReading(of: text) == .unreadable ? leading : nil)
    }

    /// Nil unless the whole text is a date, with its year in full.
    package static func day(in text: String) -> Day? {
        if case .date(let date, _) = dateReading(of: text) { date.day } else { nil }
    }

    /// Obsidian writes a date as [[2024-03-01]], and Org as <2024-03-01 Fri>.
    private static func dateReading(of text: String) -> DateReader.Reading {
        guard text.utf8.count <= longestDate else { return .unreadable }
        let numbers = text.utf8.split { !$0.isASCIIDigit }
        guard numbers.count > 1, numbers.contains(where: { $0.count == 4 }) else { return .unreadable }
        return DateReader.read(String(utf8: text.utf8.filter { !"[]<>".utf8.contains($0) }))
    }
}
