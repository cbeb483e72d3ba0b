import CDaybookSQLite
import DaybookSystem
import Foundation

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

    /// SQLite passes a pointer to the first field, which leads back to the rest.
    private struct Registration {
        var vfs: sqlite3_vfs
        unowned let disk: FaultyDisk
    }

    private struct Methods {
        var patched: sqlite3_io_methods
        let real: sqlite3_io_methods
        let path: String
        unowned let disk: FaultyDisk
    }

    let name = UUID().uuidString
    var plan: (fault: Fault, operation: Int)?
    /// Writes, syncs, truncations and deletions so far.
    var operations = 0
    /// What each file would hold after a power cut. Nil data is a file that would not be there.
    private var synced: [String: Data?] = [:]
    private let registration = UnsafeMutablePointer<Registration>.allocate(capacity: 1)
    private var methods: [UnsafeMutablePointer<Methods>] = []

    init() {
        var vfs = sqlite3_vfs_find(nil).pointee
        vfs.zName = UnsafePointer(strdup(name))
        vfs.xOpen = { vfs, name, file, flags, outFlags in
            let real = sqlite3_vfs_find(nil)!
            let disk = FaultyDisk.owner(of: vfs)
            let path = name.map { String(cString: $0) } ?? ""
            if disk.synced[path] == nil { disk.sync(path) }
            let code = real.pointee.xOpen(real, name, file, flags, outFlags)
            if code == SQLITE_OK { disk.patch(file!, at: path) }
            return code
        }
        vfs.xDelete = { vfs, name, syncsFolder in
            let real = sqlite3_vfs_find(nil)!
            let disk = FaultyDisk.owner(of: vfs)
            guard !disk.fails() else { return SQLITE_IOERR }
            defer { if syncsFolder != 0 { disk.sync(String(cString: name!)) } }
            return real.pointee.xDelete(real, name, 0)
        }
        registration.initialize(to: Registration(vfs: vfs, disk: self))
        sqlite3_vfs_register(registration.pointer(to: \.vfs), 0)
    }

    deinit {
        sqlite3_vfs_unregister(registration.pointer(to: \.vfs))
        free(UnsafeMutablePointer(mutating: registration.pointee.vfs.zName))
        registration.deinitialize(count: 1).deallocate()
        for table in methods { table.deinitialize(count: 1).deallocate() }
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

    private func patch(_ file: UnsafeMutablePointer<sqlite3_file>, at path: String) {
        let real = file.pointee.pMethods.pointee
        var patched = real
        patched.xWrite = { file, bytes, count, offset in
            let methods = FaultyDisk.methods(of: file)
            guard methods.disk.fails() else { return methods.real.xWrite(file, bytes, count, offset) }
            // A write that fails may have been done in part.
            if methods.disk.operations == methods.disk.plan?.operation {
                _ = methods.real.xWrite(file, bytes, count / 2, offset)
            }
            return SQLITE_FULL
        }
        patched.xSync = { file, _ in
            let methods = FaultyDisk.methods(of: file)
            guard !methods.disk.fails() else { return SQLITE_IOERR }
            methods.disk.sync(methods.path)
            return SQLITE_OK
        }
        patched.xTruncate = { file, size in
            let methods = FaultyDisk.methods(of: file)
            return methods.disk.fails() ? SQLITE_IOERR : methods.real.xTruncate(file, size)
        }
        let table = UnsafeMutablePointer<Methods>.allocate(capacity: 1)
        table.initialize(to: Methods(patched: patched, real: real, path: path, disk: self))
        methods.append(table)
        file.pointee.pMethods = UnsafePointer(table.pointer(to: \.patched))
    }

    private static func owner(of vfs: UnsafeMutablePointer<sqlite3_vfs>?) -> FaultyDisk {
        UnsafeRawPointer(vfs!).load(as: Registration.self).disk
    }

    private static func methods(of file: UnsafeMutablePointer<sqlite3_file>?) -> Methods {
        UnsafeRawPointer(file!.pointee.pMethods).load(as: Methods.self)
    }
}
