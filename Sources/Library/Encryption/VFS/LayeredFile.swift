import CDaybookSQLite

/// A file as SQLite sees it through our VFS. This one changes no bytes; its subclasses encrypt them.
class LayeredFile {
    let raw: RawFile
    /// SQLite uses the VFS for as long as any of its files is open.
    private let vfs: JournalVFS

    init(_ raw: RawFile, in vfs: JournalVFS) {
        self.raw = raw
        self.vfs = vfs
    }

    func read(into bytes: UnsafeMutableRawPointer, count: Int, at offset: Int) -> Int32 {
        raw.read(into: bytes, count: count, at: offset)
    }

    func write(_ bytes: UnsafeRawPointer, count: Int, at offset: Int) -> Int32 {
        raw.write(bytes, count: count, at: offset)
    }

    /// Refuses a file that has been replaced. Its connection would take the rollback journal of the new file for its
    /// own, play it back into the old one, and delete it. Every transaction starts with a shared lock, and the test
    /// follows the lock because the file may be replaced during the wait.
    func lock(_ level: Int32) -> Int32 {
        let code = raw.methods.xLock(raw.handle, level)
        guard code == SQLITE_OK, level == SQLITE_LOCK_SHARED, raw.hasMoved else { return code }
        _ = unlock(SQLITE_LOCK_NONE)
        return ResultCode.fileWasReplaced
    }

    func unlock(_ level: Int32) -> Int32 {
        raw.methods.xUnlock(raw.handle, level)
    }

    func control(_ operation: Int32, _ argument: UnsafeMutableRawPointer?) -> Int32 {
        raw.methods.xFileControl(raw.handle, operation, argument)
    }
}

/// SQLite's extended codes, whose macros Swift cannot import.
enum ResultCode {
    static let shortRead: Int32 = SQLITE_IOERR | 2 << 8
    static let cannotWrite: Int32 = SQLITE_IOERR | 3 << 8
    static let cannotMeasure: Int32 = SQLITE_IOERR | 7 << 8
    static let fileWasReplaced: Int32 = SQLITE_READONLY | 4 << 8
}
