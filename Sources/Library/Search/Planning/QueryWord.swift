import DaybookQuery
import DaybookText

/// One typed word or phrase, and the weighted terms that stand for it. It never changes. It is a class so that
/// what is learnt about it can be filed under its identity.
final class QueryWord {
    let label: String
    let field: Words.Field?
    /// The heaviest first.
    let expansions: [Expansion]
    /// As typed, if widening may try something else for them; otherwise none.
    let tokens: [Token]
    /// A word such as "the" counts for little and is not worth showing alone.
    let isMinor: Bool
    /// No loosening of the query lets a result lack it.
    let isQuoted: Bool
    /// How often the query has it.
    let repeats: Int

    /// A whole query without a word in it, such as "→". It finds nothing until it is widened.
    var isSymbols: Bool { expansions.isEmpty && tokens.isEmpty && !isQuoted && Tokenizer().tokens(in: label).isEmpty }

    /// What its score is multiplied by.
    var emphasis: Float { (isMinor ? Tuning.minorWord : 1) * Float(repeats) }

    init(
        _ label: String, field: Words.Field?, expansions: [Expansion], tokens: [Token] = [], isMinor: Bool = false,
        isQuoted: Bool = false, repeats: Int = 1
    ) {
        self.label = label
        self.field = field
        self.expansions = expansions.filter { $0.slots.allSatisfy { !$0.isEmpty } }
        self.tokens = tokens
        self.isMinor = isMinor
        self.isQuoted = isQuoted
        self.repeats = repeats
    }

    func with(expansions: [Expansion]? = nil, isMinor: Bool? = nil, repeats: Int? = nil) -> QueryWord {
        QueryWord(
            label, field: field, expansions: expansions ?? self.expansions, tokens: tokens,
            isMinor: isMinor ?? self.isMinor, isQuoted: isQuoted, repeats: repeats ?? self.repeats)
    }
}
