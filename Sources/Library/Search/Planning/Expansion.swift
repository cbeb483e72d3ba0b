import DaybookText

/// Some of the terms that stand for a typed word, and what they weigh.
struct Expansion {
    enum Kind: String {
        case itself
        case accents = "other accents"
        case variant = "other spellings"
        case joined
        case parted
        case form = "other forms"
        case irregular = "irregular forms"
        case repair = "respelled"
        case longer = "longer words"
        case compound = "as a part of"
        case part = "part of it"
    }

    let kind: Kind
    let weight: Float
    /// The terms that may stand in each place. More than one place makes a phrase.
    var slots: [[Term]]
    /// Whether it counts as the same word when rarity is measured.
    var isSameWord: Bool = true
    /// Set if these are all the words that start with one of the `Initials`, but for those in the word's other expansions.
    var initial: UInt32?
}

extension [Expansion] {
    /// The heaviest first, with each term and each phrase left only in the first that has it.
    var distinct: [Expansion] {
        let ordered = filter { $0.slots.allSatisfy { !$0.isEmpty } }.sorted { $0.weight > $1.weight }
        let terms = TermTable()
        var phrases: Set<[[Term]]> = []
        return ordered.compactMap { expansion in
            guard expansion.slots.count == 1 else { return phrases.insert(expansion.slots).inserted ? expansion : nil }
            var rest = expansion
            rest.slots[0].removeAll { term in
                let countBefore = terms.count
                return term.withUnsafeBufferPointer(terms.insert) < countBefore
            }
            return rest.slots[0].isEmpty ? nil : rest
        }
    }
}
