import DaybookIndex
import DaybookText

/// A sign cuts a number in two, and a unit clings to its end: "2.5kg" is the terms "2" and "5kg".
extension WordExpander {
    private static let groupLength: Int = 3

    /// The phrase with letters written onto its last number: "7:30pm" for "7:30".
    func withUnits(_ terms: [Term]) throws -> [Expansion] {
        guard let number = terms.last, number.isNumber else { return [] }
        let leading = try terms.dropLast().map(spellings)
        guard !leading.contains(where: \.isEmpty) else { return [] }
        let last = try vocabulary.terms(on: .spellings, keyPrefix: number) { key in
            key.count > number.count && !key.dropFirst(number.count).contains(where: \.isASCIIDigit)
        }
        return [Expansion(kind: .compound, weight: Tuning.partOfName, slots: leading + [last], isSameWord: false)]
    }

    /// A number in groups of three digits, with any unit on it or after it: "1,200km" and "1,200 km" for "1200km".
    func inGroups(_ plain: Term) throws -> [Expansion] {
        let number = plain.leadingDigits
        let unit = Array(plain.dropFirst(number.count))
        guard number.count > Self.groupLength, !unit.contains(where: \.isASCIIDigit) else { return [] }
        let groups = Self.groups(of: number)
        guard !unit.isEmpty else { return try parted(groups) + withUnits(groups) }
        return try parted(groups + [unit]) + parted(Self.attaching(unit, to: groups))
    }

    /// A number of several terms and the word after it, written without the space: "1.5l" for "1.5 l".
    func measures(_ number: [Term], unit: Term) throws -> [Expansion] {
        guard number.allSatisfy(\.isNumber), !unit.contains(where: \.isASCIIDigit) else { return [] }
        // With the space it is found anyway, as two words.
        let terms = number.count == 1 ? Self.groups(of: number[0]) : number
        return try terms.count > 1 ? parted(Self.attaching(unit, to: terms)) : []
    }

    private static func groups(of number: Term) -> [Term] {
        let ends = stride(from: number.count, to: 0, by: -groupLength).reversed()
        return ends.map { Array(number[max(0, $0 - groupLength)..<$0]) }
    }

    private static func attaching(_ unit: Term, to terms: [Term]) -> [Term] {
        var terms = terms
        terms[terms.count - 1] += unit
        return terms
    }
}

extension Term {
    var isNumber: Bool { allSatisfy(\.isASCIIDigit) }
    var leadingDigits: Term { Array(prefix(while: \.isASCIIDigit)) }
}
