import DaybookText

/// Little words that are written onto another, and that stemmers leave there.
enum Clitics {
    private static let elided: [String] = [
        "l", "d", "j", "qu", "un", "dell", "dall", "nell", "sull", "lorsqu", "puisqu", "jusqu",
    ]
    private static let contracted: [String] = ["s", "t", "d", "m", "ll", "re", "ve"]
    /// Three letters of two bytes each.
    private static let shortestBase: Int = 6

    /// "Anna's" and "l'église" are also "Anna" and "église". In Turkish any ending of a name follows an apostrophe.
    static func word(in tokens: [Token], of text: String, languages: [Language]) -> Term? {
        guard tokens.count == 2,
            ["'", "’", "ʼ"].contains(text.slice(bytes: tokens[0].range.upperBound..<tokens[1].range.lowerBound))
        else { return nil }
        let first = tokens[0].term
        let second = tokens[1].term
        if elided.contains(String(utf8: first)) && second.count > 2 { return second }
        let isEnding = second == [UInt8(ascii: "s")] || languages.contains { $0.code == "tr" }
        return isEnding && first.count > 2 ? first : nil
    }

    /// Whether two words typed as one are likely to have lost an apostrophe, as in "dont" and "oclock".
    static func takeApostrophe(_ first: Term, _ second: Term) -> Bool {
        contracted.contains(String(utf8: second)) || (["o"] + elided).contains(String(utf8: first))
    }

    /// The spellings of an Arabic or Hebrew word with "and", "the" or a preposition in front, and without.
    static func variants(of spelling: Term) -> [Term] {
        guard let lists = prefixes(for: spelling) else { return [] }
        let prefix = lists.removable.first { spelling.starts(with: $0) && spelling.count - $0.count >= shortestBase }
        let bases = [spelling] + (prefix.map { [Array(spelling.dropFirst($0.count))] } ?? [])
        return bases.filter { $0.count >= shortestBase }.flatMap { base in [base] + lists.added.map { $0 + base } }
    }

    /// With each of them in front, however short it is: for the first part of an abbreviation such as חו"ל.
    static func prefixed(_ spelling: Term) -> [Term] {
        prefixes(for: spelling)?.added.map { $0 + spelling } ?? []
    }

    private static func prefixes(for spelling: Term) -> (added: [Term], removable: [Term])? {
        func terms(_ list: String) -> [Term] { list.utf8.split(separator: 0x20).map(Array.init) }
        // In UTF-8 these lead bytes are Hebrew's and Arabic's.
        switch spelling.first {
        case 0xD7: return (terms("ו ה ב ל מ ש כ וה וב ול ומ שה שב מה"), terms("וה ה ו"))
        case 0xD8, 0xD9: return (terms("و ال وال فال بال كال لل وبال ولل"), terms("وبال ولل وال فال بال كال لل ال"))
        default: return nil
        }
    }
}
