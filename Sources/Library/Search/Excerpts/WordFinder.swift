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
    var isMinor: Bool = false
}

/// Finds a query's words in a text by cutting it as the index did.
final class WordFinder {
    private struct Pattern {
        let word: Int
        let worth: Float
        let field: Words.Field?
        let isMinor: Bool
        /// The numbers of the terms that may stand in each place before the last.
        let leadingSlots: [Set<Int>]
    }

    private let tokenizer: Tokenizer = Tokenizer()
    private let terms: TermTable
    private var patterns: [Pattern] = []
    /// Lists of the patterns that may end with a term. A prefix may stand for thousands of terms, which share a few lists.
    private var endings: [[Int]] = [[]]
    /// For each term's number, which of those lists is its own.
    private var endingsOfTerm: [Int] = []

    init(_ words: [QueryWord], idf: (QueryWord) -> Float) {
        terms = TermTable(expecting: words.flatMap(\.expansions).flatMap(\.slots).reduce(0) { $0 + $1.count })
        for (number, word) in words.enumerated() {
            for expansion in word.expansions {
                let slots = expansion.slots.map { $0.map(terms.insert) }
                endingsOfTerm += repeatElement(0, count: terms.count - endingsOfTerm.count)
                addEnding(ofPattern: patterns.count, to: slots.last ?? [])
                patterns.append(
                    Pattern(
                        word: number, worth: expansion.weight * (idf(word) + 0.01) * word.emphasis, field: word.field,
                        isMinor: word.isMinor, leadingSlots: slots.dropLast().map(Set.init)))
            }
        }
    }

    var isEmpty: Bool { patterns.isEmpty }

    /// In no particular order. `field` is nil for a tag or a field of the metadata.
    func matches(in text: String, field: Words.Field?) -> [Match] {
        guard !isEmpty, !text.isEmpty else { return [] }
        var found: [Match] = []
        // The latest tokens, as long as every one of them is a term that is sought.
        var run: [(term: Int, start: Int)] = []
        let terms = terms
        text.withBytes { bytes in
            tokenizer.scanMarkdown(bytes) { term, range, _ in
                guard let number = terms.number(of: term) else {
                    if !run.isEmpty { run.removeAll(keepingCapacity: true) }
                    return
                }
                if run.count > 8 * Limits.queryWords { run.removeFirst(4 * Limits.queryWords) }
                run.append((number, range.lowerBound))
                addMatches(endingAt: range.upperBound, of: run, field: field, to: &found)
            }
        }
        return found
    }

    private func addEnding(ofPattern pattern: Int, to termNumbers: [Int]) {
        let alone = endings.count
        endings.append([pattern])
        var extended: [Int: Int] = [:]
        for term in termNumbers {
            let earlier = endingsOfTerm[term]
            if earlier != 0 && extended[earlier] == nil {
                extended[earlier] = endings.count
                endings.append(endings[earlier] + [pattern])
            }
            endingsOfTerm[term] = earlier == 0 ? alone : extended[earlier, default: alone]
        }
    }

    private func addMatches(
        endingAt end: Int, of run: [(term: Int, start: Int)], field: Words.Field?, to found: inout [Match]
    ) {
        for number in endings[endingsOfTerm[run[run.count - 1].term]] {
            let pattern = patterns[number]
            let first = run.count - 1 - pattern.leadingSlots.count
            guard pattern.field == nil || pattern.field == field, first >= 0,
                pattern.leadingSlots.indices.allSatisfy({ pattern.leadingSlots[$0].contains(run[first + $0].term) })
            else { continue }
            found.append(
                Match(range: run[first].start..<end, word: pattern.word, worth: pattern.worth, isMinor: pattern.isMinor)
            )
        }
    }
}
