import DaybookQuery
import DaybookText

extension Planner {
    /// A bare run in a script without spaces, which may be several words. Entries with the whole run rank first.
    func planUnspaced(_ words: Words, tokens: [Token], isBegun: Bool, isExcluded: Bool) throws -> Plan {
        let isLoose = request.anyWord && !isExcluded
        let pieces = splitter.words(in: tokens, isLoose: isLoose)
        let parts = try pieces.map { piece in
            let text = words.text.slice(bytes: piece[0].range.lowerBound..<piece[piece.count - 1].range.upperBound)
            let isBegun = isBegun && piece.last == tokens.last
            return Plan.sought(try sought(text, tokens: piece, of: words, isBegun: isBegun, isExcluded: isExcluded))
        }
        if isLoose { return .any(parts + pieces.flatMap { fragments(of: $0, field: words.field) }) }
        guard pieces != [tokens] else { return parts[0] }
        let whole = QueryWord(words.text, field: words.field, expansions: try expander.phrase(tokens, isBegun: false))
        return .boosted(.all(parts), by: .sought(whole))
    }

    /// Korean words change their endings and Chinese ones their company, so their parts count for something too.
    private func fragments(of piece: [Token], field: Words.Field?) -> [Plan] {
        let size = piece.allSatisfy(Korean.isHangul) ? 2 : 1
        guard piece[0].kind == .ideograph, piece.count > size, !piece.contains(where: \.isKana) else { return [] }
        return (0...piece.count - size).map { start in
            let tokens = Array(piece[start..<start + size])
            let fragment = Expansion(
                kind: .part, weight: size == 2 ? Tuning.syllablePair : Tuning.character, slots: tokens.map { [$0.term] }
            )
            return .sought(QueryWord(tokens.text, field: field, expansions: [fragment]))
        }
    }
}
