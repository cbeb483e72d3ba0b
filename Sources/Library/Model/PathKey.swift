/// The keys of records that are known by their place within a source. Journals hold them, so they never change.
package enum PathKey {
    private static let notePrefix: String = "note/"
    private static let sectionPrefix: String = "section/"

    /// The day is nil for a note that states none.
    package static func note(_ path: String, day: Day?) -> String {
        note(path, part: day?.iso ?? "")
    }

    package static func note(_ path: String, part: String) -> String {
        "\(notePrefix)\(path)/\(part)"
    }

    /// Not its position in the file, which a heading added above it would take over.
    package static func section(in path: String, day: Day, second: Int?, title: String) -> String {
        "\(sectionPrefix)\(path)/\(day.iso)/\(second.map(String.init) ?? "")/\(title)"
    }

    static func isOne(_ key: String) -> Bool {
        key.utf8.starts(with: notePrefix.utf8) || key.utf8.starts(with: sectionPrefix.utf8)
    }
}
