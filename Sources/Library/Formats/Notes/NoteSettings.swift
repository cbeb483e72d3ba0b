import DaybookModel
import DaybookSystem
import DaybookText

/// What the settings of Obsidian or Logseq say about a folder's files.
struct NoteSettings {
    enum Role { case note, template, other, hidden }

    private enum Path: String, CaseIterable {
        case dailyNotes = ".obsidian/daily-notes.json"
        case app = ".obsidian/app.json"
        case templates = ".obsidian/templates.json"
        case templater = ".obsidian/plugins/templater-obsidian/data.json"
        case periodicNotes = ".obsidian/plugins/periodic-notes/data.json"
        case logseq = "logseq/config.edn"
    }

    static let paths: [String] = Path.allCases.map(\.rawValue)
    private static let pluginsPath: String = ".obsidian/community-plugins.json"
    private static let largestFile: Int = 1 << 20

    private(set) var isObsidian: Bool = false
    private(set) var isLogseq: Bool = false
    /// Of the dates in file names.
    private(set) var dateOrder: DateOrder?
    /// How the app names the daily notes.
    private(set) var dailyPatterns: [MomentPattern] = []
    /// Where and how the app would start a day's note.
    private(set) var dailyNotes: DailyNotes = DailyNotes()
    private var dailyFolders: [String] = []
    private var templateFiles: [String] = []
    private var templateFolders: [String] = []
    /// The files and folders that Logseq is told to hide, each with a slash at its end.
    private var hiddenPaths: [String] = []
    private var excluded: ExcludedFiles = ExcludedFiles([])

    init() {}

    init(_ files: [InputFile]) {
        self.init(isObsidian: files.contains { $0.path.opens(with: ".obsidian/") }) { path in
            files.first { $0.path == path }.map { (try? $0.head(Self.largestFile)) ?? [] }
        }
    }

    init(folder: String) {
        self.init(isObsidian: FileSystem.status(of: folder + "/.obsidian")?.isFolder == true) { path in
            guard FileSystem.status(of: folder + "/" + path)?.isRegularFile == true else { return nil }
            return (try? File(reading: folder + "/" + path).readAll(limit: Self.largestFile)) ?? []
        }
    }

    /// `content` is nil for a file that is not there. Settings are only a help, so broken ones count as none.
    private init(isObsidian: Bool, content: (_ path: String) -> [UInt8]?) {
        func object(_ path: Path) -> JSONObject {
            (try? JSON(parsing: String(utf8: content(path.rawValue) ?? [])).object) ?? [:]
        }
        self.isObsidian = isObsidian
        if isObsidian {
            excluded = ExcludedFiles(object(.app)["userIgnoreFilters"]?.array?.compactMap(\.string) ?? [])
            addPeriod(object(.dailyNotes), isDaily: true)
            let periods = Self.periods(of: object(.periodicNotes))
            for period in periods { addPeriod(period.settings, isDaily: period.isDaily) }
            // The plugin takes the place of Obsidian's own daily notes. Its settings outlast its being switched off.
            let isPluginOn = content(Self.pluginsPath).map { String(utf8: $0).has("\"periodic-notes\"") } ?? true
            let periodic = periods.first { isPluginOn && $0.isDaily && $0.settings["enabled"]?.boolValue == true }
            dailyNotes = DailyNotes(obsidian: periodic?.settings ?? object(.dailyNotes), templates: object(.templates))
            templateFolders = [object(.templates)["folder"], object(.templater)["templates_folder"]].compactMap {
                $0?.string.flatMap(Self.asFolder)
            }
        }
        if let config = content(Path.logseq.rawValue) { addLogseq(String(utf8: config)) }
    }

    func role(of file: InputFile) -> Role {
        if file.isHidden || (isLogseq && file.path.opens(with: "logseq/")) { return .hidden }
        if file.isBrokenLink || hiddenPaths.contains(where: (file.path + "/").opens) { return .other }
        if templateFiles.contains(file.path) || templateFolders.contains(where: file.path.opens)
            || Self.looksLikeTemplate(file)
        {
            return .template
        }
        // It holds a drawing's data, not text.
        if file.path.closes(with: ".excalidraw.md") { return .other }
        if NoteFolder.suffixes.contains(file.suffix) { return .note }
        guard file.suffix.isEmpty && file.stem.isDate else { return .other }
        // Eight digits may as well name a picture, but org-journal names its files so.
        return file.stem.has("-") || (try? file.head(512)).map(InputFile.isBinary) == false ? .note : .other
    }

