import DaybookSystem

/// Why the search index cannot be used.
@usableFromInline
package enum IndexError: Fact, Equatable {
    case damaged
    case noFTS5

    package var kind: ErrorKind { self == .damaged ? .damaged : .system }
}

/// A way in which the index differs from the entries.
package enum IndexFault: Fact, Equatable {
    case wrongCounts(indexedEntries: Int, indexedWords: Int, entries: Int, words: Int)
    case wrongLengthDateOrStar
    case wrongWords
    case staleWordForms(languageCode: String)

    package var kind: ErrorKind { .damaged }
}
