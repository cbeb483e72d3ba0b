extension SearchContext {
    /// The entries closest to a query, full matches or not: for `isAbout`, the last step of widening, and `related`.
    /// This is where a second source of hits joins the words. Nil if nothing is close.
    func closest(to matches: Matches, for request: SearchRequest) throws -> Matches? {
        try withSomeWords(of: matches)
    }
}
