import DaybookIndex
import DaybookText

/// The last part of a compound says what the thing is: a "Zahnarzt" is an "Arzt".
extension WordExpander {
    /// In bytes of a spelling without accents.
    private static let shortestPart: Int = 3
    private static let shortestCompound: Int = 7
    private static let longestEnding: Int = 5
    /// These make another word of a word, not a kind of it.
    private static let prefixes: [String] = ["ver", "ent", "zer", "ont", "for", "miss"]

    func compounds(endingIn term: Term, plain: Term) throws -> [Expansion] {
        try stemmers.filter(\.language.makesCompounds).compactMap { stemmer in
            guard let stem = stemmer.stem(term) else { return nil }
            let shared = Array(zip(stem, plain).prefix { $0 == $1 }.map(\.0))
            let root = shared.count >= Self.shortestPart ? shared : plain
            guard root.count >= Self.shortestPart else { return nil }
            var keys: Set<Term> = []
            let holders = try vocabulary.spellings(holding: root) { key in
                guard Self.start(ofLast: root, in: key, endingWithin: plain.count + Self.longestEnding) != nil else {
                    return false
                }
                keys.insert(Array(key))
                return true
            }
            let compounds = try holders.filter { holder in
                let key = Folding.plain(holder)
                guard key.count >= Self.shortestCompound,
                    let cut = Self.start(ofLast: root, in: key, endingWithin: key.count), cut >= Self.shortestPart
                else { return false }
                let tail = Array(key[cut...])
                // "Lachend" has the stem of "Ende" at its end, but no form of it.
                let isForm = tail.count >= plain.count || (tail.count > Self.shortestPart && keys.contains(tail))
                guard tail == plain || (isForm && stemmer.stem(tail) == stem) else { return false }
                return try isHead(Array(key[..<cut]), before: tail, words: keys)
            }
            return Expansion(kind: .compound, weight: Tuning.longerWords, slots: [compounds], isSameWord: false)
        }
    }

    /// The first part need not be a word of the journal, unless the compound can be cut better: "Freundeskreis" ends
    /// in "Kreis", not in "Reis".
    private func isHead(_ head: Term, before tail: Term, words: Set<Term>) throws -> Bool {
        guard head.contains(where: "aeiouy".utf8.contains), !Self.prefixes.contains(String(utf8: head)) else {
            return false
        }
        guard (1...2).contains(where: { words.contains(head.suffix($0) + tail) }) else { return true }
        let unlinked = head.last == UInt8(ascii: "s") ? [Array(head.dropLast())] : []
        return try ([head] + unlinked).contains { try !vocabulary.terms(on: .spellings, key: $0).isEmpty }
    }

    /// Where the root last stands in the key, if that is within so many bytes of its end.
    private static func start(ofLast root: Term, in key: some RandomAccessCollection<UInt8>, endingWithin most: Int)
        -> Int?
    {
        (max(0, key.count - most)..<key.count).last { key.dropFirst($0).starts(with: root) }
    }
}
