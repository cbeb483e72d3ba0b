import DaybookModel
import DaybookSystem
import DaybookText

/// Where a vault or a graph keeps a day's note, what that starts with, and how text is added to it.
package struct DailyNotes {
    private enum Style { case prose, outline, org }

    /// Within the vault, with a slash at its end. Empty for the top.
    package private(set) var folder: String = ""
    /// Within the vault.
    package private(set) var templatePath: String?
    private var pattern: MomentPattern = MomentPattern("YYYY-MM-DD")
    private var style: Style = .prose
    /// Obsidian's settings for "{{date}}" and "{{time}}".
    private var templates: JSONObject = [:]

    /// For a folder with no settings.
    package init() {}

    /// Nil unless the folder has the settings of Obsidian or Logseq.
    package init?(ofVault path: String) {
        let settings = NoteSettings(folder: path)
        guard settings.isObsidian || settings.isLogseq else { return nil }
        self = settings.dailyNotes
    }

    init(obsidian settings: JSONObject, templates: JSONObject) {
        self.templates = templates
        folder = settings["folder"]?.string?.nonBlank.flatMap(NoteSettings.asFolder) ?? ""
        if let format = settings["format"]?.string?.nonBlank { pattern = MomentPattern(format) }
        let template = (settings["template"] ?? settings["templatePath"])?.string?.nonBlank
        templatePath = template.map { $0.closes(with: ".md") ? $0 : $0 + ".md" }
    }

    init(logseqFolder: String, pattern: MomentPattern, isOrg: Bool) {
        folder = logseqFolder
        self.pattern = pattern
        style = isOrg ? .org : .outline
    }

    /// Within the vault.
    package func path(for day: Day) -> String {
        let name = pattern.text(for: day)
        let suffix = style == .org ? ".org" : ".md"
        return folder + name + (name.closes(with: suffix) ? "" : suffix)
    }

    /// What a new note starts with.
    package func opening(from template: String, for date: EntryDate, clock: Clock) -> String {
        var placeholders = Placeholders(for: date, clock: clock)
        placeholders.datePattern = templates["dateFormat"]?.string?.nonBlank ?? placeholders.datePattern
        placeholders.timePattern = templates["timeFormat"]?.string?.nonBlank ?? placeholders.timePattern
        placeholders.title = String(FileSystem.name(of: path(for: date.day)).dropLast(".md".count))
        return placeholders.filling(template)
    }

    /// The text that adds the entry to the note at `path`, with that note's line ends. The entry's tags and fields are
    /// written as Obsidian and Logseq read them in a text.
    package func addition(of entry: Entry, to note: String, at path: String) -> String {
        let style = path.closes(with: ".org") ? Style.org : style == .org ? .outline : style
        let tags = entry.tagsNotInText.map { "#" + $0.split(whereSeparator: \.isWhitespace).joined(separator: "-") }
        let fields = Fields(entry.metadata).all.map { $0.name + ":: " + $0.value }
        let marks = (tags.isEmpty ? [] : [tags.joined(separator: " ")]) + fields
        let title = entry.title.nonBlank.map { [style == .prose ? "## " + $0 : $0] } ?? []
        let body = entry.body.withUnixLineEnds.withoutBlankEdges
        var lines = title + (body.isEmpty ? [] : body.parts(between: "\n")) + marks
        if style != .prose {
            let bullet = style == .org ? "* " : "- "
            lines = lines.enumerated().map { ($0.offset == 0 ? bullet : "  ") + $0.element }
        }
        // Prose is parted from the text before by a blank line.
        let present = note.suffix(2).reversed().prefix(while: \.isNewline).count
        let missing = note.isEmpty ? 0 : max((style == .prose ? 2 : 1) - present, 0)
        let lineEnd = note.has("\r\n") ? "\r\n" : "\n"
        return String(repeating: lineEnd, count: missing) + lines.joined(separator: lineEnd) + lineEnd
    }
}
