import DaybookIndex
import DaybookText

/// The other ways to write a run of Chinese, Japanese or Korean characters.
extension WordExpander {
    /// Of a longer run, only the first so many characters that have a variant are tried first.
    private static let mostVariants: Int = 6

    func variants(ofRun tokens: [Token]) throws -> [Expansion] {
        guard tokens.allSatisfy({ $0.kind == .ideograph }) else { return [] }
        let forms = [Korean.otherForms(of: tokens), Japanese.otherForms(of: tokens)].compactMap { $0 }
        let parted = Korean.partings(of: tokens).map {
            Expansion(kind: .parted, weight: Tuning.joinedOrParted, slots: $0)
        }
        return forms.map { Expansion(kind: .form, weight: Tuning.otherForms, slots: $0) } + parted
            + Japanese.otherKana(of: tokens).map { Expansion(kind: .variant, weight: Tuning.otherKana, slots: $0) }
            + (try hanVariants(of: tokens.map(\.term)))
    }

    /// One phrase for each character that may be the first to differ, so that none of them finds the run as typed.
    private func hanVariants(of run: [Term]) throws -> [Expansion] {
        // In Japanese 机 is a desk and 機 a machine. Whole words are seldom confused so.
        let han = run.count(where: HanVariants.isHan)
        guard try han > 1 || (run.count == 1 && spellings(of: Array("の".utf8)).isEmpty) else { return [] }
        let variants = try run.map { character in
            HanVariants.isHan(character) ? try vocabulary.terms(on: .variants, key: character).flatMap(spellings) : []
        }
        return run.indices.filter { !variants[$0].isEmpty }.prefix(Self.mostVariants).map { first in
            let slots = run.indices.map { ($0 == first ? [] : [run[$0]]) + ($0 < first ? [] : variants[$0]) }
            return Expansion(kind: .variant, weight: Tuning.otherSpelling, slots: slots)
        }
    }
}
