import DaybookSQLite
import DaybookSystem
import DaybookText

extension Journal {
    /// The codes that `config languages` shows: those set, or else English and the locale's language.
    package func languageCodes() throws -> [String] {
        let stored = try database.first("SELECT value FROM settings WHERE key = 'languages'") { $0.text(0) }
        let defaults = [Language.english] + (localeLanguage.flatMap { $0 == .english ? nil : [$0] } ?? [])
        return stored?.split(separator: ",").map(String.init) ?? defaults.map(\.code)
    }

    /// Those whose word forms a search uses.
    package func languages() throws -> [Language] {
        let chosen = try languageCodes().compactMap(Language.init(code:))
        return chosen + Language.implied.filter { !chosen.contains($0) }
    }

    /// An empty list goes back to the default.
    package func setLanguages(_ codes: [String]) throws {
        try write {
            try database.execute("DELETE FROM settings WHERE key = 'languages'")
            if !codes.isEmpty {
                try database.run("INSERT INTO settings VALUES('languages', ?)", .text(codes.joined(separator: ",")))
            }
        }
    }
}

/// Reads the value of the setting `languages`.
package enum LanguageSetting {
    /// Languages that are searched without a stemmer, and are accepted so that the list can be true to the journal.
    private static let withoutWordForms: Set<Substring> = Set(
        ("af am az be bg bn bo br bs cs cy eo et fa fo gd gl gu he hr is ja ka kk km kn ko ku la lb lo lv mk ml mn mr ms "
            + "mt my pa pl si sk sl sq sw te th tl uk ur uz vi zh zu").split(separator: " "))

    package static func codes(from text: String) throws -> [String] {
        guard text != "default" else { return [] }
        var codes: [String] = []
        for code in text.lowercased().split(whereSeparator: { $0 == "," || $0.isWhitespace }) {
            guard Language(code: String(code)) != nil || withoutWordForms.contains(code) else {
                throw Problem(
                    "\"\(code)\" is not a language code that Daybook knows.",
                    next: "It knows the word forms of: " + Language.all.map(\.code).sorted().joined(separator: ", "))
            }
            if !codes.contains(String(code)) { codes.append(String(code)) }
        }
        return codes
    }
}
