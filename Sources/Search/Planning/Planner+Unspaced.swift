import Query
import Text

extension Planner {
    /// A bare run in a script without spaces, which may be several words.
    func planUnspaced(_ words: Words, tokens: [Token], isBegun: Bool, isExcluded: Bool) throws -> Plan {
        let isLoose = request.anyWord && !isExcluded
        let whole = Sought(words.text, field: words.field, expansions: try expander.phrase(tokens, isBegun: false))
        let pieces = pieces(of: tokens, isLoose: isLoose)
        var parts: [Plan] = []
        var fragments: [Plan] = []
        for piece in pieces {
            let text = words.text.slice(bytes: piece[0].range.lowerBound..<piece[piece.count - 1].range.upperBound)
            guard piece[0].kind == .ideograph else {
                parts.append(
                    .sought(
                        try sought(text, tokens: piece, of: words, isBegun: isBegun && piece.last == tokens.last)))
                continue
            }
            let slots = piece.map { [$0.term] }
            var expansions = [Expansion(kind: .itself, weight: 1, slots: slots)]
            if let length = Korean.lengthWithoutEnding(text) {
                expansions.append(Expansion(kind: .form, weight: Tuning.otherForms, slots: Array(slots.prefix(length))))
            }
            parts.append(.sought(Sought(text, field: words.field, expansions: expansions)))
            if isLoose { fragments += self.fragments(of: piece, field: words.field) }
        }
        if isLoose { return .any(parts + fragments) }
        return pieces == [tokens] ? parts[0] : .boosted(.all(parts), by: .sought(whole))
    }

    /// Korean words change their endings and Chinese ones their company, so their parts count for something too.
    private func fragments(of piece: [Token], field: Words.Field?) -> [Plan] {
        let size = piece.allSatisfy(Korean.isHangul) ? 2 : 1
        guard piece.count > size, size == 2 || !piece.contains(where: Self.isKana) else { return [] }
        return (0...piece.count - size).map { start in
            let terms = piece[start..<start + size].map(\.term)
            let fragment = Expansion(
                kind: .part, weight: size == 2 ? Tuning.syllablePair : Tuning.character, slots: terms.map { [$0] })
            return .sought(Sought(String(utf8: terms.joined()), field: field, expansions: [fragment]))
        }
    }

    private func pieces(of tokens: [Token], isLoose: Bool) -> [[Token]] {
        var runs: [[Token]] = []
        for (index, token) in tokens.enumerated() where token.kind != .gap {
            let continues =
                index > 0 && tokens[index - 1].kind == token.kind && token.kind != .unspaced
                && Korean.isHangul(token) == Korean.isHangul(tokens[index - 1]) && !(isLoose && token.kind == .word)
            if continues { runs[runs.count - 1].append(token) } else { runs.append([token]) }
        }
        let pieces = runs.flatMap { run in
            guard run[0].kind == .ideograph, run.count > 2 || isLoose, !Korean.isHangul(run[0]) else { return [run] }
            return isLoose ? dictionaryWords(in: run) : Self.joiningScraps(dictionaryWords(in: run))
        }
        // In "iPhone을" the ending is no word of its own.
        let words = pieces.filter { !Korean.isEnding(String(utf8: $0.flatMap(\.term))) }
        return words.isEmpty ? pieces : words
    }

    private func dictionaryWords(in run: [Token]) -> [[Token]] {
        var rest = run[...]
        var words: [[Token]] = []
        for word in breaker.words(in: String(utf8: run.flatMap(\.term))) {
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

    /// The dictionary cuts unknown names and verb endings into scraps that nearly every entry has somewhere.
    /// They are joined again, and a particle between two words is dropped.
    private static func joiningScraps(_ words: [[Token]]) -> [[Token]] {
        var joined: [[Token]] = []
        var takesScraps = false
        for (index, word) in words.enumerated() {
            let isHiragana = word.allSatisfy { (0x3041...0x3096).contains($0.scalar) }
            if index > 0 && index < words.count - 1
                && CommonWords.joiningParticles.contains(String(utf8: word.flatMap(\.term)))
            {
                takesScraps = false
                continue
            }
            let isKatakanaRun =
                index > 0 && word.allSatisfy(isKana) && words[index - 1].allSatisfy(isKana)
                && min(word.count, words[index - 1].count) <= 2
            if takesScraps && (isHiragana || isKatakanaRun || (word.count == 1 && words[index - 1].count == 1)) {
                joined[joined.count - 1] += word
            } else {
                joined.append(word)
            }
            takesScraps = true
        }
        return joined
    }

    private static func isKana(_ token: Token) -> Bool { (0x3041...0x30FF).contains(token.scalar) }
}

extension Token {
    var scalar: UInt32 { term.withUnsafeBufferPointer { $0.scalar(at: 0).value } }
}
