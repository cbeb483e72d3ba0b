import DaybookEncryption
import DaybookModel
import DaybookSystem

/// Texts that are open in an editor, or that could not be saved. They lie in a private folder beside the journal.
package struct Drafts {
    /// Beside the file itself, whatever link leads to it.
    private let folder: String
    /// Earlier releases kept drafts beside the link.
    private let folderBesideLink: String?
    private let protection: Draft.Protection

    /// Without its key, an encrypted journal's drafts can only be held in memory.
    package init(besideJournalAt path: String, key: JournalKey? = nil) {
        folder = FileSystem.resolved(path) + ".drafts"
        folderBesideLink = FileSystem.linkStatus(of: path)?.kind == .link ? path + ".drafts" : nil
        protection = key != nil || JournalVFS.isEncrypted(fileAt: path) ? .encrypted(key) : .plain
    }

    /// `entry` is nil for a new entry; otherwise the draft remembers which version it began from.
    package func create(for entry: Entry?, text: String) throws -> Draft {
        try FileSystem.createFolder(folder)
        let name = Self.prefix(for: entry?.id) + (entry.map { "\($0.modified)_" } ?? "")
        let draft = try Draft(
            folder: FileSystem.createUniqueFolder(prefix: folder + "/" + name), protection: protection)
        _ = draft.lock()
        do {
            try draft.begin(with: text)
        } catch {
            draft.discard()
            throw error
        }
        return draft
    }

    /// Those left from earlier that no running Daybook has open, newest first.
    package func kept(for id: Int?) throws -> [Draft] {
        let drafts = try self.drafts(named: Self.prefix(for: id)).filter { $0.lock() }
        for draft in drafts { draft.putAway() }
        return drafts.filter { FileSystem.status(of: $0.path) != nil }.sorted { $0.lastWritten > $1.lastWritten }
    }

    func erase(ofEntries ids: [Int]) throws {
        let prefixes = Set(ids.map(Self.prefix))
        for draft in try all() where prefixes.contains(where: draft.name.hasPrefix) { try draft.erase() }
    }

    func all() throws -> [Draft] { try drafts(named: "") }

    private func drafts(named prefix: String) throws -> [Draft] {
        let parents = [folder, folderBesideLink].compactMap { $0 }.filter { FileSystem.status(of: $0) != nil }
        return try parents.flatMap { parent in
            try FileSystem.names(in: parent).filter { $0.hasPrefix(prefix) }
                .compactMap { try? Draft(folder: parent + "/" + $0, protection: protection) }
        }
    }

    private static func prefix(for id: Int?) -> String {
        id.map { "entry_\($0)_" } ?? "new_"
    }
}

extension Journal {
    package var drafts: Drafts { Drafts(besideJournalAt: path, key: vfs.key) }
}
