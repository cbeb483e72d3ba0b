import CDaybookSQLite
import Foundation

/// The real VFS under another name, with some of its methods changed. It must outlive its connections.
package final class PatchedVFS {
    /// What a changed method of a file needs. SQLite passes a pointer to the first field, which leads back to the rest.
    package struct File {
        var patched: sqlite3_io_methods
        package let real: sqlite3_io_methods
        package let path: String
        package unowned let owner: AnyObject

        package static func of(_ file: UnsafeMutablePointer<sqlite3_file>?) -> File {
            UnsafeRawPointer(file!.pointee.pMethods).load(as: File.self)
        }
    }

    private struct Registration {
        var vfs: sqlite3_vfs
        unowned let patch: PatchedVFS
    }

    package let name = UUID().uuidString
    package var willOpen: (_ path: String) -> Void = { _ in }
    private unowned let owner: AnyObject
    private let changeFile: (inout sqlite3_io_methods) -> Void
    private let registration = UnsafeMutablePointer<Registration>.allocate(capacity: 1)
    private var files: [UnsafeMutablePointer<File>] = []

    package init(
        owner: AnyObject, vfs changeVFS: (inout sqlite3_vfs) -> Void = { _ in },
        file changeFile: @escaping (inout sqlite3_io_methods) -> Void
    ) {
        self.owner = owner
        self.changeFile = changeFile
        var vfs = sqlite3_vfs_find(nil).pointee
        vfs.zName = UnsafePointer(strdup(name))
        vfs.xOpen = { vfs, name, file, flags, granted in
            let real = sqlite3_vfs_find(nil)!
            let patch = UnsafeRawPointer(vfs!).load(as: Registration.self).patch
            let path = name.map { String(cString: $0) } ?? ""
            patch.willOpen(path)
            let code = real.pointee.xOpen(real, name, file, flags, granted)
            if code == SQLITE_OK { patch.change(file!, at: path) }
            return code
        }
        changeVFS(&vfs)
        registration.initialize(to: Registration(vfs: vfs, patch: self))
        sqlite3_vfs_register(registration.pointer(to: \.vfs), 0)
    }

    deinit {
        sqlite3_vfs_unregister(registration.pointer(to: \.vfs))
        free(UnsafeMutablePointer(mutating: registration.pointee.vfs.zName))
        registration.deinitialize(count: 1).deallocate()
        for file in files { file.deinitialize(count: 1).deallocate() }
    }

    package static func owner(of vfs: UnsafeMutablePointer<sqlite3_vfs>?) -> AnyObject {
        UnsafeRawPointer(vfs!).load(as: Registration.self).patch.owner
    }

    private func change(_ file: UnsafeMutablePointer<sqlite3_file>, at path: String) {
        let real = file.pointee.pMethods.pointee
        var patched = real
        changeFile(&patched)
        let methods = UnsafeMutablePointer<File>.allocate(capacity: 1)
        methods.initialize(to: File(patched: patched, real: real, path: path, owner: owner))
        files.append(methods)
        file.pointee.pMethods = UnsafePointer(methods.pointer(to: \.patched))
    }
}
