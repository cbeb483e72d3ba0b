import DaybookText

/// Cuts a bare run in a script without spaces into the words to look for.
final class RunSplitter {
    private static let particles: [String] = ["の", "は", "が", "を", "に", "で", "と", "へ", "や", "から", "まで", "的", "和"]
    private static let verbEndings: [String] = ["ます", "ない", "たい", "した", "する", "いる", "れる", "かった", "です", "って", "った"]

    /// The pieces into which the dictionary may cut one word's ending.
    private static let mostEndings: Int = 5

    private lazy var breaker: WordBreaker = WordBreaker()

    /// `isLoose` keeps the dictionary's cuts as they are, which ranks best when any word will do.
    func words(in tokens: [Token], isLoose: Bool) -> [[Token]] {
        var runs: [[Token]] = []
        for (index, token) in tokens.enumerated() where token.kind != .gap {
            if index > 0 && Self.continuesRun(tokens, at: index, isLoose: isLoose) {
                runs[runs.count - 1].append(token)
            } else {
                runs.append([token])
            }
        }
        let pieces = runs.flatMap { run in
            guard run[0].kind == .ideograph, run.count > 2 || isLoose, !Korean.isHangul(run[0]) else { return [run] }
            return isLoose
                ? dictionaryWords(in: run) : Self.joiningScraps(Self.joiningInflections(dictionaryWords(in: run)))
        }
        // In "iPhone을" the ending is no word of its own.
        let words = pieces.filter { !Korean.isEnding($0.text) }
        return words.isEmpty ? pieces : words
    }

    private static func continuesRun(_ tokens: [Token], at index: Int, isLoose: Bool) -> Bool {
        func isNumber(_ index: Int) -> Bool { index >= 0 && tokens[index].term.allSatisfy(\.isASCIIDigit) }
        func isCounter(_ index: Int) -> Bool {
            tokens[index].kind == .ideograph && !tokens[index].isKana && isNumber(index - 1)
        }
        let before = tokens[index - 1]
        let token = tokens[index]
        // A number keeps the character that says what it counts, and 3月5日 stays in one piece.
        if !isLoose && isCounter(index - 1) { return isNumber(index) }
        if !isLoose && isCounter(index) { return true }
        return before.kind == token.kind && token.kind != .unspaced && Korean.isHangul(token) == Korean.isHangul(before)
            && !(isLoose && token.kind == .word)
    }

    private func dictionaryWords(in run: [Token]) -> [[Token]] {
        var rest = run[...]
        var words: [[Token]] = []
        for word in breaker.words(in: run.text) {
            var length = word.utf8.count
            let tokens = rest.prefix { token in
                defer { length -= token.term.count }
                return length > 0
            }
            rest = rest.dropFirst(tokens.count)
            if !tokens.isEmpty { words.append(Array(tokens)) }
        }
        return words
    }

    /// The dictionary may part a verb or an adjective from its ending, as in 楽|しか|った.
    private static func joiningInflections(_ words: [[Token]]) -> [[Token]] {
        var joined: [[Token]] = []
        var rest = words[...]
        while let word = rest.popFirst() {
            let kana = rest.prefix(mostEndings).prefix { $0.allSatisfy(\.isHiragana) }
            let startsWithParticle = kana.first.map { particles.contains($0.text) } ?? true
            let count =
                startsWithParticle
                ? nil : (1...kana.count).last { Japanese.otherForms(of: word + kana.prefix($0).joined()) != nil }
            joined.append(word + rest.prefix(count ?? 0).joined())
            rest = rest.dropFirst(count ?? 0)
        }
        return joined
    }

    /// The dictionary cuts unknown names and verb endings into scraps that nearly every entry has somewhere.
    /// They are joined again, and a particle after a word is dropped.
    private static func joiningScraps(_ words: [[Token]]) -> [[Token]] {
        var joined: [[Token]] = []
        var takesScraps = false
        for (index, word) in words.enumerated() {
            let before = index > 0 ? words[index - 1] : []
            let followsScrap = before.count == 1 && before[0].isHiragana
            if takesScraps && particles.contains(word.text) && (index < words.count - 1 || !followsScrap) {
                takesScraps = false
                continue
            }
            let isEnding =
                word.allSatisfy(\.isHiragana) && (word.count == 1 || followsScrap || verbEndings.contains(word.text))
            let isScrap =
                (before + word).allSatisfy(\.isKana)
                ? min(word.count, before.count) == 1 : word.count == 1 && before.count == 1
            if takesScraps && (isEnding || isScrap) { joined[joined.count - 1] += word } else { joined.append(word) }
            takesScraps = true
        }
        return joined
    }
}

extension Token {
    var scalar: UInt32 { term.withUnsafeBufferPointer { $0.scalar(at: 0).value } }
    var isHiragana: Bool { (0x3041...0x3096).contains(scalar) }
    var isKana: Bool { (0x3041...0x30FF).contains(scalar) }
}

extension [Token] {
    /// Their terms, run together.
    var text: String { String(utf8: flatMap(\.term)) }
}
