import CDaybookSQLite
import Foundation
import Support

/// A VFS that looks at every byte on its way to a disk, whatever the file. It must outlive its connections.
final class WatchedDisk {
    private(set) var bytesWritten = 0
    private(set) var writesWithMarker = 0
    var failsToRead = false
    private let marker: Data
    private lazy var vfs = PatchedVFS(owner: self, file: Self.watch)

    var name: String { vfs.name }

    init(for marker: String) {
        self.marker = Data(marker.utf8)
    }

    private static func watch(_ methods: inout sqlite3_io_methods) {
        methods.xWrite = { file, bytes, count, offset in
            let disk = PatchedVFS.File.of(file).owner as! WatchedDisk
            disk.bytesWritten += Int(count)
            if Data(bytes: bytes!, count: Int(count)).range(of: disk.marker) != nil { disk.writesWithMarker += 1 }
            return PatchedVFS.File.of(file).real.xWrite(file, bytes, count, offset)
        }
        methods.xRead = { file, bytes, count, offset in
            let disk = PatchedVFS.File.of(file).owner as! WatchedDisk
            return disk.failsToRead ? SQLITE_IOERR : PatchedVFS.File.of(file).real.xRead(file, bytes, count, offset)
        }
        methods.xSync = { _, _ in SQLITE_OK }
    }
}
