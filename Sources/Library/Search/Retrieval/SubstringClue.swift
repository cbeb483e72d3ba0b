import DaybookIndex
import DaybookText

/// A phrase that the index must have wherever an entry holds some substring: for "ght ho", a word that ends in "ght"
/// and then one that starts with "ho". It is taken from the longest stretch of letters and spaces, and only from
/// characters whose terms do not depend on what stands around them.
struct SubstringClue {
    private struct Piece {
        let letters: Term
        var isIdeograph: Bool = false
        var startsWord: Bool = true
        var endsWord: Bool = true
    }

    /// In bytes. Fewer letters are in too many entries to rule any out.
    private static let shortest: Int = 3
    private static let mostPieces: Int = 8
    /// A word this long may have lost its end in the index, and the substring may have been there.
    private static let truncatedLength: Int = Tokenizer.longestTerm - 4

    private let pieces: [Piece]

    init?(_ text: String) {
        // In the entry, a combining mark may follow the last character and make it another one.
        var scalars = Array(text.unicodeScalars)
        if let last = scalars.last, !last.isASCII, !Self.isHan(last) { scalars.removeLast() }
        let stretches =
            Self.stretches(of: scalars, where: { $0 == " " || Self.isPlainLetter($0) }).map(Self.words(in:))
            + Self.stretches(of: scalars, where: Self.isPlainIdeograph).map(Self.ideographs(in:))
        guard let best = stretches.max(by: { Self.size($0) < Self.size($1) }), Self.size(best) >= Self.shortest,
            best.allSatisfy({ $0.letters.count < Self.truncatedLength })
        else { return nil }
        pieces = Array(best.prefix(Self.mostPieces))
    }

    func slots(in vocabulary: Vocabulary) throws -> [[Term]] {
        try pieces.map { piece in
            if piece.isIdeograph { return [piece.letters] }
            if piece.startsWord && piece.endsWord { return try vocabulary.terms(on: .spellings, key: piece.letters) }
            if piece.startsWord { return try vocabulary.terms(on: .spellings, keyPrefix: piece.letters) }
            let glob = Glob(parts: piece.endsWord ? [[], piece.letters] : [[], piece.letters, []])
            return try vocabulary.terms(on: .spellings) { glob.matches($0) || $0.count >= Self.truncatedLength / 3 }
        }
    }

    private static func size(_ pieces: [Piece]) -> Int { pieces.reduce(0) { $0 + $1.letters.count } }

    /// One that ends before a combining mark loses its last character, which the mark changes.
    private static func stretches(of scalars: [Unicode.Scalar], where belongs: (Unicode.Scalar) -> Bool) -> [String] {
        scalars.split { !belongs($0) }.map { stretch in
            let next = stretch.endIndex < scalars.count ? CharacterClass(scalars[stretch.endIndex].value) : .separator
            let safe = next == .mark || next == .invisible ? stretch.dropLast() : stretch
            return String(String.UnicodeScalarView(safe))
        }
    }

    private static func words(in stretch: String) -> [Piece] {
        Tokenizer().tokens(in: stretch).map { token in
            Piece(
                letters: Folding.plain(token.term), startsWord: token.range.lowerBound > 0,
                endsWord: token.range.upperBound < stretch.utf8.count)
        }
    }

    private static func ideographs(in stretch: String) -> [Piece] {
        Tokenizer().tokens(in: stretch).map { Piece(letters: $0.term, isIdeograph: true) }
    }

    /// Digits, and the Latin and Cyrillic letters of everyday use.
    private static func isPlainLetter(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "0"..."9", "a"..."z", "A"..."Z", "À"..."Ö", "Ø"..."ö", "ø"..."ž", "Ѐ"..."џ":
            scalar != "ŉ" && scalar != "ŀ" && scalar != "Ŀ"
        default: false
        }
    }

    /// Han, kana and whole Hangul syllables.
    private static func isPlainIdeograph(_ scalar: Unicode.Scalar) -> Bool {
        isHan(scalar) || ("ぁ"..."ゖ").contains(scalar) || ("ァ"..."ヺ").contains(scalar) || ("가"..."힣").contains(scalar)
    }

    private static func isHan(_ scalar: Unicode.Scalar) -> Bool { (0x4E00...0x9FFF).contains(scalar.value) }
}
