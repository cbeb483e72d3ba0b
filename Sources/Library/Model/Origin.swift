import DaybookText

/// What is known of the note that an entry was read from. It is no part of the entry's versions, so moving a file or
/// importing it from another place changes no entry.
package struct Origin: Equatable, Sendable {
    /// Of the file, within the folder that was followed or imported. Empty if there was none.
    package var path: String = ""
    /// What the file's name says besides a date. Empty for a daily note, and for one of several entries in a file.
    package var name: String = ""
    /// The vault's settings exclude the file, so it ranks last.
    package var isExcluded: Bool = false
    /// The file's time, if the note has no date of its own. The entry is undated for as long as that is its date.
    package var standInDate: EntryDate?

    package init(path: String = "", name: String = "", isExcluded: Bool = false, standInDate: EntryDate? = nil) {
        self.path = path
        self.name = name
        self.isExcluded = isExcluded
        self.standInDate = standInDate
    }

    /// Reads `json`. An export says apart from it whether the entry is dated.
    package init(json: JSONObject) {
        self.init(
            path: json["path"]?.string ?? "", name: json["name"]?.string ?? "",
            isExcluded: json["excluded"] == .bool(true))
    }

    /// Nil if there was no file.
    package var json: JSON? {
        guard !path.isEmpty else { return nil }
        var object: JSONObject = ["path": .string(path)]
        if !name.isEmpty { object["name"] = .string(name) }
        if isExcluded { object["excluded"] = .bool(true) }
        return .object(object)
    }

    /// What a note is called besides its title: its file's name, and its aliases.
    package func otherNames(title: String, fields: Fields) -> [String] {
        let names = (name.isEmpty ? [] : [name]) + fields.aliases
        return names.isEmpty ? [] : Array(([title] + names).distinct(by: Folding.caseless).dropFirst())
    }
}

extension Fields {
    fileprivate var aliases: [String] {
        all.filter { $0.path.count == 1 && ["alias", "aliases"].contains($0.name.lowercased()) }.flatMap { field in
            // Logseq lists them on one line.
            field.isInText ? field.value.split(separator: ",").map { String($0).trimmed } : [field.value]
        }
    }
}
