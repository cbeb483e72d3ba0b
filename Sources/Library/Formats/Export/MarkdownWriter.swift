import DaybookAttachments
import DaybookModel
import DaybookSystem
import DaybookText

/// A folder for each year, and in it a note for each entry: "2024/2024-03-02 Tokyo.md". Undated entries lie in
/// "Undated", under their titles. Attached files lie in a folder "files" beside their notes.
final class MarkdownWriter: EntryWriter {
    private let folder: String
    /// By caseless name, so that the folder can be copied to macOS or Windows.
    private var uses: [String: Int] = [:]
    private let files: (any ExportedFiles)?

    init(folder: String, files: (any ExportedFiles)?) {
        self.folder = folder
        self.files = files
    }

    func write(_ entry: Entry) throws {
        let year = folder + "/" + (entry.isDated ? entry.date.day.year.padded(to: 4) : "Undated")
        try FileSystem.createFolder(year)
        let words = Self.nameWords(in: entry.title).trimmed
        let name = entry.isDated ? (entry.date.day.iso + " " + words).trimmed : words.nonBlank ?? "Note"
        let key = Folding.caseless(year + "/" + name)
        uses[key, default: 0] += 1
        let number = uses[key].flatMap { $0 > 1 ? " (\($0))" : nil } ?? ""
        let paths = try entry.files.map { try write($0, inFolder: year) }
        try File(creating: "\(year)/\(name)\(number).md").write(ExportedNote.text(of: entry, paths: paths))
    }

    /// Returns its path from that folder.
    private func write(_ file: AttachedFile, inFolder year: String) throws -> String? {
        let suffix = file.safeName.parts(between: ".").dropFirst().last?.lowercased() ?? ""
        // An import must not take it for a note, or for another app's export.
        let passesForEntries = suffix.isEmpty || CarriedFiles.suffixesOfEntries.contains(suffix)
        let name = file.safeName + (passesForEntries ? ".attached" : "")
        let dot = name.lastIndex(of: ".") ?? name.endIndex
        let key = Folding.caseless(year + "/files/" + name)
        var path = "files/" + name
        while uses[Folding.caseless(year + "/" + path)] != nil {
            uses[key, default: 1] += 1
            path = "files/\(name[..<dot]) (\(uses[key] ?? 0))\(name[dot...])"
        }
        uses[Folding.caseless(year + "/" + path)] = 1
        try FileSystem.createFolder(year + "/files")
        return try files?.copy(file, to: year + "/" + path) == true ? path : nil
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
