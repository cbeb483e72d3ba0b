import DaybookIndex

package struct Explanation: Equatable, Sendable {
    package struct Word: Equatable, Sendable {
        package let typed: String
        package let entries: Int
        package let rarity: Double
        package let expansions: [Expansion]
    }

    package struct Expansion: Equatable, Sendable {
        package let kind: String
        package let weight: Double
        package let terms: [String]
    }

    /// The query with every operator written out.
    package let reading: String
    package let words: [Word]
}

extension Explanation {
    init(_ evaluation: Evaluation, by evaluator: Evaluator) throws {
        let words = try evaluation.plan.wanted.map { word in
            let expansions = word.expansions.map { expansion in
                let slots = expansion.slots.map { $0.map(FieldTerm.text) }
                return Expansion(
                    kind: expansion.kind.rawValue, weight: Double(expansion.weight * word.emphasis),
                    terms: slots.count == 1
                        ? slots[0] : [slots.map { $0.joined(separator: "/") }.joined(separator: " ")])
            }
            let alone = try evaluator.evaluate(.sought(word))
            return Word(
                typed: word.label, entries: alone.count, rarity: Double(alone.idf(of: word)), expansions: expansions)
        }
        self.init(reading: evaluation.plan.reading, words: words)
    }
}
