import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookSystem
import DaybookText

/// A remembered time as it applies to this journal: how far each entry is from it, and which entries have its words.
struct TimeReading {
    private static var noDay: Int { .min }

    let time: RememberedTime
    /// The time's words, if they may be ordinary ones and some entry has them: "march" in "march moor".
    let ordinaryWords: Plan?
    /// The ids of the entries that have the time's words as typed, ascending.
    let mentions: [Int]
    private let evaluator: Evaluator

    init(_ time: RememberedTime, of request: SearchRequest, in context: SearchContext) throws {
        self.time = time
        evaluator = context.evaluator
        // "At Christmas" is mentioned by an entry that says "Christmas".
        let words = time.text.split(separator: " ").drop {
            CommonWords.contains(String($0), languages: context.expander.languages)
        }
        let typed = Words(
            time.mayBeWords ? time.text : words.joined(separator: " "), isQuoted: !time.mayBeWords,
            isUnfinished: request.query?.hasSuffix(time.text) == true)
        let plan = try Planner(request: request, expander: context.expander).plan(typed, isExcluded: false)
        mentions = try plan.map { try context.evaluator.ids($0) } ?? []
        ordinaryWords = time.mayBeWords && !mentions.isEmpty ? plan : nil
    }

    /// Whether its words are a name that the journal also uses, such as "fall". A year is nearly always a time.
    var isDoubtful: Bool { ordinaryWords != nil && time.isRecurring }

    /// From 0 to 1: how much it says of an entry that it has the words. "May" says little, since so many do.
    var weightOfMention: Float {
        let rarity = Maths.log(Float(evaluator.entryCount + 1) / Float(max(mentions.count, 1)))
        let most = time.mayBeWords || time.isRecurring ? 1 : Tuning.mentionOfDefiniteTime
        return mentions.count == 1 ? most : most * min(rarity / Tuning.rarityOfTellingMention, 1)
    }

    /// The plan, with the ordinary words adding to its scores.
    func boosting(_ plan: Plan) -> Plan { ordinaryWords.map { .boosted(plan, by: $0) } ?? plan }

    /// The numbers of their days. An undated entry has `noDay`.
    func days(of ids: [Int]) throws -> [Int] {
        try evaluator.index.stamps.map(ids) { DateAndStar(bits: $1).dayNumber ?? Self.noDay }
    }

    /// For each day, how many days it is from the nearest occurrence of the time. No day is far from all.
    func distances(of days: [Int]) -> [Int] {
        let spans = occurrences(around: days)
        let starts = spans.map(\.lowerBound.number)
        let ends = spans.map(\.upperBound.number)
        var next = 0
        return days.map { day in
            guard day != Self.noDay else { return .max }
            // Most entries lie between the same two occurrences as the one before.
            if next > 0 && ends[next &- 1] >= day { next = 0 }
            next = ends.firstIndex(notBelow: day, from: next)
            let toNext = next < starts.count ? max(starts[next] &- day, 0) : Int.max
            return next > 0 ? min(toNext, day &- ends[next &- 1]) : toNext
        }
    }

    private func occurrences(around days: [Int]) -> [DaySpan] {
        var (first, last) = (Int.max, Int.min)
        for day in days where day != Self.noDay { (first, last) = (min(first, day), max(last, day)) }
        guard first <= last else { return [time.days] }
        let year = 366
        func inCalendar(_ number: Int) -> Day { min(max(Day(number: number), .earliest), .latest) }
        let found = time.spans(within: inCalendar(first - year)...inCalendar(last + year))
        return found.isEmpty ? [time.days] : found
    }

    /// Those of the ids, or of all entries, whose day is in the period or within `margin` days of it.
    func ids(among ids: [Int]?, margin: Int = 0) throws -> [Int] {
        let ids = try ids ?? evaluator.ids(.all([]))
        return zip(ids, distances(of: try days(of: ids))).filter { $1 <= margin }.map(\.0)
    }

    func mentions(among ids: [Int]) -> [Int] {
        var shared: [Int] = []
        ids.forEachShared(with: mentions) { index, _ in shared.append(ids[index]) }
        return shared
    }

    /// Whether `fitting` would give any. A common word has one in the first few runs, which spares the rest.
    func hasFitting(among ids: [Int]) throws -> Bool {
        let run = 1024
        return try stride(from: 0, to: ids.count, by: run).reversed().contains { start in
            try !fitting(among: Array(ids[start..<min(start + run, ids.count)])).isEmpty
        }
    }

    /// Those of the ids that fit either reading: they are in the period, or have its words.
    func fitting(among ids: [Int]) throws -> [Int] {
        Hits(ids: try self.ids(among: ids)).union(Hits(ids: mentions(among: ids))).ids
    }
}
