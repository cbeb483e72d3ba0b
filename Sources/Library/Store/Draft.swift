import DaybookEncryption
import DaybookModel
import DaybookSystem
import DaybookText

/// One draft, in a folder of its own so that the editor's swap and backup files go when it goes.
///
/// For an encrypted journal the files in that folder are sealed, and the editor works on copies in memory.
package final class Draft {
    enum Protection {
        case plain
        /// The key is nil if the journal is locked.
        case encrypted(JournalKey?)
    }

    /// How the text is stored just now.
    package enum Form: Sendable {
        case plain, sealed
        /// The journal is encrypted, and the text lies unencrypted in a folder in memory.
        case exposed
    }

    private static let textName: String = "entry.md"

    let folder: String
    /// The draft's lock is on this, and lasts while any process has it open.
    let lockedFolder: File
    private let protection: Protection

    init(folder: String, protection: Protection) throws {
        self.folder = folder
        self.protection = protection
        lockedFolder = try File(reading: folder)
    }

    package var path: String { files.path(of: Self.textName) }
    package var lastWritten: Int { FileSystem.status(of: path)?.modified ?? 0 }
    var name: String { FileSystem.name(of: folder) }

    /// The end of its name, which no other draft has.
    var uniquePart: Substring { name.split(separator: "_").last ?? "" }

    /// Nil if the journal is plain or locked.
    var key: JournalKey? {
        guard case .encrypted(let key) = protection else { return nil }
        return key
    }

    /// Whether an encrypted journal's draft has words in the clear, in memory or on the disk.
    var isExposed: Bool { form == .exposed || (form == .sealed && !DraftFiles(folder: folder).isEmpty) }

    package var form: Form {
        guard case .encrypted = protection else { return .plain }
        return workspace.path == nil ? .sealed : .exposed
    }

    /// The `modified` time of the version that it began from.
    package var base: Int? {
        let parts = name.split(separator: "_")
        return parts.count == 4 ? Int(parts[2]) : nil
    }

    package func text() throws -> String {
        // The margin is for the header.
        guard let bytes = try files.read(Self.textName, limit: Limits.entryBytes + 1 << 16) else {
            throw LimitError.entrySize
        }
        return try String(text: bytes, encoding: nil)
    }

    /// What an editor that died left beside the draft, such as a swap file. It may hold text that was never saved.
    package var rescueFiles: [String] {
        files.names.filter { $0 != Self.textName && $0.last != "~" }.map(files.path)
    }

    /// When its terminal closes, nano writes the text under another name, and never looks for it again.
    package func adoptTextThatNanoRescued() {
        try? FileSystem.move(files.path(of: Self.textName + ".save"), to: path)
    }

    /// Returns a path for an editor. Call `encryptPlaintext` when that is done.
    package func openForEditing(environment: [String: String]) throws -> String {
        if form == .sealed {
            let sealed = files
            try workspace.create(environment: environment) { try sealed.copy(to: DraftFiles(folder: $0)) }
        }
        return path
    }

    /// Seals whatever of an encrypted journal's draft lies in the clear. What cannot be sealed stays where it is.
    package func encryptPlaintext() {
        guard let key, FileSystem.status(of: folder) != nil else { return }
        let sealed = DraftFiles(folder: folder, key: key)
        // A conversion that was killed may have left these.
        let plain = DraftFiles(folder: folder)
        do {
            try plain.copy(to: sealed, skipping: sealed.names)
            try plain.remove()
            guard let open = workspace.files else { return }
            try open.copy(to: sealed)
            try sealed.remove(keeping: open.names + [Self.textName])
            try workspace.remove()
        } catch {
            // The draft's `form` tells the user.
        }
    }

    /// Seals a copy of the files that the editor has open.
    func sealWorkspace() throws {
        guard let key else { return }
        try workspace.files?.copy(to: DraftFiles(folder: folder, key: key))
    }

    /// Changes whenever the editor writes a file.
    var workspaceState: [FileStatus] {
        guard let open = workspace.files else { return [] }
        return open.names.compactMap { FileSystem.status(of: open.path(of: $0)) }
    }

    package func discard() {
        try? erase()
    }

    func erase() throws {
        try workspace.remove()
        try FileSystem.remove(folder)
    }

    func begin(with bytes: [UInt8]) throws {
        guard case .encrypted(nil) = protection else { return try files.write(bytes, as: Self.textName) }
        try workspace.create(environment: [:]) { try DraftFiles(folder: $0).write(bytes, as: Self.textName) }
    }

    /// False if another process has the draft open.
    func lock() -> Bool { lockedFolder.lockIfFree() }

    /// The files that hold the newest text.
    var files: DraftFiles {
        guard case .encrypted(let key) = protection else { return DraftFiles(folder: folder) }
        return workspace.files ?? DraftFiles(folder: folder, key: key)
    }

    var workspace: DraftWorkspace { DraftWorkspace(ofDraftIn: folder) }
}
