import DaybookText

extension Widener {
    /// Reads each unknown word that repair could not help as several words that need not touch: "tea,cake" and 東京タワー.
    func divideUnknownWords(in plan: Plan, corrections: inout [Widening.Correction]) throws -> Plan {
        try plan.replacingWanted { sought in
            guard sought.tokens.count > 1, try isUnknown(sought), let parts = try parts(of: sought.tokens) else {
                return nil
            }
            corrections.append(
                Widening.Correction(
                    typed: sought.label, repairs: [parts.map(\.text).joined(separator: " ")], containers: []))
            return .all(
                try parts.map { part in
                    let expansions =
                        part[0].kind == .ideograph
                        ? try expander.phrase(part, isBegun: false) : try expander.word(part[0].term, isBegun: false)
                    return .sought(QueryWord(part.text, field: sought.field, expansions: expansions))
                })
        }
    }

    private func parts(of tokens: [Token]) throws -> [[Token]]? {
        // The numbers of a time or a flight mean nothing apart.
        guard !tokens.contains(where: { $0.term.contains(where: \.isASCIIDigit) }) else { return nil }
        guard tokens[0].kind == .ideograph else { return tokens.map { [$0] } }
        let stem = Korean.stem(of: tokens)
        if let stem, try occurs(stem[...]) { return [stem] }
        var parts: [[Token]] = []
        var rest = (stem ?? tokens)[...]
        while let first = rest.first {
            var length = 0
            while length < rest.count, try occurs(rest.prefix(length + 1)) { length += 1 }
            // One Chinese character is a word, but one syllable is only a sound.
            guard length > (first.isKana || Korean.isHangul(first) ? 1 : 0) else { return nil }
            parts.append(Array(rest.prefix(length)))
            rest = rest.dropFirst(length)
        }
        return parts
    }

    private func occurs(_ tokens: ArraySlice<Token>) throws -> Bool {
        try evaluator.occurs(tokens.map { [$0.term] })
    }
}
