import DaybookEmbedding
import DaybookMeaning
import DaybookSystem

extension SearchContext {
    /// The entries closest to a query, full matches or not: for `isAbout`, `like:`, the last step of widening, and
    /// `related`. If no others are close, they are the matches themselves.
    func closest(to matches: Matches, for request: SearchRequest) throws -> Matches {
        let description = try Description(of: request, plan: matches.evaluation.plan, clock: journal.clock)
        var use = MeaningUse.unused
        do {
            if description.isEmpty {
                use = .unused
            } else if let meaning {
                guard let space = try meaning.space() else { throw MeaningError.off }
                return try fused(matches, with: description, in: space)
            } else {
                use = .skipped
            }
        } catch let error where error is ModelError || error is MeaningError {
            guard !request.isAbout && description.likedIDs.isEmpty else { throw error }
            use = error as? MeaningError == .off ? .off : .unavailable(Failure(error))
        }
        var byWords = description.likedIDs.isEmpty ? try withSomeWords(of: matches) ?? matches : matches
        byWords.meaning = use
        return byWords
    }

    private func fused(_ matches: Matches, with description: Description, in space: VectorSpace) throws -> Matches {
        for id in description.likedIDs { _ = try entry(id) }
        let loose = LoosePlan(matches.evaluation.plan.withoutLikes)
        let allowed = try allowedIDs(by: loose, leavingOut: description.likedIDs)
        guard allowed?.isEmpty != true,
            let probe = try space.probe(describing: description.text, like: description.likedIDs)
        else { return matches }

        // Only the first attempt: beside meaning, it counts for nothing that an entry shares "the" with the query.
        let byWords = try evaluator.evaluate(loose.attempts[0])
        let bestByWords = try Ranker(evaluator: evaluator, evaluation: byWords).results(0..<Fusion.depth + 1)
            .filter { !description.likedIDs.contains($0.id) }
        let neighbourhood = try space.neighbourhood(of: probe, among: allowed, favourites: bestByWords.map(\.id))
        let fusion = Fusion(
            wordHits: byWords.ids.filter { !description.likedIDs.contains($0) }, bestByWords: bestByWords,
            neighbourhood: neighbourhood)

        var fused = matches
        fused.evaluation = byWords.fused(fusion.hits)
        fused.meaning = .ranked(waiting: try space.waiting())
        fused.passage = { [passages = fusion.passages] id, _ in passages[id] }
        if matches.evaluation.isEmpty && !fusion.hits.isEmpty { fused.optionalWords = loose.words }
        return fused
    }

    /// What the filters, quotes, exclusions and the bound let through, by rising id. Nil for every entry.
    private func allowedIDs(by loose: LoosePlan, leavingOut liked: [Int]) throws -> [Int]? {
        guard !loose.binding.isEmpty || evaluator.terms.scope != nil || !liked.isEmpty else { return nil }
        return try evaluator.ids(.all(loose.binding)).filter { !liked.contains($0) }
    }
}
