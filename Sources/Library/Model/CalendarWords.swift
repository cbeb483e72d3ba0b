import DaybookText

/// The words of dates in languages other than English, in lower case. Asking for a name loads ICU.
///
/// Only whole names and their usual short forms count, since a prefix such as "jui" would fit two months.
package enum CalendarWords {
    /// What a word means in one language.
    package struct Month: Equatable, Sendable {
        package let number: Int
        package let language: String
        package let isShort: Bool
    }

    /// Whether it may stand in a date but is more often plain text, as in "To do" or "Sam".
    package static func isEveryday(_ word: String) -> Bool {
        isJoiner(word)
            || (DateReader.isEnglish(word) ? false : names.shortWeekdays.contains(word) && names.months[word] == nil)
    }

    package static func isWeekday(_ word: String) -> Bool { names.weekdays.contains(folded(word)) }
    package static func isShortWeekday(_ word: String) -> Bool { names.shortWeekdays.contains(folded(word)) }

    /// The likeliest first. "listopada" is November in Polish, and October in Croatian.
    package static func months(named word: String) -> [Month] { names.months[folded(word)] ?? [] }

    static func isJoiner(_ word: String) -> Bool { joiners.contains(word[...]) }

    /// Capitals lose the Greek accents and final sigma, and the difference between the Turkish i and ı.
    private static func folded(_ word: String) -> String {
        let isAffected = word.unicodeScalars.contains {
            $0 == "ı" || $0 == "\u{307}" || (0x370...0x3FF).contains($0.value)
        }
        guard isAffected else { return word }
        return String(word.withoutLatinAccents.map { $0 == "ı" ? "i" : $0 == "ς" ? "σ" : $0 })
    }

    private static let names: Names = Names()
    private static let joiners: Set<Substring> = Set(
        "den um uhr le er à de d del las il alle ore feira às º om uur kl klo r roku ngày năm г года в р року".split(
            separator: " "))

    private struct Names {
        /// Their words win over those of other languages, in this order, and only their short forms are read.
        private static let widespread: [Substring] = """
            de fr es it pt nl ru pl uk tr sv da no nb nn fi cs sk hu ro el bg sr hr sl ca id vi th hi bn ar he fa lt lv et
            ja ko zh
            """.split(whereSeparator: \.isWhitespace)
        /// Short forms that people write and ICU lacks.
        private static let extras: [(word: String, month: Int, language: String)] = [
            ("maerz", 3, "de"), ("mrz", 3, "de"), ("fév", 2, "fr"), ("фев", 2, "ru"), ("сен", 9, "ru"),
            ("ноя", 11, "ru"),
        ]
        /// "iPad Pro 11 2021" is no day in a Czech December, and outside Morocco "jui" fits two French months.
        private static let misleading: Set<String> = ["pro", "mac", "led", "jui"]

        var months: [String: [Month]] = [:]
        var weekdays: Set<String> = ["sonnabend", "segunda", "terça", "terca", "quarta", "quinta", "sexta"]
        var shortWeekdays: Set<String> = []

        init() {
            var byLanguage = Dictionary(grouping: CalendarName.all(), by: \.language)
            byLanguage["en"] = nil
            for language in Self.widespread {
                for name in byLanguage.removeValue(forKey: String(language)) ?? [] { add(name, isWidespread: true) }
            }
            for extra in Self.extras {
                months[extra.word] = [Month(number: extra.month, language: extra.language, isShort: true)]
            }
            for language in byLanguage.keys.sorted() {
                for name in byLanguage[language] ?? [] where !name.isShort { add(name, isWidespread: false) }
            }
        }

        private mutating func add(_ name: CalendarName, isWidespread: Bool) {
            let word = folded(String(utf8: name.text.lowercased().utf8.filter { $0 != UInt8(ascii: ".") }))
            guard word.utf8.first?.isASCIIDigit == false, !Self.misleading.contains(word) else { return }
            let hasAccents = word.unicodeScalars.contains { (0x80..<0x250).contains($0.value) }
            for spelling in isWidespread && hasAccents ? [word, word.withoutLatinAccents] : [word] {
                guard let number = name.month else {
                    if name.isShort {
                        shortWeekdays.insert(spelling)
                    } else if isWidespread || spelling.utf8.count > 5 {
                        weekdays.insert(spelling)
                    }
                    continue
                }
                let month = Month(number: number, language: name.language, isShort: name.isShort)
                let known = months[spelling] ?? []
                let isFree = isWidespread || (known.isEmpty && spelling.utf8.count > 4 && !weekdays.contains(spelling))
                if spelling.utf8.count >= 3 && isFree && !known.contains(month) { months[spelling] = known + [month] }
            }
        }
    }
}
