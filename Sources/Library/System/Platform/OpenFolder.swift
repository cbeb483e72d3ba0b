import Glibc

/// A folder that is open for listing. Its names are lent and not copied, for walks that must be quick.
package final class OpenFolder {
    /// Valid only while it is being visited.
    package struct Item {
        /// A NUL follows it.
        package let name: UnsafeBufferPointer<UInt8>
        /// False also where the file system does not say.
        package let isRegularFile: Bool
        package let isLink: Bool
    }

    private let stream: OpaquePointer
    private let path: String

    package init(path: String) throws {
        guard let stream = opendir(path.systemPath) else {
            throw SystemError.failed(.read, path: path, ErrorNumber(errno))
        }
        self.stream = stream
        self.path = path
    }

    deinit {
        closedir(stream)
    }

    package func forEachItem(_ visit: (Item) -> Void) throws {
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while true {
            errno = 0
            guard let entry = readdir(stream) else { break }
            let start = UnsafeRawPointer(entry) + nameOffset
            let length = strlen(start.assumingMemoryBound(to: CChar.self))
            let name = UnsafeBufferPointer(start: start.assumingMemoryBound(to: UInt8.self), count: length)
            let type = Int(entry.pointee.d_type)
            visit(Item(name: name, isRegularFile: type == DT_REG, isLink: type == DT_LNK))
        }
        guard errno == 0 else { throw SystemError.failed(.read, path: path, ErrorNumber(errno)) }
    }

    /// Follows a link. Nil if nothing can be reached.
    package func status(of item: Item) -> FileStatus? {
        guard let name = UnsafeRawPointer(item.name.baseAddress)?.assumingMemoryBound(to: CChar.self) else {
            return nil
        }
        var info = stat()
        return fstatat(dirfd(stream), name, &info, 0) == 0 ? Platform.status(info) : nil
    }
}