    func origin(of file: InputFile) -> Origin {
        Origin(path: file.path, isExcluded: excluded.contains(file.path))
    }

    func isAmongDailyNotes(_ file: InputFile) -> Bool {
        dailyFolders.contains(where: file.path.opens)
    }

    /// Logseq's days are known by their names even when only its journals folder is given.
    func isLogseqPage(_ file: InputFile) -> Bool {
        isLogseq || (file.stem.utf8.count { $0 == UInt8(ascii: "_") } == 2 && file.stem.isDate)
    }

    private mutating func addPeriod(_ period: JSONObject, isDaily: Bool) {
        if let template = (period["template"] ?? period["templatePath"])?.string, !template.isEmpty {
            templateFiles += [template, template + ".md"]
        }
        guard isDaily, period["enabled"]?.boolValue != false else { return }
        if let folder = period["folder"]?.string.flatMap(Self.asFolder) { dailyFolders.append(folder) }
        guard let format = period["format"]?.string, !format.isEmpty else { return }
        let pattern = MomentPattern(format)
        dailyPatterns.append(pattern)
        dateOrder = dateOrder ?? pattern.order
    }

    /// Before its version 1 the plugin Periodic Notes had one set of periods, with other names.
    private static func periods(of plugin: JSONObject) -> [(settings: JSONObject, isDaily: Bool)] {
        let sets = (plugin["calendarSets"]?.array ?? []).compactMap(\.object)
        let periods: [JSONObject.Member] = ([plugin] + sets.prefix(10)).flatMap { $0.members.prefix(20) }
        return periods.map { period in
            let settings: JSONObject = period.value.object ?? [:]
            return (settings, ["daily", "day"].contains(period.key))
        }
    }

    private mutating func addLogseq(_ config: String) {
        let lines = config.parts(between: "\n").map { $0.drop { " \t{".contains($0) } }
        func value(of key: String) -> String? {
            lines.first { $0.opens(with: key + " ") }.flatMap { String($0).parts(between: "\"").dropFirst().first }
        }
        isLogseq = true
        let folder = Self.asFolder(value(of: ":journals-directory") ?? "journals")
        if let folder { dailyFolders.append(folder) }
        var pattern = MomentPattern("YYYY_MM_DD")
        if let format = value(of: ":journal/file-name-format") {
            dateOrder = dateOrder ?? DateOrder(pattern: format, day: "d", month: "M")
            // Logseq writes the year, the day and the weekday with other letters than Moment.js.
            let letters: [Character: Character] = ["y": "Y", "d": "D", "E": "d"]
            pattern = MomentPattern(String(format.map { letters[$0] ?? $0 }))
            dailyPatterns.append(pattern)
        }
        // A graph that Obsidian opens too is written as Logseq wants it, since Obsidian can read that.
        let isOrg = lines.contains { $0.opens(with: ":preferred-format ") && $0.prefix(24).lowercased().has("org") }
        dailyNotes = DailyNotes(logseqFolder: folder ?? "", pattern: pattern, isOrg: isOrg)
        let code = lines.map { $0.prefix { $0 != ";" } }.joined(separator: " ")
        let hidden = code.cut(at: ":hidden ")?.after.cut(at: "]")?.before.parts(between: "\"") ?? []
        hiddenPaths = stride(from: 1, to: hidden.count, by: 2).compactMap { Self.asFolder(hidden[$0]) }
    }

    /// With one slash at its end. Nil for the top of the vault.
    static func asFolder(_ path: String) -> String? {
        let steps = path.split(separator: "/")
        return steps.isEmpty ? nil : steps.joined(separator: "/") + "/"
    }

    /// For a vault whose settings are missing, or name no folder.
    private static func looksLikeTemplate(_ file: InputFile) -> Bool {
        guard file.components.dropLast().contains(where: { $0.normalizedName == "templates" }),
            let head = try? file.head(4096)
        else { return false }
        return String(utf8: head).has(anyOf: ["{{date", "{{time", "{{title", "<% tp.", "<%*"])
    }
}
