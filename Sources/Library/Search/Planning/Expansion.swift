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
    /// Whether it is being typed in an open quote, and the next key is likely to begin a further word.
    var awaitsWord: Bool = false
}

extension [Expansion] {
    /// The heaviest first, with each term and each phrase left only in the first that has it.
    var distinct: [Expansion] {
        let ordered = filter { $0.slots.allSatisfy { !$0.isEmpty } }.sorted { $0.weight > $1.weight }
        // The longer words may be thousands, each listed once. So only the terms of the others are numbered.
        let longer = ordered.firstIndex { $0.kind == .longer }
        let numbers = TermTable()
        for index in ordered.indices where index != longer && ordered[index].slots.count == 1 {
            for term in ordered[index].slots[0] { numbers.insert(term) }
        }
        var isTaken = [Bool](repeating: false, count: numbers.count)
        var phrases: Set<[[Term]]> = []
        return ordered.compactMap { expansion in
            guard expansion.slots.count == 1 else { return phrases.insert(expansion.slots).inserted ? expansion : nil }
            var rest = expansion
            rest.slots[0].removeAll { term in
                guard let number = term.withUnsafeBufferPointer(numbers.number(of:)) else { return false }
                defer { isTaken[number] = true }
                return isTaken[number]
            }
            return rest.slots[0].isEmpty ? nil : rest
        }
    }
}
