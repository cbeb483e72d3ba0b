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

    /// Equal for two ways to write one name: `Step count`, `step_count` and `stepCount`.
    package static func key(_ name: String) -> String {
        String(utf8: Folding.loose(name).utf8.filter { $0 >= 0x80 || $0.isASCIILetter || $0.isASCIIDigit })
    }

    /// A decimal number, with a point or a comma. `Double` alone would also read "nan" and "0x10".
    package static func number(in text: String) -> Double? {
        let bytes = text.trimmed.utf8.map { $0 == UInt8(ascii: ",") ? UInt8(ascii: ".") : $0 }
        guard bytes.last?.isASCIIDigit == true, bytes.allSatisfy({ $0.isASCIIDigit || "+-.eE".utf8.contains($0) })
        else { return nil }
        return Double(String(utf8: bytes)).flatMap { $0.isFinite ? $0 : nil }
    }
}
