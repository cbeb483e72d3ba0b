import DaybookIndex
import DaybookText

/// The settings that a journal keeps for itself.
package struct Settings {
    let journal: Journal

    private static let languagesKey: String = "languages"
    /// Search by meaning is not among them, since its model must be fetched and every entry read.
    private static let restoredKeys: [String] = [languagesKey, "template", "key_timeout", IndexedFileTexts.setting]

    /// Settings are each journal's own. Only a first import copies them.
    package func value(of key: String) throws -> String? {
        try journal.reconnecting { try journal.settingsTable.value(of: key) }
    }

    /// Nil goes back to the default.
    package func set(_ key: String, to value: String?) throws {
        try journal.write { try journal.settingsTable.set(key, to: value) }
    }

    /// Takes those of the other journal's settings that are not set here.
    func restore(from other: Settings) throws {
        for key in Self.restoredKeys where try value(of: key) == nil { try set(key, to: other.value(of: key)) }
    }

    /// The codes of the languages that are set, or else of English and the locale's language.
    package func languageCodes() throws -> [String] {
        try languageCodes(locale: journal.configuration.localeLanguage)
    }

    /// Those whose word forms a search uses.
    package func languages() throws -> [Language] {
        Self.languages(for: try languageCodes())
    }

    /// Those whose word forms the index must have. The locale's wait for the next write, so that a search from
    /// another locale changes nothing.
    func requiredLanguages() throws -> [Language] {
        Self.languages(for: try languageCodes(locale: nil))
    }

    /// Their codes, parted by commas. Nil if the journal goes by the default.
    package func chosenLanguages() throws -> String? { try value(of: Self.languagesKey) }

    /// An empty list goes back to the default.
    package func setLanguages(_ codes: [String]) throws {
        try set(Self.languagesKey, to: codes.isEmpty ? nil : codes.joined(separator: ","))
    }

    private func languageCodes(locale: Language?) throws -> [String] {
        if let stored = try chosenLanguages() { return stored.split(separator: ",").map(String.init) }
        guard let locale, locale != .english else { return [Language.english.code] }
        return [Language.english.code, locale.code]
    }

    private static func languages(for codes: [String]) -> [Language] {
        let chosen = codes.compactMap(Language.init(code:))
        return chosen + Language.implied.filter { !chosen.contains($0) }
    }
}

/// Reads the value of the setting `languages`.
package enum LanguageSetting {
    package static func codes(from text: String) throws -> [String] {
        guard text != "default" else { return [] }
        var codes: [String] = []
        for code in text.lowercased().split(whereSeparator: { $0 == "," || $0.isWhitespace }) {
            guard LanguageSupport(code: String(code)).name != code else {
                throw JournalError.unknownLanguage(code: String(code))
            }
            if !codes.contains(String(code)) { codes.append(String(code)) }
        }
        return codes
    }
}
