import Glibc

/// Paths and folders.
package enum FileSystem {
    package struct Status: Sendable {
        package let isFolder: Bool
        package let isRegularFile: Bool
        package let size: Int
        /// Seconds since 1970.
        package let modified: Int
        /// Equal for two paths to the same file.
        package let identity: [UInt]
    }

    /// Follows links. Nil if nothing can be reached at `path`.
    package static func status(of path: String) -> Status? {
        var info = stat()
        guard stat(path, &info) == 0 else { return nil }
        return Status(
            isFolder: info.st_mode & S_IFMT == S_IFDIR, isRegularFile: info.st_mode & S_IFMT == S_IFREG,
            size: info.st_size, modified: info.st_mtim.tv_sec, identity: [info.st_dev, info.st_ino])
    }

    /// False only if it is certain that nothing is there: a path behind a closed folder may exist.
    package static func mayExist(_ path: String) -> Bool {
        access(path, F_OK) == 0 || errno != ENOENT
    }

    /// Sorted, without "." and "..".
    package static func names(in folder: String) throws -> [String] {
        guard let stream = opendir(folder) else { throw SystemError.failed(.read, path: folder, ErrorNumber(errno)) }
        defer { closedir(stream) }
        var names: [String] = []
        while let item = readdir(stream) {
            let start = UnsafeRawPointer(item) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            if name != "." && name != ".." { names.append(name) }
        }
        return names.sorted()
    }

    /// Creates the folder and any missing parents, private to their owner.
    package static func createFolder(_ path: String) throws {
        guard status(of: path)?.isFolder != true else { return }
        if folder(of: path) != path { try createFolder(folder(of: path)) }
        guard mkdir(path, 0o700) != 0 else { return }
        let problem = SystemError.failed(.createFolder, path: path, ErrorNumber(errno))
        // Another process may have been first.
        if status(of: path)?.isFolder != true { throw problem }
    }

    /// A new private folder whose path starts with `prefix`. The caller removes it.
    package static func createUniqueFolder(prefix: String) throws -> String {
        var template = Array((prefix + "XXXXXX").utf8CString)
        return try template.withUnsafeMutableBufferPointer { buffer in
            guard let start = buffer.baseAddress, let path = mkdtemp(start) else {
                throw SystemError.failed(.createFolderIn, path: folder(of: prefix), ErrorNumber(errno))
            }
            return String(cString: path)
        }
    }

    /// Removes a file, or a folder with all that is in it. Links are not followed.
    package static func remove(_ path: String) throws {
        guard unlink(path) != 0, errno != ENOENT else { return }
        guard errno == EISDIR else { throw SystemError.failed(.remove, path: path, ErrorNumber(errno)) }
        for name in try names(in: path) { try remove(path + "/" + name) }
        guard rmdir(path) == 0 else { throw SystemError.failed(.remove, path: path, ErrorNumber(errno)) }
    }

    /// Replaces `destination` in one step that outlasts a power cut.
    package static func move(_ source: String, to destination: String) throws {
        guard rename(source, destination) == 0 else {
            throw SystemError.failed(.write, path: destination, ErrorNumber(errno))
        }
        try? File(reading: folder(of: destination)).sync()
    }

    package static func folder(of path: String) -> String {
        let bytes = path.utf8.dropLast(path.utf8.reversed().prefix { $0 == 0x2F }.count)
        guard let slash = bytes.lastIndex(of: 0x2F) else { return path.utf8.first == 0x2F ? "/" : "." }
        return slash == bytes.startIndex ? "/" : String(decoding: bytes[..<slash], as: UTF8.self)
    }

    package static func name(of path: String) -> String {
        path.utf8.split(separator: 0x2F).last.map { String(decoding: $0, as: UTF8.self) } ?? path
    }
}
