import CDaybookSQLite
import DaybookSystem
import Foundation
import Support

/// A VFS that passes everything to the real one, except for the operations that it is told to fail.
/// It never really syncs, which keeps the tests quick. It must outlive the connections that use it.
final class FaultyDisk {
    enum Fault: CaseIterable {
        /// One operation fails.
        case glitch
        /// That operation and all after it fail, so the files stay as a killed process would leave them.
        case crash
        /// A crash that also loses what was not synced, of the database or of its rollback journal.
        case powerCutInDatabase, powerCutInRollbackJournal
    }

    var plan: (fault: Fault, operation: Int)?
    /// Writes, syncs, truncations and deletions so far.
    var operations = 0
    /// What each file would hold after a power cut. Nil data is a file that would not be there.
    private var synced: [String: Data?] = [:]
    private lazy var vfs = PatchedVFS(owner: self, vfs: Self.patchDeleting, file: Self.patchWriting)

    var name: String { vfs.name }

    init() {
        vfs.willOpen = { [unowned self] path in if synced[path] == nil { sync(path) } }
    }

    /// Ends the planned fault. Call it once the connections are closed.
    func recover(database path: String) throws {
        defer { plan = nil }
        guard isPowerCutPlanned else { return }
        let name = FileSystem.resolved(path) + (plan?.fault == .powerCutInDatabase ? "" : "-journal")
        guard let kept = synced[name] else { return }
        try FileSystem.remove(name)
        try kept?.write(to: URL(fileURLWithPath: name))
    }

    private var isPowerCutPlanned: Bool {
        plan?.fault == .powerCutInDatabase || plan?.fault == .powerCutInRollbackJournal
    }

    private func sync(_ path: String) {
        if isPowerCutPlanned { synced[path] = .some(FileManager.default.contents(atPath: path)) }
    }

    private func fails() -> Bool {
        operations += 1
        guard let plan else { return false }
        return plan.fault == .glitch ? operations == plan.operation : operations >= plan.operation
    }

    private static func patchDeleting(_ vfs: inout sqlite3_vfs) {
        vfs.xDelete = { vfs, name, syncsFolder in
            let real = sqlite3_vfs_find(nil)!
            let disk = PatchedVFS.owner(of: vfs) as! FaultyDisk
            guard !disk.fails() else { return SQLITE_IOERR }
            defer { if syncsFolder != 0 { disk.sync(String(cString: name!)) } }
            return real.pointee.xDelete(real, name, 0)
        }
    }

    private static func patchWriting(_ methods: inout sqlite3_io_methods) {
        methods.xWrite = { file, bytes, count, offset in
            let real = PatchedVFS.File.of(file).real
            let disk = FaultyDisk.owner(of: file)
            guard disk.fails() else { return real.xWrite(file, bytes, count, offset) }
            // A write that fails may have been done in part.
            if disk.operations == disk.plan?.operation { _ = real.xWrite(file, bytes, count / 2, offset) }
            return SQLITE_FULL
        }
        methods.xSync = { file, _ in
            let disk = FaultyDisk.owner(of: file)
            guard !disk.fails() else { return SQLITE_IOERR }
            disk.sync(PatchedVFS.File.of(file).path)
            return SQLITE_OK
        }
        methods.xTruncate = { file, size in
            FaultyDisk.owner(of: file).fails() ? SQLITE_IOERR : PatchedVFS.File.of(file).real.xTruncate(file, size)
        }
    }

    private static func owner(of file: UnsafeMutablePointer<sqlite3_file>?) -> FaultyDisk {
        PatchedVFS.File.of(file).owner as! FaultyDisk
    }
}
