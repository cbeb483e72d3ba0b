import DaybookMeaning
import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

extension Command {
    static let config: Command = Command(
        name: "config", arguments: "[KEY [VALUE]]", argumentCount: 0...2,
        completion: .choice(Context.settingKeys),
        summary: "Show or change the journal's settings.",
        detail: "The key \"languages\" lists the languages whose word forms a search uses; "
            + "\"default\" means English and your locale's language. "
            + "The key \"meaning\" is on, off, or a model's name or folder. "
            + "The key \"ocr\" is on to search the text in attached pictures and PDFs. "
            + "The key \"template\" names the file that a new entry starts from. "
            + "The key \"sync\" takes a folder to sync through, or now, off or passphrase.",
        variables: Guide.variables,
        examples: ["config", "config languages en,de", "config meaning on", "config sync ~/Sync/daybook"],
        run: { try $0.configure() })
}

extension Context {
    fileprivate static let settingKeys: [String] = ["languages", "meaning", "ocr", "template", "sync"]

    func configure() throws -> Outcome {
        switch words.first {
        case nil: try listSettings()
        case "languages": try configureLanguages()
        case "template": try configureTemplate(words.dropFirst().first)
        case "meaning": try configureMeaning()
        case "ocr": try configureOCR()
        case "sync": try configureSync(words.dropFirst().first)
        case let key?: throw UpkeepError.unknownSetting(key, known: Self.settingKeys)
        }
    }

    private func configureLanguages() throws -> Outcome {
        let wanted = try words.dropFirst().first.map(LanguageSetting.codes)
        let journal = try journal(wanted == nil ? .existing : .creatingIfNeeded)
        try wanted.map(journal.settings.setLanguages)
        let value = try journal.settings.languageCodes().joined(separator: ",")
        try show(json: ["languages": .string(value)], or: wanted == nil ? value : "languages \(value)")
        if wanted != nil { try describeLanguages(of: journal) }
        return .done
    }

    private func listSettings() throws -> Outcome {
        let journal = try journal()
        let languages = try journal.settings.languageCodes().joined(separator: ",")
        let meaning = try MeaningSetting(journal).modelName() ?? "off"
        let readsPictures = try journal.fileTexts.isOn()
        let template = try Template.usualPath(of: journal)
        let sync = try journal.syncing.folder()
        try show(
            json: .object([
                "languages": .string(languages), "meaning": .string(meaning),
                "template": template.map(JSON.string) ?? .null, "sync": sync.map(JSON.string) ?? .null,
                "ocr": .bool(readsPictures),
            ]),
            or: [
                "languages \(languages)", "meaning \(meaning)", "template \(template ?? "none")",
                "ocr \(readsPictures ? "on" : "off")",
                "sync \(sync ?? "off")",
            ].map {
                StyledText($0)
            })
        try describeLanguages(of: journal)
        return .done
    }

    /// Only for a reader at a terminal, since scripts take the lines before as they are.
    private func describeLanguages(of journal: Journal) throws {
        guard !options.wantsJSON && File.standardOutput.isTerminal else { return }
        try console.show([""] + LanguagesView.lines(codes: journal.settings.languageCodes(), layout: layout))
    }
}
