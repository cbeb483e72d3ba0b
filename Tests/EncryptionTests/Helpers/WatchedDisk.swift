import CDaybookSQLite
import Foundation

/// A VFS that looks at every byte on its way to a disk, whatever the file. It must outlive its connections.
final class WatchedDisk {
    /// SQLite passes a pointer to the first field, which leads back to the rest.
    private struct Registration {
        var vfs: sqlite3_vfs
        unowned let disk: WatchedDisk
    }

    private struct Methods {
        var patched: sqlite3_io_methods
        let real: sqlite3_io_methods
        unowned let disk: WatchedDisk
    }

    let name = UUID().uuidString
    private(set) var bytesWritten = 0
    private(set) var writesWithMarker = 0
    var failsToRead = false
    private let marker: Data
    private let registration = UnsafeMutablePointer<Registration>.allocate(capacity: 1)
    private var tables: [UnsafeMutablePointer<Methods>] = []

    init(for marker: String) {
        self.marker = Data(marker.utf8)
        var vfs = sqlite3_vfs_find(nil).pointee
        vfs.zName = UnsafePointer(strdup(name))
        vfs.xOpen = { vfs, name, file, flags, granted in
            let real = sqlite3_vfs_find(nil)!
            let code = real.pointee.xOpen(real, name, file, flags, granted)
            if code == SQLITE_OK { UnsafeRawPointer(vfs!).load(as: Registration.self).disk.watch(file!) }
            return code
        }
        registration.initialize(to: Registration(vfs: vfs, disk: self))
        sqlite3_vfs_register(registration.pointer(to: \.vfs), 0)
    }

    deinit {
        sqlite3_vfs_unregister(registration.pointer(to: \.vfs))
        free(UnsafeMutablePointer(mutating: registration.pointee.vfs.zName))
        registration.deinitialize(count: 1).deallocate()
        for table in tables { table.deinitialize(count: 1).deallocate() }
    }

    private func watch(_ file: UnsafeMutablePointer<sqlite3_file>) {
        let real = file.pointee.pMethods.pointee
        var patched = real
        patched.xWrite = { file, bytes, count, offset in
            let methods = UnsafeRawPointer(file!.pointee.pMethods).load(as: Methods.self)
            methods.disk.bytesWritten += Int(count)
            if Data(bytes: bytes!, count: Int(count)).range(of: methods.disk.marker) != nil {
                methods.disk.writesWithMarker += 1
            }
            return methods.real.xWrite(file, bytes, count, offset)
        }
        patched.xRead = { file, bytes, count, offset in
            let methods = UnsafeRawPointer(file!.pointee.pMethods).load(as: Methods.self)
            return methods.disk.failsToRead ? SQLITE_IOERR : methods.real.xRead(file, bytes, count, offset)
        }
        patched.xSync = { _, _ in SQLITE_OK }
        let table = UnsafeMutablePointer<Methods>.allocate(capacity: 1)
        table.initialize(to: Methods(patched: patched, real: real, disk: self))
        tables.append(table)
        file.pointee.pMethods = UnsafePointer(table.pointer(to: \.patched))
    }
}
