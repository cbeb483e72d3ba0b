/// Whether two terms and the one sign between them are also written as one.
package enum Joiner {
    package static func makesWord(_ first: Term, _ sign: UInt32, _ second: Term) -> Bool {
        if isNumber(first) && isNumber(second) {
            return first.count <= 3 && second.count == 3
                && ",.'’\u{A0}\u{2009}\u{202F}".unicodeScalars.contains { $0.value == sign }
        }
        switch Unicode.Scalar(sign) {
        case "-", "\u{2010}", "\u{2011}", "_", "\u{5BE}", "\u{5F3}", "\u{5F4}", "·": return true
        // "don't" and "o'clock", but "we'll" is not "well".
        case "'", "’", "ʼ":
            return second == [UInt8(ascii: "t")] || first == [UInt8(ascii: "o")] || hasApostrophesInside(first)
        case ".": return first.letterCount == 1 && second.letterCount == 1
        default: return false
        }
    }

    /// A decimal, a time or a score, which mean different things with the same digits.
    package static func makesFigure(_ first: Term, _ sign: UInt32, _ second: Term) -> Bool {
        isNumber(first) && isNumber(second) && first.count <= 4 && second.count <= 2
            && ".,:-/".unicodeScalars.contains { $0.value == sign }
    }

    private static func isNumber(_ term: Term) -> Bool { term.allSatisfy(\.isASCIIDigit) }

    /// As Ukrainian and Hebrew do.
    private static func hasApostrophesInside(_ term: Term) -> Bool {
        [.cyrillic, .hebrew].contains(Language.Script(of: term))
    }
}
