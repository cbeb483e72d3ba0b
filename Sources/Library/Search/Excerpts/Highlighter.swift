import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookText

/// Marks in an entry what a plan looked for, and makes its row.
final class Highlighter {
    private let words: WordFinder
    private var substrings: [CaselessSubstring] = []
    private var tagFilters: [TagFilter] = []
    private var fieldFilters: [FieldFilter] = []
    /// The terms of the links that are asked for.
    private var linkTerms: [Term] = []
    private var fileTexts: FileTexts?

    /// Marks nothing.
    init() {
        words = WordFinder([]) { _ in 0 }
    }

    init(_ evaluation: Evaluation, fileTexts: FileTexts) {
        self.fileTexts = fileTexts
        words = WordFinder(evaluation.plan.wanted, idf: evaluation.idf)
        for filter in evaluation.plan.wantedFilters {
            switch filter {
            case .contains(let text): substrings.append(CaselessSubstring(text))
            case .tag(let tag): tagFilters.append(tag)
            case .field(let field): fieldFilters.append(field)
            case .links(let target): linkTerms.append(LinkTerm.term(for: target.text))
            default: break
            }
        }
    }

    /// A `passage` of the body, in UTF-8 bytes, is the excerpt wherever the words are. With `maySkim`, a huge body is
    /// marked only around its first match.
    func row(for entry: Entry, score: Double = 0, passage: Range<Int>? = nil, maySkim: Bool = false) -> ResultRow {
        let skims = maySkim && Self.isWorthSkimming(entry) && !(words.isEmpty && substrings.isEmpty)
        var inBody = skims ? firstMatches(in: entry.body) : matches(in: entry.body, field: .body)
        var inTitle = matches(in: entry.title, field: .title)
        let tags = matchedTags { skims ? entry.tags : entry.allTags }
        let fields = nameMatch(of: entry) + fileMatches(of: entry) + fieldMatches(of: entry)
        // Lighting up every "the" would hide the words that matter.
        if !tags.isEmpty || !fields.isEmpty || [inBody, inTitle].joined().contains(where: { !$0.isMinor }) {
            inBody.removeAll(where: \.isMinor)
            inTitle.removeAll(where: \.isMinor)
        }
        let bodyMatches = Self.merged(inBody, in: entry.body)
        let chooser = ExcerptChooser(body: entry.body, matches: inBody, highlights: bodyMatches)
        let (excerpts, bestMatch) = chooser.excerpts(around: passage)
        return ResultRow(
            entry: entry, score: score, titleMatches: Self.merged(inTitle, in: entry.title), bodyMatches: bodyMatches,
            matchedTags: tags, excerpts: excerpts, bestMatch: bestMatch, isSkimmed: skims, fieldMatches: fields)
    }

    /// In the order in which they start.
    func matches(in text: String, field: Words.Field) -> [Match] {
        let ranges = substrings.flatMap { $0.ranges(in: text) } + rangesOfLinks(in: text)
        let literal = ranges.map { Match(range: $0, word: -1, worth: 1) }
        return (literal + words.matches(in: text, field: field)).sorted { $0.range.lowerBound < $1.range.lowerBound }
    }

    private func rangesOfLinks(in text: String) -> [Range<Int>] {
        guard !linkTerms.isEmpty else { return [] }
        return text.withBytes(Link.all).filter { link in
            !link.range.isEmpty && linkTerms.contains { LinkTerm.term(for: link.target).starts(with: $0) }
        }.map(\.range)
    }

    /// For a note that has the words in its file's name, and another title.
    private func nameMatch(of entry: Entry) -> [FieldMatch] {
        let name = entry.origin.name
        guard !name.isEmpty, Folding.caseless(name) != Folding.caseless(entry.title) else { return [] }
        let matches = words.matches(in: name, field: .title).filter { !$0.isMinor }
        return matches.isEmpty ? [] : [FieldMatch(name: "name", value: name, matches: Self.merged(matches, in: name))]
    }

