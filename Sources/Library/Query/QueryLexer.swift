import DaybookModel
import DaybookSystem
import DaybookText

enum Lexeme: Equatable {
    case operand(Query)
    /// A bracket, with the field named before it, as in `title:(…)`.
    case open(Words.Field?)
    case close
    case and, or, not, near
}

/// Cuts a query into lexemes and reads its filters. Only a date that cannot be read is an error.
struct QueryLexer {
    private var rest: Substring.UnicodeScalarView
    private let dates: TypedDates

    init(_ text: String, clock: Clock) {
        rest = Self.withPlainSigns(text)[...].unicodeScalars
        dates = TypedDates(clock: clock)
    }

    mutating func next() throws -> Lexeme? {
        rest = rest.drop(while: \.properties.isWhitespace)
        guard let first = rest.first else { return nil }
        if first == "(" || first == ")" {
            rest.removeFirst()
            return first == "(" ? .open(nil) : .close
        }
        if let quoted = takeQuoted() { return .operand(.words(quoted)) }
        // Only one dash excludes: "--" and "-" are punctuation.
        if first == "-", let second = rest.dropFirst().first, second != "-", second != ")",
            !second.properties.isWhitespace
        {
            rest.removeFirst()
            return .not
        }
        let word = take(while: Self.continuesWord)
        switch word {
        case "AND": return .and
        case "OR": return .or
        case "NOT": return .not
        case "NEAR": return .near
        default: break
        }
        if first == "#" || first == "@", let tag = Tags.inline(in: word).first,
            word.utf8.dropFirst().starts(with: tag.utf8)
        {
            return .operand(.filter(.tag(word.hasSuffix("*") ? tag + "*" : tag)))
        }
        return try prefixed(word) ?? .operand(.words(Words(word, isUnfinished: rest.isEmpty)))
    }

    /// Reads `name:value`. Nil if the name is not one of ours or no value follows.
    private mutating func prefixed(_ word: String) throws -> Lexeme? {
        guard let colon = word.utf8.firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let name = String(utf8: word.utf8[..<colon]).lowercased()
        let attached = String(utf8: word.utf8[colon...].dropFirst())
        let field = Words.Field(rawValue: name)
        if name == "is" {
            return ["starred", "star"].contains(attached.lowercased()) ? .operand(.filter(.starred)) : nil
        }
        guard field != nil || ["tag", "date", "after", "before", "on"].contains(name) else { return nil }
        if let field, attached.isEmpty, rest.first == "(" {
            rest.removeFirst()
            return .open(field)
        }
        guard var value = attached.isEmpty ? takeQuoted() : Words(attached, isUnfinished: rest.isEmpty) else {
            return nil
        }
        value.field = field
        return .operand(field != nil ? .words(value) : .filter(try filter(named: name, value.text)))
    }

    private func filter(named name: String, _ value: String) throws -> Filter {
        let (earliest, end) = (Day.earliest.number, Day.latest.number + 1)
        switch name {
        case "tag":
            return .tag(Tags.cleaned(value))
        case "on":
            let (month, day) = try dates.dayOfYear(value)
            return .dayOfYear(month: month, day: day)
        case "after":
            return .days(min(try dates.period(value).upperBound.number + 1, end)..<end)
        case "before":
            return .days(earliest..<(try dates.period(value).lowerBound.number))
        default:
            let bytes = Array(value.utf8)
            let dots = bytes.indices.first { bytes[$0...].starts(with: "..".utf8) && bytes.count > 2 }
            let (from, to) =
                dots.map { (String(utf8: bytes[..<$0]), String(utf8: bytes[($0 + 2)...])) } ?? (value, value)
            let first = from.isEmpty && dots != nil ? earliest : try dates.period(from).lowerBound.number
            let last = to.isEmpty ? end - 1 : try dates.period(to).upperBound.number
            guard first <= last else {
                throw QueryError.backwardRange(name: name, from: from, to: to)
            }
            return .days(first..<last + 1)
        }
    }

    /// A quote that is never closed runs to the end.
    private mutating func takeQuoted() -> Words? {
        guard rest.first.map(Self.isQuote) == true else { return nil }
        rest.removeFirst()
        let text = take { !Self.isQuote($0) }
        let isUnfinished = rest.popFirst() == nil && text.last?.isWhitespace == false
        return Words(text, isQuoted: true, isUnfinished: isUnfinished)
    }

    private mutating func take(while belongs: (Unicode.Scalar) -> Bool) -> String {
        let taken = rest.prefix(while: belongs)
        rest = rest[taken.endIndex...]
        return String(taken)
    }

    /// Input methods type signs and digits in full width, and Hebrew is typed with a quote inside abbreviations.
    private static func withPlainSigns(_ text: String) -> String {
        let scalars = Array(text.unicodeScalars)
        func isHebrew(_ index: Int) -> Bool {
            scalars.indices.contains(index) && (0x5D0...0x5EA).contains(scalars[index].value)
        }
        var plain = String.UnicodeScalarView()
        for (index, scalar) in scalars.enumerated() {
            switch scalar {
            case "（", "）", "＃", "＠", "：", "０"..."９": plain.append(Unicode.Scalar(UInt8(scalar.value - 0xFEE0)))
            case "\"" where isHebrew(index - 1) && isHebrew(index + 1): plain.append("\u{5F4}")
            default: plain.append(scalar)
            }
        }
        return String(plain)
    }

    static func continuesWord(_ scalar: Unicode.Scalar) -> Bool {
        !scalar.properties.isWhitespace && scalar != "(" && scalar != ")" && !isQuote(scalar)
    }

    static func isQuote(_ scalar: Unicode.Scalar) -> Bool {
        "\"“”„＂«»".unicodeScalars.contains(scalar)
    }
}
