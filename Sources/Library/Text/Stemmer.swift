import CDaybookSnowball

/// The bridge to one Snowball stemmer, which is opened at the first word in its script. Not for two threads.
package final class Stemmer {
    package let language: Language
    private var stemmer: OpaquePointer?

    package init(_ language: Language) {
        self.language = language
    }

    deinit {
        if let stemmer { sb_stemmer_delete(stemmer) }
    }

    /// What all forms of a word share, without accents. Nil for a word in another script.
    package func stem(_ term: Term) -> Term? {
        guard language.isWrittenLike(term) else { return nil }
        if stemmer == nil { stemmer = sb_stemmer_new(language.code, "UTF_8") }
        // The stem belongs to the stemmer, and lasts until its next call.
        guard let stemmer, let stem = sb_stemmer_stem(stemmer, term, Int32(term.count)), sb_stemmer_length(stemmer) > 0
        else { return nil }
        return Folding.plain(Array(UnsafeBufferPointer(start: stem, count: Int(sb_stemmer_length(stemmer)))))
    }
}
