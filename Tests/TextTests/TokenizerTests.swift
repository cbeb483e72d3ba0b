import Support
import Testing

@testable import DaybookText

@Suite struct TokenizerTests {
    @Test(arguments: [
        ("Anna’s well-known notes.md", "anna s well known notes md"),
        ("_quiet_ **slow** snake_case", "quiet slow snake case"),
        ("C++ and C# but c+d, a#b and notepad++", "c++ and c# but c d a b and notepad"),
        ("Straße ΟΔΟΣ İzmir ＰＣ oﬃce", "strasse οδοσ izmir pc office"),
        ("cre\u{300}me birth\u{AD}day", "cr\u{E8}me birthday"),
        ("ｶﾞｽ。本 iPhoneを", "ガ ス | 本 iphone を"),
        ("\u{1112}\u{1161}\u{11AB}국", "\u{D55C} 국"),
        ("ฉันไปตลาด", "ฉัน ไป ตลาด"),
        ("home❤️🇫🇷🇯🇵👩‍👧", "home ❤ 🇫🇷 🇯🇵 👩👧"),
        ("a\0b\u{1B}c\u{200B}d \u{3164}", "a b c d"),
    ])
    func cutsAndFolds(text: String, terms: String) {
        #expect(Tokenizer().tokens(in: text).map(\.term) == terms.utf8.split(separator: 0x20).map(Array.init))
    }

    @Test func rangesPointIntoTheOriginalBytes() {
        let text = "“ﬁne” ｶﾞ Große"
        #expect(Tokenizer().tokens(in: text).map { text.slice(bytes: $0.range) } == ["ﬁne", "ｶﾞ", "Große"])
    }

    @Test func aLongWordIsOneTermCutBetweenScalars() throws {
        for word in [String(repeating: "a", count: 500), "a" + String(repeating: "é", count: 500)] {
            let tokens = Tokenizer().tokens(in: word)
            #expect(tokens.map(\.range) == [0..<word.utf8.count])
            let term = try #require(String(validating: tokens[0].term, as: UTF8.self))
            #expect((Tokenizer.longestTerm - 1...Tokenizer.longestTerm).contains(term.utf8.count))
        }
    }

    @Test func everyShortcutAgreesWithICU() {
        let (fast, slow) = (Tokenizer(), Tokenizer(usesFastPaths: false))
        let scalars = (0..<0x10000 as Range<UInt32>).filter { CharacterClass.common($0) != nil }
        #expect(scalars.filter { CharacterClass.common($0) != CharacterClass.fromICU($0) } == [])
        let text = scalars.compactMap(Unicode.Scalar.init).map { "x\($0) " }.joined()
        #expect(zip(fast.tokens(in: text), slow.tokens(in: text)).first { $0 != $1 }?.0 == nil)
    }

    @Test func commonLettersLoseTheirAccentsAsInICU() {
        let words = (0..<0x500 as Range<UInt32>).compactMap(Unicode.Scalar.init).map { "é\($0)ё" }
        let common = words.filter { Folding.plainIfCommon($0) != nil }
        #expect(common.contains("éüё") && common.contains("éйё"))
        #expect(common.filter { Folding.plainIfCommon($0) != Folding.plainByICU($0) } == [])
    }

    @Test func fuzzedBytesGiveTheSameSoundTokensOnBothPaths() {
        var random = Seeded(1)
        let tokenizers = [Tokenizer(), Tokenizer(usesFastPaths: false)]
        for _ in 0..<3000 {
            var bytes = Array(random.text(from: Seeded.awkward + [String(repeating: "q", count: 59)], most: 12).utf8)
            if !bytes.isEmpty && random.int(0..<3) == 0 {
                bytes[random.int(bytes.indices)] = UInt8(random.int(0..<256))
            }
            let results = tokenizers.map { tokenizer in
                var tokens: [Token] = []
                bytes.withUnsafeBufferPointer {
                    tokenizer.scan($0) { tokens.append(Token(term: Array($0), range: $1, kind: $2)) }
                }
                return tokens
            }
            #expect(results[0] == results[1], "\(bytes)")
            #expect(results[0].allSatisfy { !$0.term.isEmpty && $0.term.allSatisfy { $0 > 0x20 } }, "\(bytes)")
            #expect(
                zip(results[0], results[0].dropFirst()).allSatisfy { $0.range.upperBound <= $1.range.lowerBound },
                "\(bytes)")
        }
    }
}
