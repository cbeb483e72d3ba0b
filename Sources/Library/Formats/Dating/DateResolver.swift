import DaybookModel

/// Reads all the dates of one source with day and month in one order, which is never guessed.
final class DateResolver {
    private var order: DateOrder?
    /// The date that showed the order, unless the user gave it.
    private var proof: String?
    /// Reads the whole source with the resolver it is given. Nil in such a survey, which passes over ambiguous dates.
    private let survey: ((DateResolver) throws -> Void)?
    private let thisYear: Int
    /// The first date without a century, and the year it was given.
    private var shortYear: (text: String, year: Int)?
    /// The names of months that the source has, by language.
    private var monthWords: [String: Set<String>] = [:]
    private var surveyedLanguages: [String: Set<String>]?
    private var doubtfulMonths: [ImportRemark] = []
    /// Whether this is a survey that ends once the order is known.
    private var stopsAtOrder: Bool = false
    /// Whether a survey has read every date and found no order.
    private var surveyFoundNoOrder: Bool = false

    init(order: DateOrder?, thisYear: Int, survey: ((DateResolver) throws -> Void)?) {
        self.order = order
        self.thisYear = thisYear
        self.survey = survey
    }

    /// Whether a survey has found what it looks for.
    var isSettled: Bool { stopsAtOrder && order != nil }

    var remarks: [ImportRemark] {
        var remarks: [ImportRemark] = []
        if let order, let proof { remarks.append(.dateOrder(order, proof: proof)) }
        if let shortYear { remarks.append(.shortYears(upTo: thisYear, example: shortYear.text, year: shortYear.year)) }
        return remarks + doubtfulMonths
    }

    /// Nil if the text is no date. `setting` is the order that the source's own settings give.
    func dateIfAny(_ text: String, setting: DateOrder? = nil) throws -> WrittenDate? {
        var date = try read(text, setting: setting)
        if let word = date?.foreignMonth { date = inOwnLanguage(text, month: word) ?? date }
        if let date, date.hasShortYear, shortYear == nil { shortYear = (text, date.day.year) }
        return date
    }

    /// For a date that is known to start with a two-digit year, which would be taken for a day.
    func withCentury(_ text: String) -> String {
        guard !text.hasYear, text.prefix(2).isNumber, let digits = Int(text.prefix(2)) else { return text }
        let year = DateReader.year(endingIn: digits, upTo: thisYear)
        if shortYear == nil { shortYear = (text, year) }
        return String(year) + text.dropFirst(2)
    }

    private func read(_ text: String, setting: DateOrder?) throws -> WrittenDate? {
        switch DateReader.read(text, thisYear: thisYear) {
        case .unreadable:
            return nil
        case .date(let date, nil):
            return date
        case .date(let date, let implied?):
            if let order, order != implied {
                throw ImportError.dateAgainstOrder(text, order, proof: proof)
            }
            if order == nil {
                order = implied
                proof = text
            }
            if stopsAtOrder { throw StopReading() }
            return date
        case .ambiguous:
            let stated = proof == nil ? order : nil
            return DateReader.date(
                from: text, order: try stated ?? setting ?? order ?? surveyedOrder(for: text), thisYear: thisYear)
        }
    }

    func date(_ text: String, setting: DateOrder? = nil) throws -> WrittenDate {
        guard let date = try dateIfAny(text, setting: setting) else { throw ImportError.unreadableDate(text) }
        return date
    }

    /// For a date that matters too little to ask about.
    func plainDate(_ text: String) -> WrittenDate? {
        DateReader.date(from: text, order: order, thisYear: thisYear)
    }

    /// Nil unless languages disagree about `word`. Then the source's other months tell which is meant.
    private func inOwnLanguage(_ text: String, month word: String) -> WrittenDate? {
        let meanings = CalendarWords.months(named: word)
        for meaning in meanings { monthWords[meaning.language, default: []].insert(word) }
        guard let survey, Set(meanings.map(\.number)).count > 1 else { return nil }
        if surveyedLanguages == nil {
            let ahead = DateResolver(order: nil, thisYear: thisYear, survey: nil)
            try? survey(ahead)
            surveyedLanguages = ahead.monthWords
        }
        func evidence(_ meaning: CalendarWords.Month) -> Int { surveyedLanguages?[meaning.language]?.count ?? 0 }
        guard let best = meanings.max(by: { evidence($0) < evidence($1) }) else { return nil }
        let remark = ImportRemark.doubtfulMonth(word: word, month: best.number)
        if meanings.contains(where: { $0.number != best.number && evidence($0) == evidence(best) }),
            !doubtfulMonths.contains(remark)
        {
            doubtfulMonths.append(remark)
        }
        guard case .date(let date, _) = DateReader.read(text, thisYear: thisYear, language: best.language) else {
            return nil
        }
        return date
    }

    private func surveyedOrder(for text: String) throws -> DateOrder {
        guard let survey else { return .dayFirst }
        guard !surveyFoundNoOrder else { throw ImportError.ambiguousDate(text) }
        let ahead = DateResolver(order: nil, thisYear: thisYear, survey: nil)
        ahead.stopsAtOrder = true
        // A broken record ends the survey early. It is reported when this pass, or the next import, reaches it.
        try? survey(ahead)
        guard let found = ahead.order else {
            surveyFoundNoOrder = true
            throw ImportError.ambiguousDate(text)
        }
        order = found
        proof = ahead.proof
        return found
    }
}
