import CDaybookSnowball

/// Finds a language's stems: the bridge to its Snowball stemmer, or else its list of endings. Either is opened at the
/// first word in its script. Not for two threads.
package final class Stemmer {
    package let language: Language
    private var snowball: OpaquePointer?
    private lazy var endings: EndingStemmer? = EndingStemmer(language)

    package init(_ language: Language) {
        self.language = language
    }

    deinit {
        if let snowball { sb_stemmer_delete(snowball) }
    }

    /// What all forms of a word share, without accents. Nil for a word in another script.
    package func stem(_ term: Term) -> Term? {
        guard language.isWrittenLike(term) else { return nil }
        if let endings { return endings.stem(Folding.plain(term)) }
        if snowball == nil { snowball = sb_stemmer_new(snowballName, "UTF_8") }
        let word = language.code == "ro" ? Self.withCedillas(term) : term
        // The stem belongs to the stemmer, and lasts until its next call.
        guard let snowball, let stem = sb_stemmer_stem(snowball, word, Int32(word.count)),
            sb_stemmer_length(snowball) > 0
        else { return nil }
        return Folding.plain(Array(UnsafeBufferPointer(start: stem, count: Int(sb_stemmer_length(snowball)))))
    }

    /// Bosnian and Croatian inflect as Serbian does.
    private var snowballName: String { language.code == "bs" || language.code == "hr" ? "sr" : language.code }

    /// Snowball 2.2 knows ș and ț only as the older ş and ţ.
    private static func withCedillas(_ term: Term) -> Term {
        let scalars = String(utf8: term).unicodeScalars.map { $0 == "ș" ? "ş" : $0 == "ț" ? "ţ" : $0 }
        return Array(String(String.UnicodeScalarView(scalars)).utf8)
    }
}
