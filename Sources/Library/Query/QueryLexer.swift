import DaybookModel
import DaybookSystem
import DaybookText

enum Lexeme: Equatable {
    case operand(Query)
    /// A bracket, with the field named before it, as in `title:(…)`.
    case open(Words.Field?)
    case close
    case and, or, not
    /// With the distance of `NEAR/3`.
    case near(Int?)
}

/// Cuts a query into lexemes and reads its filters.
struct QueryLexer {
    private var rest: Substring.UnicodeScalarView
    private let dates: DateFilters
    private let names: JournalNames

    init(_ text: String, clock: Clock, names: JournalNames) {
        rest = Self.withPlainSigns(text)[...].unicodeScalars
        dates = DateFilters(clock: clock)
        self.names = names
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
        case "NEAR": return .near(nil)
        default: break
        }
        if word.hasPrefix("NEAR/"), let distance = Self.distance(word.dropFirst("NEAR/".count)) {
            return distance
        }
        if first == "#" || first == "@", let tag = Tags.inline(in: word).first,
            word.utf8.dropFirst().starts(with: tag.utf8)
        {
            let isUnfinished = rest.isEmpty && word.utf8.dropFirst(1 + tag.utf8.count).allSatisfy("/-_".utf8.contains)
            let typed = Words(word.hasSuffix("*") ? tag + "*" : tag, isUnfinished: isUnfinished)
            return .operand(.filter(.tag(TagFilter(typed))))
        }
        let plain = Query.words(Words(word, isUnfinished: rest.isEmpty))
        return try prefixed(word) ?? .operand(DateFilters.leading(plain, spelt: word))
    }

    /// What follows `NEAR/`. While its number is yet to be typed it is a plain `NEAR`.
    private static func distance(_ digits: Substring) -> Lexeme? {
        guard digits.utf8.allSatisfy(\.isASCIIDigit) else { return nil }
        return .near(digits.isEmpty ? nil : min(Int(digits) ?? .max, Limits.entryBytes))
    }

    /// Reads `name:value`. Nil if the name means nothing here, or no value follows.
    private mutating func prefixed(_ word: String) throws -> Lexeme? {
        guard let colon = word.utf8.firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let name = String(utf8: word.utf8[..<colon]).lowercased()
        let attached = String(utf8: word.utf8[colon...].dropFirst())
        if let field = Words.Field(rawValue: name), attached.isEmpty, rest.first == "(" {
            rest.removeFirst()
            return .open(field)
        }
        let afterWord = rest
        let value = attached.isEmpty ? takeQuoted() : Words(attached, isUnfinished: rest.isEmpty)
        if let value, let query = try builtIn(name, value) ?? field(name, value) { return .operand(query) }
        rest = afterWord
        return nil
    }

    private func builtIn(_ name: String, _ value: Words) throws -> Query? {
        switch name {
        case "title", "body":
            var words = value
            words.field = Words.Field(rawValue: name)
            return .words(words)
        case "tag": return .filter(.tag(TagFilter(value)))
        case "is": return ["starred", "star"].contains(value.text.lowercased()) ? .filter(.starred) : nil
        case "date": return .filter(try dates.during(value.text))
        case "on": return .filter(try dates.on(value.text))
        case "after": return .filter(try dates.after(value.text))
        case "before": return .filter(try dates.before(value.text))
        case "has": return try has(value.text)
        case "in": return try folder(named: value.text).map { .filter(.folder($0)) }
        case "like":
            return value.text.utf8.first?.isASCIIDigit == true ? Int(value.text).map { .filter(.like(id: $0)) } : nil
        default: return nil
        }
    }

    private func has(_ name: String) throws -> Query {
        let known = try [name, name + "s"].first(where: names.hasField)
        if known == nil && ["tag", "tags"].contains(name.lowercased()) { return .filter(.tag(TagFilter(Words("*")))) }
        return .field(FieldFilter(name: known ?? name, test: .exists), or: Words("has:" + name))
    }

    /// Where folders are followed, a name that is none of theirs is likelier a slip than text to look for.
    private func folder(named name: String) throws -> String? {
        let folders = try names.folders()
        let found = folders.first { Folding.caseless($0) == Folding.caseless(name) }
        guard found == nil, !folders.isEmpty, try !names.hasField("in") else { return found }
        throw QueryError.unknownFolder(name)
    }

    private func field(_ name: String, _ value: Words) throws -> Query? {
        guard !name.utf8.allSatisfy(\.isASCIIDigit), try names.hasField(name) else { return nil }
        let filter = try FieldFilter(name: name, value: value)
        guard case .words = filter.test else { return .filter(.field(filter)) }
        return .field(
            filter, or: Words(name + ":" + value.text, isQuoted: value.isQuoted, isUnfinished: value.isUnfinished))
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
