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
    /// After a minus these always take the next word, even across a space.
    private static let namesOfSets: [String] = ["tag", "in", "is", "has"]
    private static let builtInNames: [String] =
        namesOfSets + ["title", "body", "date", "on", "after", "before", "like", "path", "links"]

    private var rest: Substring.UnicodeScalarView
    let dates: DateFilters
    let names: JournalNames
    private let needsValues: Bool
    /// For each open bracket, the name that its words are values of, as in `tag:(…)`.
    private var groupNames: [String?] = []
    private var isAfterNot: Bool = false

    private var groupName: String? { groupNames.last ?? nil }

    /// All of them, without any bracket that closes nothing.
    static func lexemes(of text: String, clock: Clock, names: JournalNames, needsValues: Bool) throws -> [Lexeme] {
        var lexer = QueryLexer(text, clock: clock, names: names, needsValues: needsValues)
        var lexemes: [Lexeme] = []
        var operands = 0
        var depth = 0
        while let lexeme = try lexer.next() {
            switch lexeme {
            case .operand: operands += 1
            case .open: depth += 1
            case .close where depth == 0: continue
            case .close: depth -= 1
            default: break
            }
            guard operands <= Limits.queryWords else { throw LimitError.queryWords }
            guard depth <= Limits.queryDepth else { throw LimitError.queryDepth }
            lexemes.append(lexeme)
        }
        return lexemes
    }

    private init(_ text: String, clock: Clock, names: JournalNames, needsValues: Bool) {
        rest = Self.withPlainSigns(text)[...].unicodeScalars
        dates = DateFilters(dates: TypedDates(clock: clock))
        self.names = names
        self.needsValues = needsValues
    }

    private mutating func next() throws -> Lexeme? {
        let lexeme = try read()
        isAfterNot = lexeme == .not
        return lexeme
    }

    private mutating func read() throws -> Lexeme? {
        rest = rest.drop(while: \.properties.isWhitespace)
        guard let first = rest.first else { return nil }
        if first == "(" { return openGroup(of: groupName) }
        if first == ")" {
            rest.removeFirst()
            _ = groupNames.popLast()
            return .close
        }
        if let quoted = takeQuoted() { return .operand(try groupName.map { try named($0, quoted) } ?? .words(quoted)) }
        // Only one dash excludes: "--" and "-" are punctuation.
        if first == "-", let second = rest.dropFirst().first, second != "-", second != ")",
            !second.properties.isWhitespace
        {
            rest.removeFirst()
            return .not
        }
        let word = take(while: Self.continuesWord)
        if let operation = Self.operation(word) { return operation }
        if first == "#" || first == "@", let tag = Tags.inline(in: word).first,
            word.utf8.dropFirst().starts(with: tag.utf8)
        {
            let isUnfinished = rest.isEmpty && word.utf8.dropFirst(1 + tag.utf8.count).allSatisfy("/-_".utf8.contains)
            let typed = Words(word.hasSuffix("*") ? tag + "*" : tag, isUnfinished: isUnfinished)
            return .operand(.filter(.tag(TagFilter(typed))))
        }
        let plain = Words(word, isUnfinished: rest.isEmpty)
        if let lexeme = try prefixed(word) { return lexeme }
        return .operand(try groupName.map { try named($0, plain) } ?? DateFilters.leading(.words(plain), spelt: word))
    }

    private static func operation(_ word: String) -> Lexeme? {
        switch word {
        case "AND": .and
        case "OR": .or
        case "NOT": .not
        case "NEAR": .near(nil)
        default: word.hasPrefix("NEAR/") ? distance(word.dropFirst("NEAR/".count)) : nil
        }
    }

    /// What follows `NEAR/`. While its number is yet to be typed it is a plain `NEAR`.
    private static func distance(_ digits: Substring) -> Lexeme? {
        guard digits.utf8.allSatisfy(\.isASCIIDigit) else { return nil }
        return .near(digits.isEmpty ? nil : min(Int(digits) ?? .max, Limits.entryBytes))
    }

    /// Reads `name:value` and `name:(`. Nil if the name means nothing here, or no value follows.
    private mutating func prefixed(_ word: String) throws -> Lexeme? {
        guard let colon = word.utf8.firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let name = String(utf8: word.utf8[..<colon]).lowercased()
        let attached = String(utf8: word.utf8[colon...].dropFirst())
        guard attached.isEmpty else {
            // What a field is compared with may be quoted, as in `due:<"last week"`.
            let isComparison = try attached.allSatisfy("<=>".contains) && isField(name)
            let operand = isComparison ? takeQuoted()?.text ?? "" : ""
            let value = completingRange(Words(attached + operand, isUnfinished: rest.isEmpty), of: name)
            return try (builtIn(name, value) ?? field(name, value)).map(Lexeme.operand)
        }
        let isFilter = try Self.builtInNames.contains(name) || isField(name)
        // Any other name is text, but a minus is still meant for its value too.
        guard isFilter || (isAfterNot && !name.isEmpty) else { return nil }
        let afterColon = rest
        // Otherwise `-place: york` would ask for York. Where values are needed, only the plainest cases are guessed.
        let maySkipSpace = isAfterNot && (needsValues ? Self.namesOfSets.contains(name) : isFilter)
        if maySkipSpace { rest = rest.drop(while: \.properties.isWhitespace) }
        if rest.first == "(" { return openGroup(of: name) }
        if let value = takeQuoted() ?? takeBareValue() {
            return .operand(try named(name, completingRange(value, of: name)))
        }
        rest = afterColon
        if isFilter && needsValues { throw QueryError.missingValue(name: name) }
        return nil
    }

    /// Either end of a range of dates may have its own quotes, as in `date:"2 May 2020".."3 May 2020"`.
    private mutating func completingRange(_ value: Words, of name: String) -> Words {
        guard name == "date" else { return value }
        var text = value.text
        if rest.starts(with: "..".unicodeScalars) { text += take(while: Self.continuesWord) }
        if text.hasSuffix(".."), let end = takeQuoted() { text += end.text }
        return text == value.text ? value : Words(text, isQuoted: true, isUnfinished: false)
    }

    /// Takes the bracket. The parser confines words to the title or the body; any other name is applied here.
    private mutating func openGroup(of name: String?) -> Lexeme {
        rest.removeFirst()
        let field = name.flatMap(Words.Field.init)
        groupNames.append(field == nil ? name : nil)
        return .open(field)
    }

    /// Nil for an operator, an exclusion or another filter, which are not values.
    private mutating func takeBareValue() -> Words? {
        let word = take(while: Self.continuesWord)
        guard !word.isEmpty, !word.hasPrefix("-"), !word.contains(":"), Self.operation(word) == nil else { return nil }
        return Words(word, isUnfinished: rest.isEmpty)
    }

    /// A quote that is never closed runs to the end.
    private mutating func takeQuoted() -> Words? {
        guard rest.first.map(Self.isQuote) == true else { return nil }
        rest.removeFirst()
        let text = take { !Self.isQuote($0) }
        let isOpen = rest.popFirst() == nil
        var words = Words(text, isQuoted: true, isUnfinished: isOpen && text.last?.isWhitespace == false)
        words.awaitsWord = isOpen && text.last?.isWhitespace == true
        return words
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
