import Support
import Testing

@testable import DaybookText

@Suite struct LanguageTests {
    @Test func everyLanguageHasANameAndAWorkingStemmer() {
        let words = ["kitchen", "кухня", "κουζίνα", "խոհանոց", "מטבח", "مطبخ", "रसोई", "சமையல்"].map { Array($0.utf8) }
        for language in Language.all {
            #expect(language.name != language.code)
            #expect(words.contains { Stemmer(language).stem($0) != nil }, "\(language.code)")
        }
    }

    @Test func theLanguageOfEntriesIsGuessed() {
        var guess = LanguageGuess()
        guess.add("Ich war mit Anna auf dem Markt, und es hat nicht geregnet.")
        guess.add("We were at the market, and that was all.")
        guess.add("Anna, Berlin, 14:30.")
        #expect(guess.languages(beyond: [.english]).map(\.name) == ["German"])
    }

    @Test func bytesAreFoundWhereAPlainSearchFindsThem() {
        var random = Seeded(3)
        for _ in 0..<2000 {
            let bytes = (0..<random.int(0..<40)).map { _ in UInt8(random.int(0..<3)) }
            let part = (0..<random.int(1..<5)).map { _ in UInt8(random.int(0..<3)) }
            let expected = bytes.indices.first { bytes[$0...].starts(with: part) }
            #expect(bytes.withUnsafeBufferPointer { $0.firstIndex(of: part, from: 0) } == expected)
        }
    }

    @Test func fuzzedMarkdownLosesNoLetterAndKeepsRangesTrue() {
        var random = Seeded(4)
        let tokenizer = Tokenizer()
        let pieces = [
            "[", "]", "[[", "]]", "](", "(", ")", "|", "^", "*", "**", "~~", "==", " ", "\n", "ab", "é", "本", "7",
        ]
        for _ in 0..<3000 {
            let text = random.text(from: pieces, most: 14)
            var letters: [UInt8] = []
            text.withBytes { bytes in
                tokenizer.scanMarkdown(bytes) { term, range, kind in
                    guard kind != .gap else { return }
                    letters += term
                    #expect(bytes[range].filter { !"*~=".utf8.contains($0) } == Array(term), "\(text.debugDescription)")
                }
            }
            let plain = tokenizer.tokens(in: text).filter { $0.kind != .gap }.flatMap(\.term)
            #expect(letters.sorted() == plain.sorted(), "\(text.debugDescription)")
        }
    }
}
