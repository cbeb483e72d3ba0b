import Glibc

func knob(_ name: String, _ value: Float) -> Float { getenv(name).map { strtof($0, nil) } ?? value }

/// The ranking's parameters. One set serves every language; docs/searching.md says how they were chosen.
enum Tuning {
    /// BM25's k1 and b.
    static let saturation: Float = knob("K1", 1.2)
    static let lengthEffect: Float = knob("B", 0.75)
    /// In the order of the index's columns: body, title, tags, tag terms.
    static let columnWeights: SIMD4<Float> = [1, knob("TITLE", 2), 2, 0]

    static let otherAccents: Float = knob("ACC", 0.9)
    /// For a word typed with accents that the journal has as typed: then the others are likely other words.
    static let unwantedAccents: Float = knob("UACC", 0.4)
    static let otherForms: Float = knob("FORM", 0.85)
    static let longerWords: Float = knob("PRE", 0.3)
    static let bestOfRepair: Float = 0.85
    static let wildcard: Float = 0.5
    static let minorWord: Float = knob("MINOR", 0.1)
    /// The characters, or pairs of them, inside a Chinese, Japanese or Korean word when any word will do.
    static let fragment: Float = knob("FRAG", 0.3)
    static let shortestPrefix: Int = 4

    /// How many of the best are scored for proximity. It is fixed, so that page size never changes the order.
    static let proximityCandidates: Int = 100
    static let proximity: Float = knob("PROX", 0.4)
    static let proximityDecay: Float = knob("DECAY", 0.3)
    static let nearWords: Int = 10
}
