import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookText

/// One occurrence of something sought.
struct Match {
    /// In UTF-8 bytes.
    let range: Range<Int>
    /// Which of the query's words it is.
    let word: Int
    /// How much it tells the reader: rare words and exact forms tell most.
    let worth: Float
}

/// Finds a plan's words in a text by cutting it as the index did.
final class Highlighter {
    private struct Pattern {
        let word: Int
        let worth: Float
        let field: Words.Field?
        let isMinor: Bool
        /// The numbers of the terms that may stand in each place.
        let slots: [Set<Int>]
    }

    private let tokenizer: Tokenizer = Tokenizer()
    private let terms: TermTable = TermTable()
    private var patterns: [Pattern] = []
    /// For each term's number, the patterns that may end with it.
    private var endings: [[Int]] = []
    private var substring: CaselessSubstring?
    private var tags: [String] = []

    /// Marks nothing.
    init() {}

    init(_ evaluation: Evaluation) {
        let plan = evaluation.plan
        for (word, sought) in plan.wanted.enumerated() {
            for expansion in sought.expansions {
                let slots = expansion.slots.map { Set($0.map { $0.withUnsafeBufferPointer(terms.insert) }) }
                endings += repeatElement([], count: terms.count - endings.count)
                for term in slots.last ?? [] { endings[term].append(patterns.count) }
                let worth = expansion.weight * (evaluation.idf(of: sought) + 0.01) * sought.emphasis
                patterns.append(
                    Pattern(word: word, worth: worth, field: sought.field, isMinor: sought.isMinor, slots: slots))
            }
        }
        for filter in plan.wantedFilters {
            if case .contains(let text) = filter { substring = CaselessSubstring(text) }
            if case .tag(let tag) = filter { tags.append(Tags.key(tag)) }
        }
    }

    /// A `passage` of the body, in UTF-8 bytes, is the excerpt wherever the words are.
    func row(for entry: Entry, score: Double = 0, passage: Range<Int>? = nil) -> ResultRow {
        let inBody = matches(in: entry.body, field: .body)
        let bodyMatches = Self.merged(inBody, in: entry.body)
        let chooser = ExcerptChooser(body: entry.body, matches: inBody, highlights: bodyMatches)
        let (excerpts, bestMatch) = chooser.excerpts(around: passage)
        return ResultRow(
            entry: entry, score: score,
            titleMatches: Self.merged(matches(in: entry.title, field: .title), in: entry.title),
            bodyMatches: bodyMatches,
            matchedTags: entry.allTags.filter { tags.contains(Tags.key($0)) || !matches(in: $0, field: nil).isEmpty },
            excerpts: excerpts, bestMatch: bestMatch)
    }

    /// In the order in which they start.
    private func matches(in text: String, field: Words.Field?) -> [Match] {
        var found: [(match: Match, isMinor: Bool)] = (substring?.ranges(in: text) ?? []).map {
            (Match(range: $0, word: -1, worth: 1), false)
        }
        guard !patterns.isEmpty else { return found.map(\.match) }
        // The latest tokens, as long as every one of them is a term that is sought.
        var run: [(term: Int, start: Int)] = []
        text.withBytes { bytes in
            tokenizer.scan(bytes) { term, range, _ in
                guard let number = terms.number(of: term) else { return run.removeAll(keepingCapacity: true) }
                if run.count > 8 * Limits.queryWords { run.removeFirst(4 * Limits.queryWords) }
                run.append((number, range.lowerBound))
                for pattern in endings[number].lazy.map({ self.patterns[$0] })
                where pattern.field == nil || pattern.field == field {
                    let first = run.count - pattern.slots.count
                    guard first >= 0,
                        pattern.slots.indices.dropLast().allSatisfy({ pattern.slots[$0].contains(run[first + $0].term) }
                        )
                    else { continue }
                    found.append(
                        (
                            Match(range: run[first].start..<range.upperBound, word: pattern.word, worth: pattern.worth),
                            pattern.isMinor
                        ))
                }
            }
        }
        found.sort { $0.match.range.lowerBound < $1.match.range.lowerBound }
        return Self.withoutStrayMinorWords(found)
    }

    /// Lighting up every "the" would hide the words that matter, so one shows only beside another match.
    private static func withoutStrayMinorWords(_ found: [(match: Match, isMinor: Bool)]) -> [Match] {
        guard found.contains(where: \.isMinor), found.contains(where: { !$0.isMinor }) else {
            return found.map(\.match)
        }
        var isShown = found.map { !$0.isMinor }
        let touching = (1..<found.count).filter {
            found[$0].match.range.lowerBound - found[$0 - 1].match.range.upperBound <= 2
        }
        for index in touching where isShown[index - 1] { isShown[index] = true }
        for index in touching.reversed() where isShown[index] { isShown[index - 1] = true }
        return found.indices.filter { isShown[$0] }.map { found[$0].match }
    }

    private static func merged(_ matches: [Match], in text: String) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        var cursor = GraphemeCursor(text)
        for match in matches where match.range.upperBound > ranges.last?.upperBound ?? 0 {
            let done = ranges.last?.upperBound ?? 0
            let range = cursor.widened(max(match.range.lowerBound, done)..<match.range.upperBound)
            let start = match.range.lowerBound < done ? ranges.removeLast().lowerBound : range.lowerBound
            ranges.append(start..<range.upperBound)
        }
        return ranges
    }
}
