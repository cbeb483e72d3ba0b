import DaybookModel
import DaybookText

/// The notes among a folder's files, and what the settings of Obsidian or Logseq say about them.
struct NoteFolder {
    static let suffixes: Set<String> = ["md", "markdown", "mdown", "mkd", "txt", "text"]

    private(set) var notes: [InputFile] = []
    private(set) var templates: [InputFile] = []
    private(set) var others: [InputFile] = []
    /// Of the dates in file names.
    private(set) var dateOrder: DateOrder?
    /// How Obsidian names the daily notes.
    private(set) var dailyPattern: MomentPattern?
    private var dailyFolder: [String] = []
    let isObsidian: Bool
    let isLogseq: Bool

    init(_ files: [InputFile]) {
        func setting(_ path: String) -> String {
            String(utf8: (try? files.first { $0.path == path }?.head(1 << 20)) ?? [])
        }
        isObsidian = files.contains { $0.path.opens(with: ".obsidian/") }
        isLogseq = files.contains { $0.path == "logseq/config.edn" }
        let daily = try? JSON(parsing: setting(".obsidian/daily-notes.json")).object
        let template = daily?["template"]?.string ?? ""
        let templateFolder = (try? JSON(parsing: setting(".obsidian/templates.json")).object)?["folder"]?.string ?? ""
        let templater = try? JSON(parsing: setting(".obsidian/plugins/templater-obsidian/data.json")).object
        let templateFolders = [templateFolder, templater?["templates_folder"]?.string ?? ""].map { folder in
            folder.split(separator: "/").joined(separator: "/") + "/"
        }
        let logseqPattern = setting("logseq/config.edn").parts(between: "\n").map(\.trimmed)
            .first { $0.opens(with: ":journal/file-name-format") }?.cut(at: "\"")?.after
        dailyPattern = daily?["format"]?.string.map(MomentPattern.init)
        dailyFolder = (daily?["folder"]?.string ?? (isLogseq ? "journals" : "")).split(separator: "/").map(String.init)
        dateOrder = dailyPattern?.order ?? logseqPattern.flatMap { DateOrder(pattern: $0, day: "d", month: "M") }
        for file in files where !file.isHidden && !(isLogseq && file.path.opens(with: "logseq/")) {
            if [template, template + ".md"].contains(file.path) || templateFolders.contains(where: file.path.opens)
                || Self.looksLikeTemplate(file)
            {
                templates.append(file)
            } else if file.path.closes(with: ".excalidraw.md") {
                // It holds a drawing's data, not text.
                others.append(file)
            } else if Self.suffixes.contains(file.suffix) || (file.suffix == "org" && isOutline(file)) {
                notes.append(file)
            } else if file.suffix.isEmpty && file.stem.has("-") && file.stem.isDate {
                notes.append(file)
            } else {
                others.append(file)
            }
        }
    }

    init(single note: InputFile) {
        notes = [note]
        isObsidian = false
        isLogseq = false
    }

    /// For a vault whose settings are missing, or name no folder.
    private static func looksLikeTemplate(_ file: InputFile) -> Bool {
        guard file.components.dropLast().contains(where: { $0.plainName == "templates" }),
            let head = try? file.head(4096)
        else { return false }
        return String(utf8: head).has(anyOf: ["{{date", "{{time", "{{title", "<% tp.", "<%*"])
    }

    func isAmongDailyNotes(_ file: InputFile) -> Bool {
        !dailyFolder.isEmpty && file.components.starts(with: dailyFolder)
    }

    /// Logseq's days are known by their names even when only its journals folder is given.
    func isOutline(_ file: InputFile) -> Bool {
        isLogseq || (file.stem.utf8.count { $0 == UInt8(ascii: "_") } == 2 && file.stem.isDate)
    }
}
