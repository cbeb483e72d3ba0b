import CSnowball

/// The bridge to one Snowball stemmer, which is opened at the first word in its script. Not for two threads.
package final class Stemmer {
    package let language: Language
    private var stemmer: UnsafeMutableRawPointer?

    package init(_ language: Language) {
        self.language = language
    }

    deinit {
        if let stemmer { snowball_close(stemmer) }
    }

    /// What all forms of a word share, without accents. Nil for a word in another script.
    package func stem(_ term: Term) -> Term? {
        guard language.isWrittenLike(term) else { return nil }
        if stemmer == nil { stemmer = snowball_open(language.code) }
        var length: Int32 = 0
        guard let stemmer, let stem = snowball_stem(stemmer, term, Int32(term.count), &length), length > 0 else {
            return nil
        }
        return Folding.plain(Array(UnsafeBufferPointer(start: stem, count: Int(length))))
    }
}
