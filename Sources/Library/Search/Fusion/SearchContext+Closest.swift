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
                guard description.likedIDs.isEmpty else { throw MeaningError.off }
                use = .skipped
            }
        } catch let error where error is ModelError || error is MeaningError {
            guard !request.isAbout && description.likedIDs.isEmpty else { throw error }
            use = error as? MeaningError == .off ? .off : .unavailable(Failure(error))
        }
        var byWords = try withSomeWords(of: matches) ?? matches
        byWords.meaning = use
        return byWords
    }

    /// A word that the journal lacks may be no slip: "dentist" asks for the day of the toothache, and not for Denis.
    /// If the model knows a repaired word, meaning ranks the results together with the repairs.
    func doubtingRepairs(in matches: Matches, for request: SearchRequest) throws -> Matches {
        guard let meaning else {
            var byWords = matches
            byWords.meaning = .skipped
            return byWords
        }
        guard try meaning.knowsAny(of: matches.repairedWords.map(\.label)) else { return matches }
        let closest = try closest(to: matches, for: request)
        return closest.meaning.isRanked ? closest : matches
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
        let bestByWords = try Ranker(evaluator: evaluator, evaluation: byWords).results(0..<Fusion.depth)
            .filter { !description.likedIDs.contains($0.id) }
        let neighbourhood = try space.neighbourhood(of: probe, among: allowed, favourites: bestByWords.map(\.id))
        var fusion = Fusion(byWords: bestByWords, byMeaning: neighbourhood.scored, entries: index.state.entries)
        if !description.text.isEmpty { fusion.addCoverage { space.coverage(of: probe, in: $0) } }
        let ids = Hits(ids: byWords.ids).union(Hits(ids: neighbourhood.near.sorted())).ids
            .filter { !description.likedIDs.contains($0) }

        var fused = matches
        fused.evaluation = byWords.fused(Hits(ids: ids, scores: ids.map { fusion.scores[$0]?.total ?? 0 }))
        let waiting = try space.waiting()
        if !ids.isEmpty || waiting > 0 { fused.meaning = .ranked(waiting: waiting) }
        fused.scoreParts = { [scores = fusion.scores] id in scores[id]?.parts ?? [] }
        fused.passages = fusion.passages
        if matches.evaluation.isEmpty && !ids.isEmpty {
            let telling = loose.words.filter { !$0.wanted.allSatisfy(\.isMinor) }
            fused.optionalWords = telling.isEmpty ? loose.words : telling
        }
        return fused
    }

    /// What the filters, quotes, exclusions and the bound let through, by rising id. Nil for every entry.
    private func allowedIDs(by loose: LoosePlan, leavingOut liked: [Int]) throws -> [Int]? {
        guard !loose.binding.isEmpty || evaluator.terms.scope != nil || !liked.isEmpty else { return nil }
        return try evaluator.ids(.all(loose.binding)).filter { !liked.contains($0) }
    }
}
