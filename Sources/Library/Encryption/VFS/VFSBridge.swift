import CDaybookSQLite

/// The bridge from SQLite's list of VFSes to a `JournalVFS`. It owns the entry in that list.
final class VFSBridge {
    typealias VFS = UnsafeMutablePointer<sqlite3_vfs>

    /// The VFS that does the real reading and writing.
    let base: VFS
    let name: String
    weak var owner: JournalVFS?
    private let entry: VFS
    private let entryName: UnsafeMutableBufferPointer<CChar>

    init(over base: VFS) {
        self.base = base
        entry = VFS.allocate(capacity: 1)
        name = "daybook-" + String(UInt(bitPattern: entry), radix: 16)
        entryName = .allocate(capacity: name.utf8CString.count)
        _ = entryName.initialize(from: name.utf8CString)

        var vfs = Self.forwardingMethods()
        vfs.szOsFile = max(base.pointee.szOsFile, Int32(MemoryLayout<FileBridge>.size))
        vfs.mxPathname = base.pointee.mxPathname
        vfs.zName = UnsafePointer(entryName.baseAddress)
        vfs.pAppData = Unmanaged.passUnretained(self).toOpaque()
        vfs.xOpen = { vfs, name, handle, flags, grantedFlags in
            guard let owner = VFSBridge.bridge(of: vfs).owner, let handle else { return SQLITE_CANTOPEN }
            return owner.open(name, at: handle, flags: flags, grantedFlags: grantedFlags)
        }
        entry.initialize(to: vfs)
        sqlite3_vfs_register(entry, 0)
    }

    deinit {
        sqlite3_vfs_unregister(entry)
        entry.deallocate()
        entryName.deallocate()
    }

    /// Those for loading extensions are left out, since Daybook never enables that.
    private static func forwardingMethods() -> sqlite3_vfs {
        var vfs = sqlite3_vfs()
        vfs.iVersion = 2
        vfs.xDelete = { vfs, name, syncs in VFSBridge.below(vfs) { $0.xDelete($1, name, syncs) } }
        vfs.xAccess = { vfs, name, flags, answer in VFSBridge.below(vfs) { $0.xAccess($1, name, flags, answer) } }
        vfs.xFullPathname = { vfs, name, room, full in VFSBridge.below(vfs) { $0.xFullPathname($1, name, room, full) } }
        vfs.xRandomness = { vfs, count, bytes in VFSBridge.below(vfs) { $0.xRandomness($1, count, bytes) } }
        vfs.xSleep = { vfs, time in VFSBridge.below(vfs) { $0.xSleep($1, time) } }
        vfs.xGetLastError = { vfs, room, text in VFSBridge.below(vfs) { $0.xGetLastError($1, room, text) } }
        vfs.xCurrentTimeInt64 = { vfs, time in VFSBridge.below(vfs) { $0.xCurrentTimeInt64($1, time) } }
        return vfs
    }

    private static func bridge(of vfs: VFS?) -> VFSBridge {
        Unmanaged.fromOpaque(vfs.unsafelyUnwrapped.pointee.pAppData).takeUnretainedValue()
    }

    private static func below(_ vfs: VFS?, _ call: (sqlite3_vfs, VFS) -> Int32) -> Int32 {
        let base = bridge(of: vfs).base
        return call(base.pointee, base)
    }
}
