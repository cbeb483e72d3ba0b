extension Seeded {
    /// Pieces that have tripped tokenizers, to be joined at random.
    package static let awkward = [
        "a", "Z", "c", "C++", "f#", "+", "#", "@", "7", "walk", "Walked", "it’s", "l'été", "e\u{301}", "\u{301}", "É",
        "ß", "İ", "ı",
        "ﬁ", "ﷺ", "ＰＣ", "ｶﾞ", "か\u{3099}", "猫", "京都", "ー", "々", "。", "학교", "\u{1112}\u{1161}\u{11AB}", "ข้าว", "โรงเรียน",
        "कुल", "Ёлка", "й", "ΟΔΟΣ", "שָׁלוֹם", "الْمَدْرَسَةِ", "👍🏽", "❤️", "👩‍👩‍👧", "🇫🇷", "🇯", "\u{200D}", "\u{AD}", "\u{200B}",
        "\u{3164}", "\u{FE0F}", "\u{600}", "½", "™", "×", " ", " ", " ", "\n", "\r\n", "\t", "\0", "\u{1B}", "_", "-",
        ".", "—", "|",
    ]

    package mutating func text(from pieces: [String] = awkward, most: Int) -> String {
        (0..<int(0..<most + 1)).map { _ in pick(pieces) }.joined()
    }
}
