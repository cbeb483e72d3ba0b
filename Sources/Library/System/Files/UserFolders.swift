/// The folders that Daybook uses, by the XDG rules. Those in the home are nil if there is none.
package struct UserFolders {
    private let environment: [String: String]

    package init(environment: [String: String]) {
        self.environment = environment
    }

    /// Holds the usual journal.
    package var data: String? { folder(named: "XDG_DATA_HOME", orInHome: ".local/share") }

    /// Holds models, and the indexes of folders.
    package var cache: String? { folder(named: "XDG_CACHE_HOME", orInHome: ".cache") }

    /// Everyone's, for scratch files.
    package var temporary: String { environment["TMPDIR"].flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp" }

    /// A relative path is ignored, since it would put a journal in every working folder.
    private func folder(named variable: String, orInHome usual: String) -> String? {
        if let chosen = environment[variable], chosen.hasPrefix("/") { return chosen + "/daybook" }
        guard let home = environment["HOME"], !home.isEmpty else { return nil }
        return "\(home)/\(usual)/daybook"
    }
}
