import DaybookModel
import DaybookSystem
import DaybookText

extension Journal {
    package var drafts: Drafts { Drafts(besideJournalAt: path) }
}

/// Texts that are open in an editor, or that could not be saved. They lie in a private folder beside the journal.
package struct Drafts {
    let folder: String

    package init(besideJournalAt path: String) {
        folder = path + ".drafts"
    }

    /// `entry` is nil for a new entry; otherwise the draft remembers which version it began from.
    package func create(for entry: Entry?, text: String) throws -> Draft {
        try FileSystem.createFolder(folder)
        let name = Self.prefix(for: entry?.id) + (entry.map { "\($0.modified)_" } ?? "")
        let own = try FileSystem.createUniqueFolder(prefix: folder + "/" + name)
        let draft = try Draft(folder: own)
        _ = draft.lock()
        do {
            let file = try File(creating: draft.path)
            try file.write(text)
            try file.sync()
        } catch {
            draft.discard()
            throw error
        }
        return draft
    }

    /// Those left from earlier that no running Daybook has open, newest first.
    package func kept(for id: Int?) throws -> [Draft] {
        try folders(for: id).compactMap { try? Draft(folder: $0) }
            .filter { FileSystem.status(of: $0.path) != nil && $0.lock() }
            .sorted { $0.lastWritten > $1.lastWritten }
    }

    func erase(ofEntries ids: [Int]) throws {
        for id in ids { try folders(for: id).forEach(FileSystem.remove) }
    }

    private func folders(for id: Int?) throws -> [String] {
        guard FileSystem.status(of: folder) != nil else { return [] }
        return try FileSystem.names(in: folder).filter { $0.hasPrefix(Self.prefix(for: id)) }.map { folder + "/" + $0 }
    }

    private static func prefix(for id: Int?) -> String {
        id.map { "entry_\($0)_" } ?? "new_"
    }
}

/// One draft, in a folder of its own so that the editor's swap and backup files go when it goes.
package final class Draft {
    private let folder: String
    private let handle: File

    fileprivate init(folder: String) throws {
        self.folder = folder
        handle = try File(reading: folder)
    }

    package var path: String { folder + "/entry.md" }
    package var lastWritten: Int { FileSystem.status(of: path)?.modified ?? 0 }

    /// The `modified` time of the version that it began from.
    package var base: Int? {
        let parts = FileSystem.name(of: folder).split(separator: "_")
        return parts.count == 4 ? Int(parts[2]) : nil
    }

    package func text() throws -> String {
        // The margin is for the header.
        guard let bytes = try File(reading: path).readAll(limit: Limits.entryBytes + 1 << 16) else {
            throw LimitError.entrySize
        }
        return String(lenient: bytes)
    }

    /// What an editor that died left beside the draft, such as a swap file. It may hold text that was never saved.
    package var rescueFiles: [String] {
        let names = (try? FileSystem.names(in: folder)) ?? []
        return names.filter { $0 != FileSystem.name(of: path) && $0.last != "~" }.map { folder + "/" + $0 }
    }

    package func discard() {
        try? FileSystem.remove(folder)
    }

    fileprivate func lock() -> Bool { handle.lockIfFree() }
}
