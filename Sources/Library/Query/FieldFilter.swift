import DaybookModel
import DaybookText

/// Asks something of a field of the metadata.
package struct FieldFilter: Hashable, Sendable {
    package enum Test: Hashable, Sendable {
        case exists
        /// The value has these words in this order, or is this number.
        case words(Words)
        case number(ClosedRange<Double>, typed: String)
    }

    package let name: String
    package let test: Test
    /// The last word need only start so.
    package var isPrefix: Bool = false

    package init(name: String, test: Test) {
        self.name = name
        self.test = test
    }

    /// Reads `>5`, `<=5`, `3..5`, `3..` or `..5`, and anything else as words.
    init(name: String, value: Words) throws {
        let range = value.isQuoted ? nil : try Self.comparison(value.text) ?? Self.range(value.text, of: name)
        self.init(
            name: name,
            test: range.map { .number($0, typed: value.text) } ?? (value.text == "*" ? .exists : .words(value)))
        isPrefix = value.text.hasSuffix("*")
    }

    /// The numbers that pass.
    package var numbers: ClosedRange<Double>? {
        switch test {
        case .exists: nil
        case .words(let words): Field.number(in: words.text).map { $0...$0 }
        case .number(let range, _): range
        }
    }

    private static func comparison(_ text: String) -> ClosedRange<Double>? {
        let sign = text.prefix { "<=>".contains($0) }
        guard let number = Field.number(in: String(text.dropFirst(sign.count))) else { return nil }
        switch sign {
        case ">": return number.nextUp...Double.infinity
        case ">=": return number...Double.infinity
        case "<": return -Double.infinity...number.nextDown
        case "<=": return -Double.infinity...number
        case "=": return number...number
        default: return nil
        }
    }

    private static func range(_ text: String, of name: String) throws -> ClosedRange<Double>? {
        guard let ends = RangeText(text),
            let least = ends.from.isEmpty ? -.infinity : Field.number(in: ends.from),
            let most = ends.to.isEmpty ? .infinity : Field.number(in: ends.to)
        else { return nil }
        guard least <= most else { throw QueryError.backwardRange(name: name, from: ends.from, to: ends.to) }
        return least...most
    }
}

/// `from..to`, where one of the two may be empty.
struct RangeText {
    let from: String
    let to: String

    init?(_ text: String) {
        let bytes = Array(text.utf8)
        guard bytes.count > 2, let dots = bytes.indices.first(where: { bytes[$0...].starts(with: "..".utf8) }) else {
            return nil
        }
        from = String(utf8: bytes[..<dots])
        to = String(utf8: bytes[(dots + 2)...])
    }
}
