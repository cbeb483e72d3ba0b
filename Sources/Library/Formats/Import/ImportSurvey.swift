import DaybookModel
import DaybookText

/// What can be said of a source's records as a whole.
package struct ImportSurvey {
    private(set) var total: Int = 0
    private var undated: Int = 0
    private var guess: LanguageGuess = LanguageGuess()
    private let log: RemarkLog = RemarkLog()

    package init() {}

    package mutating func add(_ record: ImportRecord) {
        total += 1
        if record.isDatedByFile { undated += 1 }
        guess.add(record.entry.body)
    }

    /// What is counted adds up with the remarks before.
    package mutating func add(_ remarks: [ImportRemark]) {
        remarks.forEach(log.add)
    }

    /// Any warning comes first. `languages` are those whose word forms the journal knows.
    package func remarks(languages: [Language], onDates: [ImportRemark] = []) -> [ImportRemark] {
        let warnings: [ImportRemark] =
            undated > 0 && undated * 2 >= total ? [.mostlyUndated(count: undated, total: total)] : []
        let others = guess.languages(beyond: languages)
        let chosen = languages.filter { !Language.implied.contains($0) }
        return warnings + log.all + onDates + (others.isEmpty ? [] : [.otherLanguages(others, known: chosen)])
    }
}
