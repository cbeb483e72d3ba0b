/// A language whose word forms Daybook knows.
package struct Language: Hashable, Sendable {
    enum Script {
        case latin, greek, cyrillic, armenian, hebrew, arabic, devanagari, tamil

        init?(of term: Term) {
            switch term.withUnsafeBufferPointer({ $0.isEmpty ? 0 : $0.scalar(at: 0).value }) {
            case 0x61...0x7A, 0xC0...0x24F, 0x1E00...0x1EFF: self = .latin
            case 0x370...0x3FF, 0x1F00...0x1FFF: self = .greek
            case 0x400...0x52F: self = .cyrillic
            case 0x530...0x58F: self = .armenian
            case 0x590...0x5FF: self = .hebrew
            case 0x600...0x6FF: self = .arabic
            case 0x900...0x97F: self = .devanagari
            case 0xB80...0xBFF: self = .tamil
            default: return nil
            }
        }
    }

    /// ISO 639-1.
    package let code: String
    let script: Script

    package static let english: Language = Language("en", .latin)

    /// Those that their script gives away, so that they need no setting.
    package static let implied: [Language] = [
        Language("ru", .cyrillic), Language("el", .greek), Language("ar", .arabic), Language("hy", .armenian),
        Language("hi", .devanagari), Language("ta", .tamil),
    ]

    package static let all: [Language] =
        [
            "bs", "ca", "cs", "da", "de", "en", "es", "eu", "fi", "fr", "ga", "hr", "hu", "id", "it", "lt", "nl", "no",
            "pl", "pt", "ro", "sk", "sr", "sv", "tr",
        ].map { Language($0, .latin) } + [
            Language("bg", .cyrillic), Language("uk", .cyrillic), Language("fa", .arabic), Language("ne", .devanagari),
            Language("yi", .hebrew),
        ] + implied

    package init?(code: String) {
        let wanted = code == "nb" || code == "nn" ? "no" : code
        guard let known = Self.all.first(where: { $0.code == wanted }) else { return nil }
        self = known
    }

    /// The language of the user's locale.
    package init?(environment: [String: String]) {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty }
        self.init(code: String(utf8: (locale ?? "").utf8.prefix(while: \.isASCIILetter)))
    }

    private init(_ code: String, _ script: Script) {
        self.code = code
        self.script = script
    }

    /// In English.
    package var name: String { LanguageSupport(code: code).name }

    /// Whether it writes "Zahnarzt" where English has two words.
    package var makesCompounds: Bool {
        switch code {
        case "da", "de", "fi", "hu", "nl", "no", "sv": true
        default: false
        }
    }

    package func isWrittenLike(_ term: Term) -> Bool {
        let found = Script(of: term)
        return found == script || (code == "sr" && found == .cyrillic)
    }
}
