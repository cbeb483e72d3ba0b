import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookText

extension Planner {
    /// Nil if there is nothing in them to look for.
    func plan(_ words: Words, isExcluded: Bool) throws -> Plan? {
        let tokens = words.isQuoted ? tokenizer.tokens(inMarkdown: words.text) : tokenizer.tokens(in: words.text)
        guard let last = tokens.last else {
            // In quotes, even signs are meant: "- [ ]".
            return words.isQuoted && !words.text.isBlank ? .filter(.contains(words.text)) : nil
        }
        halfWords += tokens.reduce(0) { $0 + ($1.kind == .ideograph ? 1 : $1.kind == .gap ? 0 : 2) }
        guard halfWords <= 2 * Limits.queryWords else { throw LimitError.queryWords }
        let isBegun =
            request.isTyping && words.isUnfinished && !isExcluded && !request.isExact
            && last.range.upperBound == words.text.utf8.count
        if words.isQuoted || request.isExact {
            // In "my lo*" the last word need only start so. A star that closes emphasis has another before it.
            let afterLast = words.text.utf8.dropFirst(last.range.upperBound)
            let hasWildcard = afterLast.elementsEqual("*".utf8) && words.text.count { $0 == "*" } == 1
            var phrase = try expander.phrase(tokens, isBegun: isBegun || (hasWildcard && !request.isExact))
            phrase[0].awaitsWord = request.isTyping && words.awaitsWord
            let word = QueryWord("\"\(words.text)\"", field: words.field, expansions: phrase, isQuoted: true)
            return preferringFigure(word, tokens: tokens, of: words)
        }
        if tokens.allSatisfy({ $0.kind != .ideograph }), let globs = Glob.list(from: tokens, in: words.text) {
            return .sought(QueryWord(words.text, field: words.field, expansions: try expander.wildcard(globs)))
        }
        guard tokens.allSatisfy({ $0.kind == .word }) else {
            return try planUnspaced(words, tokens: tokens, isBegun: isBegun, isExcluded: isExcluded)
        }
        let word = try sought(words.text, tokens: tokens, of: words, isBegun: isBegun, isExcluded: isExcluded)
        return preferringFigure(word, tokens: tokens, of: words)
    }

    /// A bare word, or several that punctuation joins, as in "LH-441".
    func sought(_ label: String, tokens: [Token], of words: Words, isBegun: Bool, isExcluded: Bool) throws -> QueryWord
    {
        let isOneWord = tokens.count == 1 && tokens[0].kind != .ideograph
        var expansions =
            isOneWord
            ? try expander.word(tokens[0].term, isBegun: isBegun) : try expander.phrase(tokens, isBegun: isBegun)
        var others =
            tokens.allSatisfy { $0.kind == .word }
            ? try expander.respellings(of: tokens, in: words.text, tokenizer: tokenizer)
            : try expander.variants(ofRun: tokens)
        if let core = Clitics.word(in: tokens, of: words.text, languages: expander.languages) {
            others += try expander.word(core, isBegun: false).filter(\.isSameWord).map {
                Expansion(kind: .part, weight: $0.weight * Tuning.longerWords, slots: $0.slots, isSameWord: false)
            }
        }
        if !others.isEmpty { expansions = (expansions + others).distinct }
        // What is excluded is never seen, so only the word itself is: `-rain` drops "rained" and keeps "rainbow".
        if isExcluded { expansions.removeAll { !$0.isSameWord && $0.kind != .irregular } }
        return QueryWord(label, field: words.field, expansions: expansions, tokens: tokens)
    }

    /// `3.5` finds "3-5" too, but after "3.5".
    private func preferringFigure(_ word: QueryWord, tokens: [Token], of words: Words) -> Plan {
        guard tokens.count == 2, let sign = words.text.sign(between: tokens[0], and: tokens[1]),
            Joiner.makesFigure(tokens[0].term, sign, tokens[1].term)
        else { return .sought(word) }
        let figure = FieldTerm.figure(tokens[0].term + [UInt8(sign)] + tokens[1].term)
        let asWritten = Expansion(kind: .itself, weight: 1, slots: [[figure]])
        let extra = QueryWord(word.label + " as written", field: nil, expansions: [asWritten], isQuoted: word.isQuoted)
        return .boosted(.sought(word), by: .sought(extra))
    }
}
