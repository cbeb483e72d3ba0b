import DaybookText

/// Japanese writes one word in either kana, and changes the kana after the kanji of a verb or an adjective.
enum Japanese {
    private static let longVowel: UInt32 = 0x30FC
    /// From a hiragana to its katakana.
    private static let kanaDistance: UInt32 = 0x60
    /// Without its final ー a shorter word is another: スキー and スキ.
    private static let shortestWithLongVowel: Int = 4

    /// More kana than these after the kanji are likely the next word.
    private static let longestKanaStem: Int = 3

    private enum Form: Int {
        case negative, continuative, dictionary, conditional, volitional, past
    }

    /// For each class of verb, the kana that follows its stem in each `Form`.
    private static let classes: [[Character]] = [
        "わいうえおっ", "かきくけこい", "がぎぐげごい", "さしすせそし", "たちつてとっ", "なにぬねのん", "ばびぶべぼん", "まみむめもん", "らりるれろっ",
    ].map(Array.init)
    /// What follows a stem that never changes, as 見 of 見る.
    private static let afterFixedStem: String = "るたてまなれよらろず"
    private static let afterAdjective: String = "いくかけさそ"
    private static let formsOfSuru: String = "すしさせ"

    private static let afterContinuative: [String] = [
        "ませんでした", "ましょう", "ました", "ません", "まして", "ます", "たかった", "たくない", "たい", "ながら",
    ]
    private static let negatives: [String] = ["なかった", "なくて", "ないで", "ない"]
    private static let adjectiveEndings: [String] = ["かったです", "かった", "ければ", "くて", "いです"]
    private static let pastEndings: [String] = ["ている", "ていた", "たら", "たり", "た", "て"]
    private static let voicedPastEndings: [String] = ["でいる", "でいた", "だら", "だり", "だ", "で"]

    /// A word in kana alone, in the other kana and without a final ー.
    static func otherKana(of tokens: [Token]) -> [[[Term]]] {
        guard tokens.count > 1, tokens.allSatisfy(\.isKana) else { return [] }
        let typed = tokens.map(\.scalar)
        let hiragana = typed.map { (0x30A1...0x30F6).contains($0) ? $0 - kanaDistance : $0 }
        let katakana = typed.map { (0x3041...0x3096).contains($0) ? $0 + kanaDistance : $0 }
        var spellings = [hiragana, katakana].filter { $0 != typed }
        if typed.last == longVowel && typed.count >= shortestWithLongVowel { spellings.append(typed.dropLast()) }
        return spellings.map { $0.compactMap(Unicode.Scalar.init).map { [Array(String($0).utf8)] } }
    }

    /// The stem of a word with kanji, and the kana that may follow it in any form. Nil if it does not inflect.
    static func otherForms(of tokens: [Token]) -> [[Term]]? {
        guard let lastKanji = tokens.lastIndex(where: { !$0.isHiragana }), HanVariants.isHan(tokens[lastKanji].term),
            let found = inflection(of: Array(tokens[(lastKanji + 1)...]).text), found.stem.count <= longestKanaStem
        else { return nil }
        // 行く is the one verb of its class whose past is 行った.
        let isIku = tokens[lastKanji].term == Array("行".utf8) && found.next.contains { $0 == "く" || $0 == "っ" }
        let next = isIku && tokens[lastKanji + 1].term != Array("う".utf8) ? "かきくけこっ" : found.next
        let stem = tokens[...lastKanji].map { [$0.term] } + found.stem.map { [Array($0.utf8)] }
        return next.isEmpty ? stem : stem + [Set(next).sorted().map { Array($0.utf8) }]
    }

    /// The kana that never change, and those that may come next. With none next, anything may.
    private struct Inflection {
        let stem: Substring
        let next: String
    }

    private static func inflection(of kana: String) -> Inflection? {
        if kana == "する" { return Inflection(stem: "", next: formsOfSuru) }
        if let rest = removing(["ていました", "ています", "でいました", "でいます"], from: kana[...]) {
            return verb(rest, as: .past) ?? fixed(rest)
        }
        if let stem = removing(["くなかった", "くない"], from: kana[...]), stem.last != "た" { return adjective(stem) }
        if let rest = removing(afterContinuative, from: kana[...]) {
            return verb(rest, as: .continuative) ?? fixed(rest)
        }
        if let rest = removing(negatives, from: kana[...]) { return verb(rest, as: .negative) ?? fixed(rest) }
        if let stem = removing(adjectiveEndings, from: kana[...]) { return adjective(stem) }
        if let rest = removing(pastEndings, from: kana[...]) { return verb(rest, as: .past) ?? fixed(rest) }
        if let rest = removing(voicedPastEndings, from: kana[...]) { return verb(rest, as: .past) }
        if let stem = removing(["い"], from: kana[...]) { return adjective(stem) }
        guard let stem = removing(["る"], from: kana[...]) else { return verb(kana[...], as: .dictionary) }
        // 食べる keeps its べ and 終わる changes its る. Straight after the kanji it may be either.
        if stem.last == "じ" || [.continuative, .conditional].contains(where: { verb(stem, as: $0) != nil }) {
            return fixed(stem)
        }
        return verb(kana[...], as: .dictionary).map { Inflection(stem: stem, next: $0.next + fixed(stem).next) }
    }

    private static func adjective(_ stem: Substring) -> Inflection {
        Inflection(stem: stem, next: afterAdjective)
    }

    /// By the classes that have the last kana as that form.
    private static func verb(_ kana: Substring, as form: Form) -> Inflection? {
        let fitting = classes.filter { $0[form.rawValue] == kana.last }
        return fitting.isEmpty ? nil : Inflection(stem: kana.dropLast(), next: String(fitting.joined()))
    }

    private static func fixed(_ stem: Substring) -> Inflection {
        Inflection(stem: stem, next: stem.isEmpty ? afterFixedStem : "")
    }

    private static func removing(_ endings: [String], from kana: Substring) -> Substring? {
        endings.first(where: kana.hasSuffix).map { kana.dropLast($0.count) }
    }
}
