import DaybookEncryption
import DaybookModel
import DaybookSystem
import DaybookText

/// Texts that are open in an editor, or that could not be saved. They lie in a private folder beside the journal.
package struct Drafts {
    /// It lies beside the file itself, whatever link leads to that.
    private let folder: String
    /// A user's text may also lie beside the link, where it must be found and erased.
    private let folderBesideLink: String?
    /// This one lies in memory, and takes the drafts that the journal's disk will not.
    private let spareFolder: String
    private let protection: Draft.Protection

    /// Without its key, an encrypted journal's drafts can only be held in memory.
    package init(besideJournalAt path: String, key: JournalKey? = nil) {
        folder = FileSystem.resolved(path) + ".drafts"
        folderBesideLink = FileSystem.linkStatus(of: path)?.kind == .link ? path + ".drafts" : nil
        spareFolder = MemoryFolder.shared + "/daybook-drafts-" + String(folder.utf8.reduce(FNV.start, FNV.adding))
        protection = key != nil || JournalKeys.isMeantToBeEncrypted(fileAt: path) ? .encrypted(key) : .plain
    }

    /// `entry` is nil for a new entry; otherwise the draft remembers which version it began from.
    package func create(for entry: Entry?, text: String) throws -> Draft {
        try create(ofEntry: entry?.id, base: entry?.modified, bytes: Array(text.utf8))
    }

    package func create(ofEntry id: Int?, base: Int?, bytes: [UInt8]) throws -> Draft {
        let name = Self.prefix(for: id) + (base.map { "\($0)_" } ?? "")
        do {
            try FileSystem.createFolder(folder)
            return try create(at: folder + "/" + name, bytes: bytes)
        } catch {
            try? FileSystem.createFolder(spareFolder)
            guard MemoryFolder.isOwn(spareFolder), let draft = try? create(at: spareFolder + "/" + name, bytes: bytes)
            else {
                if (try? FileSystem.names(in: spareFolder)) == [] { try? FileSystem.remove(spareFolder) }
                throw error
            }
            return draft
        }
    }

    /// The drafts left from earlier that no running Daybook has open, newest first.
    package func kept(for id: Int?) throws -> [Draft] {
        let drafts = try self.drafts(named: Self.prefix(for: id)).filter { $0.lock() }
        for draft in drafts { draft.encryptPlaintext() }
        return drafts.filter { FileSystem.status(of: $0.path) != nil }.sorted { $0.lastWritten > $1.lastWritten }
    }

    /// The drafts of an encrypted journal that have words in the clear.
    package func exposed() -> [Draft] { ((try? all()) ?? []).filter(\.isExposed) }

    func erase(ofEntries ids: [Int]) throws {
        let prefixes = Set(ids.map(Self.prefix))
        for draft in try all() where prefixes.contains(where: draft.name.hasPrefix) { try draft.erase() }
    }

    /// Files the entry's kept drafts under a new entry, so that they are offered. Returns where their texts now are.
    func makeNew(ofEntry id: Int) -> [String] {
        ((try? kept(for: id)) ?? []).map { draft in
            let moved = FileSystem.folder(of: draft.folder) + "/" + Self.prefix(for: nil) + draft.uniquePart
            try? FileSystem.move(draft.folder, to: moved)
            return ((try? Draft(folder: moved, protection: protection)) ?? draft).path
        }
    }

    func all() throws -> [Draft] { try drafts(named: "") }

    private func create(at prefix: String, bytes: [UInt8]) throws -> Draft {
        let draft = try Draft(folder: FileSystem.createUniqueFolder(prefix: prefix), protection: protection)
        _ = draft.lock()
        do {
            try draft.begin(with: bytes)
        } catch {
            draft.discard()
            throw error
        }
        return draft
    }

    private func drafts(named prefix: String) throws -> [Draft] {
        var parents = [folder, folderBesideLink].compactMap { $0 }.filter { FileSystem.status(of: $0) != nil }
        if MemoryFolder.isOwn(spareFolder) { parents.append(spareFolder) }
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
