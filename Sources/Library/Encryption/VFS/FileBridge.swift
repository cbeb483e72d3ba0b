import CDaybookSQLite

/// The bridge from SQLite's file methods to a `LayeredFile`. SQLite owns this memory, which owns the file until xClose.
struct FileBridge {
    private typealias Handle = UnsafeMutablePointer<sqlite3_file>?

    private let base: sqlite3_file
    private let file: Unmanaged<LayeredFile>

    /// Without `sharesMemory` SQLite can neither map the file nor keep a write-ahead log, which would both go round
    /// the cipher.
    static func install(_ file: LayeredFile, at handle: UnsafeMutablePointer<sqlite3_file>, sharesMemory: Bool) {
        let methods = sharesMemory && file.raw.methods.iVersion >= 3 ? version3 : version1
        let bridge = FileBridge(base: sqlite3_file(pMethods: methods), file: .passRetained(file))
        UnsafeMutableRawPointer(handle).storeBytes(of: bridge, as: FileBridge.self)
    }

    // Never changed after they are made.
    private nonisolated(unsafe) static let version1: UnsafePointer<sqlite3_io_methods> = lasting(basicMethods())
    private nonisolated(unsafe) static let version3: UnsafePointer<sqlite3_io_methods> = lasting(allMethods())

    private static func basicMethods() -> sqlite3_io_methods {
        var methods = sqlite3_io_methods()
        methods.iVersion = 1
        methods.xClose = { FileBridge.reference(in: $0).takeRetainedValue().raw.close() }
        methods.xRead = { handle, bytes, count, offset in
            guard let bytes else { return SQLITE_MISUSE }
            return FileBridge.file(handle).read(into: bytes, count: Int(count), at: Int(offset))
        }
        methods.xWrite = { handle, bytes, count, offset in
            guard let bytes else { return SQLITE_MISUSE }
            return FileBridge.file(handle).write(bytes, count: Int(count), at: Int(offset))
        }
        methods.xLock = { FileBridge.file($0).lock($1) }
        methods.xUnlock = { FileBridge.file($0).unlock($1) }
        methods.xFileControl = { FileBridge.file($0).control($1, $2) }
        methods.xTruncate = { handle, size in FileBridge.below(handle) { $0.xTruncate($1, size) } }
        methods.xSync = { handle, flags in FileBridge.below(handle) { $0.xSync($1, flags) } }
        methods.xFileSize = { handle, size in FileBridge.below(handle) { $0.xFileSize($1, size) } }
        methods.xCheckReservedLock = { handle, held in FileBridge.below(handle) { $0.xCheckReservedLock($1, held) } }
        methods.xSectorSize = { handle in FileBridge.below(handle) { $0.xSectorSize($1) } }
        methods.xDeviceCharacteristics = { handle in FileBridge.below(handle) { $0.xDeviceCharacteristics($1) } }
        return methods
    }

    private static func allMethods() -> sqlite3_io_methods {
        var methods = basicMethods()
        methods.iVersion = 3
        methods.xShmMap = { handle, region, size, extends, address in
            FileBridge.below(handle) { $0.xShmMap?($1, region, size, extends, address) ?? SQLITE_IOERR }
        }
        methods.xShmLock = { handle, offset, count, flags in
            FileBridge.below(handle) { $0.xShmLock($1, offset, count, flags) }
        }
        methods.xShmBarrier = { handle in FileBridge.below(handle) { $0.xShmBarrier($1) } }
        methods.xShmUnmap = { handle, deletes in FileBridge.below(handle) { $0.xShmUnmap($1, deletes) } }
        methods.xFetch = { handle, offset, count, address in
            FileBridge.below(handle) { $0.xFetch($1, offset, count, address) }
        }
        methods.xUnfetch = { handle, offset, address in FileBridge.below(handle) { $0.xUnfetch($1, offset, address) } }
        return methods
    }

    private static func reference(in handle: Handle) -> Unmanaged<LayeredFile> {
        UnsafeRawPointer(handle.unsafelyUnwrapped).load(as: FileBridge.self).file
    }

    private static func file(_ handle: Handle) -> LayeredFile {
        reference(in: handle).takeUnretainedValue()
    }

    /// Passes a call on to the VFS below.
    private static func below<Result>(_ handle: Handle, _ call: (sqlite3_io_methods, Handle) -> Result) -> Result {
        let raw = file(handle).raw
        return call(raw.methods, raw.handle)
    }

    private static func lasting(_ methods: sqlite3_io_methods) -> UnsafePointer<sqlite3_io_methods> {
        let table = UnsafeMutablePointer<sqlite3_io_methods>.allocate(capacity: 1)
        table.initialize(to: methods)
        return UnsafePointer(table)
    }
}