    private func matchedTags(among tags: () -> [String]) -> [String] {
        guard !tagFilters.isEmpty || !words.isEmpty || !substrings.isEmpty else { return [] }
        return tags().filter { tag in
            tagFilters.contains { $0.matches(tag) } || substrings.contains { !$0.ranges(in: tag).isEmpty }
                || words.matches(in: tag, field: nil).contains { !$0.isMinor }
        }
    }

    /// The best piece of each file's text that has words of the query.
    private func fileMatches(of entry: Entry) -> [FieldMatch] {
        guard !words.isEmpty else { return [] }
        return entry.files.enumerated().compactMap { index, file in
            // The entry was found already, and a journal that is busy just now only leaves this unmarked.
            guard let text = try? fileTexts?.text(of: file) else { return nil }
            let matches = words.matches(in: text, field: nil).filter { !$0.isMinor }
                .sorted { $0.range.lowerBound < $1.range.lowerBound }
            guard !matches.isEmpty else { return nil }
            let chooser = ExcerptChooser(body: text, matches: matches, highlights: Self.merged(matches, in: text))
            return chooser.excerpts(around: nil).0.first.map {
                FieldMatch(name: file.name, value: $0.text, matches: $0.matches, fileNumber: index + 1)
            }
        }
    }

    private func fieldMatches(of entry: Entry) -> [FieldMatch] {
        guard !fieldFilters.isEmpty || (!(entry.metadata.isEmpty && entry.files.isEmpty) && !words.isEmpty) else {
            return []
        }
        var found: [FieldMatch] = []
        let fields = fieldFilters.isEmpty ? Fields(entry.metadata) : Fields(of: entry)
        for field in fields.all + entry.files.fields {
            var matches = field.isReadable ? words.matches(in: field.value, field: nil).filter { !$0.isMinor } : []
            matches += fieldFilters.flatMap { $0.ranges(in: field) }.map { Match(range: $0, word: -1, worth: 1) }
            guard !matches.isEmpty else { continue }
            matches.sort { $0.range.lowerBound < $1.range.lowerBound }
            // "weather" says more than "conditionsDescription", unless that is what was asked for.
            let isAskedFor = fieldFilters.contains { Field.key($0.name) == Field.key(field.name) }
            let name = isAskedFor ? field.name : field.path[0]
            let match = FieldMatch(name: name, value: field.value, matches: Self.merged(matches, in: field.value))
            // An app may keep "Lisbon" beside "Belém, Lisbon".
            if !found.suffix(8).contains(where: match.repeats) { found.append(match) }
        }
        return found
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

extension FieldMatch {
    /// Whether the other shows all of its words already. Two numbers say different things under different names.
    fileprivate func repeats(_ other: FieldMatch) -> Bool {
        Field.number(in: value) == nil && other.value.withBytes { $0.firstIndex(of: Array(value.utf8), from: 0) != nil }
    }
}

extension FieldFilter {
    /// The parts of a field's value by which it passes.
    fileprivate func ranges(in field: Field) -> [Range<Int>] {
        let key = Field.key(name)
        let isOwnName = Field.key(field.name) == key
        if isOwnName && isPassed(byValueOf: field) { return [0..<field.value.utf8.count] }
        guard case .words(let words) = test, isOwnName || (field.isReadable && field.isUnder(key)) else { return [] }
        let tokenizer = Tokenizer()
        let wanted = tokenizer.tokens(in: words.text).map { Folding.plain($0.term) }
        let tokens = tokenizer.tokens(in: field.value)
        guard let last = wanted.last, tokens.count >= wanted.count, field.number == nil else { return [] }
        let terms = tokens.map { Folding.plain($0.term) }
        return (0...tokens.count - wanted.count).compactMap { start in
            let end = start + wanted.count - 1
            guard terms[start..<end].elementsEqual(wanted.dropLast()),
                isPrefix ? terms[end].starts(with: last) : terms[end] == last
            else { return nil }
            return tokens[start].range.lowerBound..<tokens[end].range.upperBound
        }
    }
}
