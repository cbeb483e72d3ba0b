import DaybookModel
import DaybookSystem
import DaybookText

/// A folder for each year, and in it a note for each entry: "2024/2024-03-02 Tokyo.md". Undated entries lie in
/// "Undated", under their titles.
final class MarkdownWriter: EntryWriter {
    private let folder: String
    /// By caseless name, so that the folder can be copied to macOS or Windows.
    private var uses: [String: Int] = [:]

    init(folder: String) {
        self.folder = folder
    }

    func write(_ entry: Entry) throws {
        let year = folder + "/" + (entry.isDated ? entry.date.day.year.padded(to: 4) : "Undated")
        try FileSystem.createFolder(year)
        let words = Self.nameWords(in: entry.title).trimmed
        let name = entry.isDated ? (entry.date.day.iso + " " + words).trimmed : words.nonBlank ?? "Note"
        let key = Folding.caseless(year + "/" + name)
        uses[key, default: 0] += 1
        let number = uses[key].flatMap { $0 > 1 ? " (\($0))" : nil } ?? ""
        try File(creating: "\(year)/\(name)\(number).md").write(ExportedNote.text(of: entry))
    }

    func finish() {}

    /// The start of a title, with only what every file system and Obsidian's links allow.
    private static func nameWords(in title: String) -> String {
        var name = ""
        for scalar in title.unicodeScalars.prefix(200) where name.utf8.count < 80 {
            if scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend
                || "0123456789-,'’".unicodeScalars.contains(scalar)
            {
                name.unicodeScalars.append(scalar)
            } else if !name.isEmpty && !name.closes(with: " ") {
                name += " "
            }
        }
        return name
    }
}
