import DaybookStore
import DaybookSystem

/// Finds out whether a file-syncing service copies the journal's own file, which hides entries in conflicted copies.
package enum SyncedPlace {
    /// What each service keeps at the top of its folder. Dropbox also has a folder `.dropbox` at home, for its settings.
    private static let marks: [(name: String, mayBeFolder: Bool, service: String)] = [
        (".stfolder", true, "Syncthing"), (".dropbox.cache", true, "Dropbox"), (".dropbox", false, "Dropbox"),
    ]
    private static let toldKey: String = "told_of_synced_place"

    package static func notice(forJournalAt path: String) -> SyncNotice? {
        let file = FileSystem.resolved(path)
        for folder in sequence(
            first: FileSystem.folder(of: file), next: { $0 == "/" ? nil : FileSystem.folder(of: $0) })
        {
            for mark in marks {
                guard let found = FileSystem.status(of: folder + "/" + mark.name) else { continue }
                if mark.mayBeFolder || !found.isFolder {
                    return .journalInSyncedFolder(path: file, service: mark.service)
                }
            }
        }
        return nil
    }

    /// The same, once for each place that the journal is in.
    package static func news(for journal: Journal) throws -> SyncNotice? {
        guard let notice = notice(forJournalAt: journal.path) else { return nil }
        let place = FileSystem.resolved(journal.path)
        guard try journal.settings.value(of: toldKey) != place else { return nil }
        try journal.settings.set(toldKey, to: place)
        return notice
    }
}
