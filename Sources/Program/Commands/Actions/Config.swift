import DaybookModel
import DaybookStore
import Messages
import Terminal

extension Command {
    static let config: Command = Command(
        name: "config", arguments: "[KEY [VALUE]]", argumentCount: 0...2,
        completion: .choice(["languages", "meaning", "template"]),
        summary: "Show or change the journal's settings.",
        detail: "The key \"languages\" lists the languages whose word forms a search uses; "
            + "\"default\" means English and your locale's language. "
            + "The key \"meaning\" is on, off, or a model's name or folder. "
            + "The key \"template\" names the file that a new entry starts from.",
        examples: ["config", "config languages en,de", "config meaning on"], run: { try $0.configure() })
}

extension Context {
    private static let settingKeys: [String] = ["languages", "meaning", "template"]

    func configure() throws -> Outcome {
        switch words.first {
        case nil, "languages": try configureLanguages()
        case "template": try configureTemplate(words.dropFirst().first)
        case "meaning": try configureMeaning()
        case let key?: throw UpkeepError.unknownSetting(key, known: Self.settingKeys)
        }
    }

    private func configureLanguages() throws -> Outcome {
        let wanted = try words.dropFirst().first.map(LanguageSetting.codes)
        let journal = try journal(wanted == nil ? .existing : .creatingIfNeeded)
        try wanted.map(journal.setLanguages)
        let value = try journal.languageCodes().joined(separator: ",")
        try show(json: ["languages": .string(value)], or: words.count == 1 ? value : "languages \(value)")
        return .done
    }
}
