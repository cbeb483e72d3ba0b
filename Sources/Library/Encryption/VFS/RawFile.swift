import CDaybookSQLite
import DaybookSystem

/// A file as the VFS below ours gives it: the bytes on the disk. It owns SQLite's handle. Results are SQLite's codes.
final class RawFile {
    /// How many pages are tried to prove a key. Any one of them may be damaged, or half written.
    private static let pagesForProof: Int = 8

    let handle: UnsafeMutablePointer<sqlite3_file>
    /// The file's name, if it is ours to free.
    private var ownName: UnsafeMutablePointer<CChar>?

    /// Not yet open.
    init(for vfs: UnsafeMutablePointer<sqlite3_vfs>) {
        let size = Int(vfs.pointee.szOsFile)
        let memory = UnsafeMutableRawPointer.allocate(byteCount: size, alignment: 16)
        memory.initializeMemory(as: UInt8.self, repeating: 0, count: size)
        handle = memory.bindMemory(to: sqlite3_file.self, capacity: 1)
    }

    /// Opened through SQLite, because closing a descriptor of our own would drop every lock that this process holds on
    /// the file. SQLite puts its closing off until they are released.
    convenience init?(reading path: String) {
        guard FileSystem.status(of: path)?.isRegularFile == true, let vfs = sqlite3_vfs_find(nil) else { return nil }
        self.init(for: vfs)
        ownName = UnsafeMutablePointer(mutating: sqlite3_create_filename(FileSystem.resolved(path), "", "", 0, nil))
        let flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_MAIN_DB
        guard let ownName, vfs.pointee.xOpen(vfs, ownName, handle, flags, nil) == SQLITE_OK else { return nil }
    }

    deinit {
        _ = close()
        handle.deallocate()
        sqlite3_free_filename(ownName)
    }

    var methods: sqlite3_io_methods { handle.pointee.pMethods.pointee }

    func close() -> Int32 {
        guard handle.pointee.pMethods != nil else { return SQLITE_OK }
        defer { handle.pointee.pMethods = nil }
        return methods.xClose(handle)
    }

    func read(into bytes: UnsafeMutableRawPointer, count: Int, at offset: Int) -> Int32 {
        methods.xRead(handle, bytes, Int32(count), Int64(offset))
    }

    func write(_ bytes: UnsafeRawPointer, count: Int, at offset: Int) -> Int32 {
        methods.xWrite(handle, bytes, Int32(count), Int64(offset))
    }

    /// Nil if they cannot all be read.
    func bytes(at offset: Int, count: Int) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: count)
        return read(into: &bytes, count: count, at: offset) == SQLITE_OK ? bytes : nil
    }

    var size: Int? {
        var size: sqlite3_int64 = 0
        return methods.xFileSize(handle, &size) == SQLITE_OK ? Int(size) : nil
    }

    /// Whether its name now leads to another file, or to none.
    var hasMoved: Bool {
        var answer: Int32 = 0
        return methods.xFileControl(handle, SQLITE_FCNTL_HAS_MOVED, &answer) == SQLITE_OK && answer != 0
    }

    var holdsAPage: Bool { size ?? 0 >= Page.size }

    /// This must hold before SQLite reads the file. Under a wrong key it would take a hot rollback journal for
    /// rubbish and delete it, and leave the file half changed.
    func isSealed(by key: JournalKey) -> Bool {
        var plain = Page.blank()
        return (1...Self.pagesForProof).contains { number in
            guard let sealed = bytes(at: Page.offset(of: number), count: Page.size) else { return false }
            return key.unseal(sealed, number: number, into: &plain)
        }
    }
}
