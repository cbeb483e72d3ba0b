import DaybookText

/// One value of an entry's metadata.
package struct Field: Equatable, Sendable {
    /// The keys that lead to it, outermost first, as they were written.
    package let path: [String]
    package let value: String
    /// Whether a person would read it as words, unlike a number, an id, a file name or an app's bookkeeping.
    package let isReadable: Bool

    /// A nested key goes by its last name.
    package var name: String { path.last ?? "" }

    package var number: Double? { Self.number(in: value) }

    /// Its number, also where a unit follows, as in "72.5 kg" and "7/10".
    package var quantity: Double? {
        let digits = value.utf8.prefix { $0.isASCIIDigit || "+-.,".utf8.contains($0) }
        guard !digits.isEmpty, value.utf8.dropFirst(digits.count).first != UInt8(ascii: ":") else { return nil }
        return number ?? Self.number(in: String(utf8: digits))
    }

    /// Whether the name, as `key` gives it, is its own or that of a key around it.
    package func isUnder(_ key: String) -> Bool { path.contains { Self.key($0) == key } }

    /// Equal for two ways to write one name: `Step count`, `step_count` and `stepCount`.
    package static func key(_ name: String) -> String {
        String(utf8: Folding.loose(name).utf8.filter { $0 >= 0x80 || $0.isLetterOrDigit })
    }

    /// A decimal number, with a point or a comma. `Double` alone would also read "nan" and "0x10".
    package static func number(in text: String) -> Double? {
        let groups = text.trimmed.utf8.split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)
        let leading = groups[0].drop { !$0.isASCIIDigit }
        let mayLead = (1...3).contains(leading.count) && leading.first != UInt8(ascii: "0")
        let hasThousands = mayLead && groups.dropFirst().allSatisfy { $0.prefix(while: \.isASCIIDigit).count == 3 }
        let bytes = Array(groups.joined(separator: hasThousands ? [] : [UInt8(ascii: ".")]))
        guard bytes.last?.isASCIIDigit == true, bytes.allSatisfy({ $0.isASCIIDigit || "+-.eE".utf8.contains($0) })
        else { return nil }
        return Double(String(utf8: bytes)).flatMap { $0.isFinite ? $0 : nil }
    }
}
