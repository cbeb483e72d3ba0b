import DaybookSystem

// Nearly every entry shares some word with a description. These say which of them are worth counting and sorting.
extension SearchRun {
    /// The ids of the full matches and of the entries that score nearly as well as the best, ascending.
    func idsOfClose(among closest: Candidates, byMeaning: Bool) throws -> [Int] {
        // The entries that resemble another were picked by their nearness alone.
        guard description.likedIDs.isEmpty else { return closest.ids }
        let isAbout = parsed.request.isAbout
        if byMeaning && !isAbout && closest.bestFit < leastFit { return try idsWithMostWords(among: closest) }
        let isQuestion = parsed.occurrence != nil
        let margin = isQuestion ? Tuning.closeMarginOfQuestion : Tuning.closeMargin
        let share = isQuestion ? Tuning.closeShareOfQuestion : Tuning.closeShare
        let least = byMeaning ? closest.bestScore - margin : share * closest.bestScore
        let hits = closest.hits
        let close = hits.filter { hits.scores[$0] >= least }
        if byMeaning && !isAbout && nothingStandsOut(close.ids, fit: closest.bestFit) {
            return try idsWithMostWords(among: closest)
        }
        let askedFor = isAbout ? try closest.ranked(0..<Tuning.fewMatches).map(\.id) : []
        return Set(close.ids + askedFor + matches.evaluation.ids).sorted()
    }

    /// A fair fit that much of the journal shares is what a description of something else gets.
    private func nothingStandsOut(_ closeIDs: [Int], fit: Float) -> Bool {
        let isMuchOfJournal = Float(closeIDs.count) > Tuning.shareOfCrowd * Float(context.evaluator.entryCount)
        return matches.evaluation.isEmpty && closeIDs.count >= Tuning.fewMatches && isMuchOfJournal
            && fit < Tuning.fitInCrowd * leastFit
    }

    private var leastFit: Float {
        let byChance = Tuning.fitByChance * Maths.log(Float(max(context.evaluator.entryCount, 1)))
        return min(Tuning.leastFit.lowerBound + byChance, Tuning.leastFit.upperBound)
    }

    /// Where meaning finds nothing close, or has no vectors to ask, most of the words still make an entry a result.
    private func idsWithMostWords(among closest: Candidates) throws -> [Int] {
        let words = closest.optionalWords
        var counts = Hits()
        for word in words {
            let ids = try context.evaluator.ids(word, among: closest.ids)
            counts = counts.union(Hits(ids: ids, scores: ids.map { _ in 1 }))
        }
        return counts.filter { 2 * Int(counts.scores[$0]) > words.count }.ids
    }

    /// The ids of the full matches and of the few other entries that outrank one of them, ascending. Where the full
    /// matches are few, all of them stay on a first page of the usual length.
    func idsOfMatchesAndBetter(among closest: Candidates) throws -> [Int] {
        let ids = matches.evaluation.ids
        let weakest = closest.keeping(ids).hits.scores.min() ?? 0
        let places = ids.count < Tuning.fewMatches ? Tuning.fewMatches - ids.count : Tuning.fewMatches / 2
        let better = try closest.removing(ids).ranked(0..<places).filter { $0.score > weakest }
        return Hits(ids: ids).union(Hits(ids: better.map(\.id).sorted())).ids
    }
}
