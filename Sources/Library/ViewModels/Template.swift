import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

/// The text that a new entry starts from.
package struct Template {
    /// With plain line ends.
    package let text: String

    /// The file is UTF-8, unless it has a byte-order mark.
    package init(path: String) throws {
        guard let bytes = try File(reading: path).readAll(limit: Limits.entryBytes) else {
            throw LimitError.entrySize.at(path)
        }
        let decoded: String
        do {
            decoded = try String(text: bytes)
        } catch {
            throw error.at(path)
        }
        guard !decoded.utf8.contains(0) else { throw EntryError.templateIsNotText(path: path) }
        text = String(decoded.map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 })
    }

    /// A header like the editor's gives the title, tags, star and fields. The date is always the entry's own.
    func fill(_ entry: inout Entry, clock: Clock) throws {
        let filled = Placeholders(for: entry.date, clock: clock).filling(text)
        entry = try DraftText.entry(from: filled, basedOn: entry, clock: nil)
    }
}

// The template that a journal's new entries start from. The journal holds its path, so the file can be edited freely.
extension Template {
    private static let settingKey: String = "template"

    package static func usualPath(of journal: Journal) throws -> String? {
        try journal.settings.value(of: settingKey)
    }

    /// Nil sets none.
    package static func setUsualPath(_ path: String?, of journal: Journal) throws {
        try journal.settings.set(settingKey, to: path.map(FileSystem.resolved))
    }

    package static func usual(of journal: Journal) throws -> Template? {
        try usualPath(of: journal).map(Template.init)
    }
}
