import DaybookText

/// Little words that are written onto another, and that stemmers leave there.
enum Clitics {
    private static let elided: [String] = [
        "l", "d", "j", "qu", "un", "dell", "dall", "nell", "sull", "lorsqu", "puisqu", "jusqu",
    ]
    private static let contracted: [String] = ["s", "t", "d", "m", "ll", "re", "ve"]

    /// "Anna's" and "l'église" are also "Anna" and "église". In Turkish any ending of a name follows an apostrophe.
    static func word(in tokens: [Token], of text: String, languages: [Language]) -> Term? {
        guard tokens.count == 2,
            ["'", "’", "ʼ"].contains(text.slice(bytes: tokens[0].range.upperBound..<tokens[1].range.lowerBound))
        else { return nil }
        let (first, second) = (tokens[0].term, tokens[1].term)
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
        // In UTF-8 these lead bytes are Hebrew's and Arabic's.
        guard let lead = spelling.first, (0xD7...0xD9).contains(lead) else { return [] }
        let (added, removable) =
            lead == 0xD7
            ? ("ו ה ב ל מ ש כ וה וב ול ומ שה שב מה", "וה ה ו")
            : ("و ال وال فال بال كال لل وبال ولل", "وبال ولل وال فال بال كال لل ال")
        func prefixes(_ list: String) -> [Term] { list.utf8.split(separator: 0x20).map(Array.init) }
        // Three letters of two bytes each must be left.
        let prefix = prefixes(removable).first { spelling.starts(with: $0) && spelling.count - $0.count >= 6 }
        let bases = [spelling] + (prefix.map { [Array(spelling.dropFirst($0.count))] } ?? [])
        return bases.filter { $0.count >= 6 }.flatMap { base in [base] + prefixes(added).map { $0 + base } }
    }
}
