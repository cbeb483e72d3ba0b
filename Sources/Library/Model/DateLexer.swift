import DaybookText

/// A number, word or sign in a written date.
enum DatePiece: Equatable {
    case number(Int, digits: Int)
    /// `foreignWord` is nil for an English name.
    case month(Int, foreignWord: String? = nil)
    case word(String)
    case sign(Unicode.Scalar)
    /// A zone's abbreviation, with its hours east of UTC.
    case zone(hours: Int)
}

/// Cuts a written date into pieces, leaving out weekdays and words such as "of".
struct DateLexer {
    /// CST is also China's, so it is left to the one form that defines it.
    private static let zones: [String: Int] = [
        "ut": 0, "est": -5, "edt": -4, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "cet": 1, "cest": 2,
        "jst": 9,
    ]
    private static let halves: KeyValuePairs<String, Unicode.Scalar> = [
        "午前": "前", "上午": "前", "오전": "前", "午後": "後", "下午": "後", "오후": "後",
    ]

    private var pieces: [DatePiece] = []
    private var rest: Substring.UnicodeScalarView
    private var isInBrackets: Bool = false
    /// Other languages are asked only about text with two numbers, since asking loads ICU.
    private let mayBeForeign: Bool
    /// Where a month stands that may be a weekday, as "mar" is in French, Spanish and Italian.
    private var possibleTuesday: Int?
    private var followsLoneD: Bool = false

    /// Nil if the text holds something that no date does.
    static func pieces(of text: String) -> [DatePiece]? {
        var lexer = DateLexer(text)
        while let scalar = lexer.rest.first {
            guard lexer.takePiece(startingWith: scalar) else { return nil }
        }
        return lexer.isInBrackets ? nil : lexer.pieces
    }

    private init(_ text: String) {
        rest = text.unicodeScalars[...]
        mayBeForeign = zip(text.utf8, [0] + text.utf8).count { $0.isASCIIDigit && !$1.isASCIIDigit } > 1
        pieces.reserveCapacity(16)
    }

    private mutating func takePiece(startingWith scalar: Unicode.Scalar) -> Bool {
        if Self.isDigit(scalar) {
            var value = 0
            var digits = 0
            while let next = rest.first, Self.isDigit(next) {
                if digits < 12 { value = value * 10 + Int(next.value - 0x30) }
                digits += 1
                rest.removeFirst()
            }
            pieces.append(.number(value, digits: digits))
            return true
        }
        if Self.isLetter(scalar) {
            let letters = rest.prefix(while: Self.isLetter)
            rest = rest[letters.endIndex...]
            return add(word: String(letters).lowercased())
        }
        if scalar.value > 0x3000 && scalar.value < 0xFF00 { return takeEastAsian(scalar) }
        rest.removeFirst()
        switch scalar {
        case ":", "+", "-", ".", "/", ",", "_":
            pieces.append(.sign(scalar))
        case "(", "（":
            // A number in brackets counts copies, as in "March 2024 (1)".
            guard !isInBrackets, rest.first.map(Self.isDigit) == false else { return false }
            isInBrackets = true
        case ")", "）":
            guard isInBrackets else { return false }
            isInBrackets = false
        default:
            // Catalan writes "d’abril".
            return scalar.properties.isWhitespace || (followsLoneD && "’'".unicodeScalars.contains(scalar))
        }
        return true
    }

    private mutating func add(word: String) -> Bool {
        followsLoneD = word == "d"
        if ["t", "z", "am", "pm", "a", "p", "m", "utc", "gmt", "cst"].contains(word) {
            pieces.append(.word(word))
        } else if let month = DateReader.englishMonth(named: word) {
            add(.month(month), mayBeWeekday: word == "mar")
        } else if let hours = Self.zones[word] {
            pieces.append(.zone(hours: hours))
        } else if (word == "las" || word == "la") && pieces.last == .word("a") {
            pieces.removeLast()
        } else if !["st", "nd", "rd", "th", "of", "at", "the"].contains(word) && DateReader.weekday(named: word) == nil
        {
            return CalendarWords.isJoiner(word) || (mayBeForeign && addForeign(word))
        }
        return true
    }

    private mutating func add(_ month: DatePiece, mayBeWeekday: Bool) {
        if let index = possibleTuesday { pieces.remove(at: index) }
        possibleTuesday = mayBeWeekday && pieces.isEmpty ? 0 : nil
        pieces.append(month)
    }

    /// A name may have a second word, as "tháng 3" and "Thứ Ba" do.
    private mutating func addForeign(_ word: String) -> Bool {
        let second = rest.first == " " ? rest.dropFirst().prefix { Self.isLetter($0) || Self.isDigit($0) } : nil
        if let second, addForeign(name: word + " " + String(second).lowercased()) {
            rest = rest[second.endIndex...]
            return true
        }
        return addForeign(name: word) || CalendarWords.isShortWeekday(word)
    }

    private mutating func addForeign(name: String) -> Bool {
        guard let month = CalendarWords.months(named: name).first else { return CalendarWords.isWeekday(name) }
        add(.month(month.number, foreignWord: name), mayBeWeekday: CalendarWords.isShortWeekday(name))
        return true
    }

    private mutating func takeEastAsian(_ scalar: Unicode.Scalar) -> Bool {
        if let half = Self.halves.first(where: { take($0.key) }) {
            pieces.append(.sign(half.value))
            return true
        }
        if ["星期", "周", "週"].contains(where: { take($0) }) {
            return rest.popFirst().map("一二三四五六日天".unicodeScalars.contains) == true
        }
        rest.removeFirst()
        if "月火水木金土日월화수목금토일".unicodeScalars.contains(scalar),
            ["曜日", "曜", "요일"].contains(where: { take($0) }) || isInBrackets
        {
            return true
        }
        guard case .number(_, let digits)? = pieces.last else { return false }
        switch scalar {
        // A short year may count from the start of an era.
        case "年", "년": guard digits == 4 else { return false }
        case "月", "日", "월", "일": break
        case "時", "时", "点", "시": pieces.append(.sign("時"))
        case "分", "분": pieces.append(.sign("分"))
        case "秒", "초": pieces.append(.sign("秒"))
        default: return false
        }
        if case .number? = pieces.last { pieces.append(.sign("/")) }
        return true
    }

    private mutating func take(_ word: String) -> Bool {
        guard rest.starts(with: word.unicodeScalars) else { return false }
        rest.removeFirst(word.unicodeScalars.count)
        return true
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { scalar.isASCII && UInt8(scalar.value).isASCIIDigit }

    /// Outside East Asia, and with marks, which macOS writes apart in file names.
    private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        if scalar.isASCII { return UInt8(scalar.value).isASCIILetter }
        return scalar.value < 0x3000
            && (scalar.properties.isAlphabetic || scalar.properties.generalCategory == .nonspacingMark)
    }
}
