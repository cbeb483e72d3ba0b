import DaybookText

extension Evaluator {
    /// Those of the hits in which each part is near the one before it. A part with no words, such as a filter, has no
    /// place in the text, and the hits satisfy it already.
    func narrow(_ found: Hits, toNeighbours parts: [Plan], within distances: [Int?]) throws -> Hits {
        guard !found.isEmpty, let chain = try chain(parts, distances, in: EntrySet(found.ids), keepsEveryLink: false)
        else { return found }
        let isPresent = chain.presence(entryCount: found.count)
        return found.filter { isPresent[$0] }
    }

    /// The places of the last link, or of every link, in the entries where the whole chain holds. Nil if it has no words.
    /// Only two links are held at a time, so a long chain needs no more memory than a short one.
    private func chain(_ parts: [Plan], _ distances: [Int?], in entries: EntrySet, keepsEveryLink: Bool) throws
        -> NearOperand?
    {
        let count = entries.count
        var previous: NearOperand?
        var earlierLinks: [Places] = []
        for (index, part) in parts.enumerated() {
            guard var link = try operand(part, in: entries) else { continue }
            if let previous {
                let gap = Self.gap(before: part, words: distances.dropFirst(index - 1).first ?? nil)
                // All that matters of the last link is where it holds, which the side with fewer places tells sooner.
                if index == parts.count - 1, !keepsEveryLink, link.isSimple, previous.placeCount < link.placeCount {
                    return previous.near(link.flattened(entryCount: count), gap: gap, entryCount: count)
                }
                link = link.near(previous.flattened(entryCount: count), gap: gap, entryCount: count)
                if keepsEveryLink || !previous.isSimple {
                    let before = previous.near(link.flattened(entryCount: count), gap: gap, entryCount: count)
                    link = link.restricted(to: before.presence(entryCount: count))
                    if keepsEveryLink {
                        earlierLinks = NearOperand.any([.places(earlierLinks), before]).flattened(entryCount: count)
                    }
                }
            }
            previous = link
        }
        guard keepsEveryLink, let last = previous else { return previous }
        let whole = NearOperand.any([.places(earlierLinks), last]).flattened(entryCount: count)
        return NearOperand.places(whole).restricted(to: last.presence(entryCount: count))
    }

    /// It has places only in the entries where the plan holds. Nil for a plan with no words.
    private func operand(_ plan: Plan, in entries: EntrySet) throws -> NearOperand? {
        switch plan {
        case .sought(let word):
            return .places(try terms.places(of: word, in: entries))
        case .any(let parts):
            let operands = try parts.compactMap { try operand($0, in: entries) }
            return operands.isEmpty ? nil : .any(operands)
        case .all(let parts):
            let operands = try parts.compactMap { try operand($0, in: entries) }
            guard !operands.isEmpty else { return nil }
            return try restrict(.all(operands), toWordlessAmong: parts, in: entries).complete(entryCount: entries.count)
        case .near(let parts, let distances):
            return try chain(parts, distances, in: entries, keepsEveryLink: true).map {
                try restrict($0, toWordlessAmong: parts, in: entries)
            }
        case .boosted(let required, _):
            return try operand(required, in: entries)
        case .filter, .not:
            return nil
        }
    }

    /// Leaves it no place where a filter or an exclusion beside it fails.
    private func restrict(_ operand: NearOperand, toWordlessAmong parts: [Plan], in entries: EntrySet) throws
        -> NearOperand
    {
        let wordless = parts.filter(\.wanted.isEmpty)
        guard !wordless.isEmpty else { return operand }
        let passing = EntrySet(try ids(.all(wordless), among: entries.ids))
        return operand.restricted(to: entries.ids.map(passing.contains))
    }

    /// In tokens. An ideograph is about half a word.
    private static func gap(before part: Plan, words: Int?) -> Int {
        let isIdeographic = part.wanted.contains { word in
            word.label.unicodeScalars.contains { CharacterClass($0.value) == .ideograph }
        }
        return min(words ?? Tuning.nearWords, .max / 2) * (isIdeographic ? 2 : 1)
    }
}

extension NearOperand {
    /// Whether one place is enough for it, so that being near is the same in both directions.
    fileprivate var isSimple: Bool {
        switch self {
        case .places: true
        case .any(let parts): parts.allSatisfy(\.isSimple)
        case .all: false
        }
    }
}
