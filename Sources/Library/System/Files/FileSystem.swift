/// Paths and folders.
package enum FileSystem {
    /// As many links in a row as Linux follows.
    private static let mostLinks: Int = 40

    /// Follows links. Nil if nothing can be reached at `path`.
    package static func status(of path: String) -> FileStatus? { Platform.status(of: path, followingLinks: true) }

    /// Of a link itself, and not of what it leads to.
    package static func linkStatus(of path: String) -> FileStatus? { Platform.status(of: path, followingLinks: false) }

    /// False only if it is certain that nothing is there: a path behind a closed folder may exist.
    package static func mayExist(_ path: String) -> Bool { !Platform.isCertainlyMissing(path) }

    package static func isWritable(_ path: String) -> Bool { Platform.isWritable(path) }

    /// Absolute, and with every link followed. What does not exist yet is kept as it is written.
    package static func resolved(_ path: String) -> String {
        var path = path
        for _ in 0..<mostLinks {
            if let real = Platform.realPath(path) { return real }
            guard let target = Platform.linkTarget(path) else { break }
            path = target.utf8.first == 0x2F ? target : folder(of: path) + "/" + target
        }
        guard folder(of: path) != path else { return path }
        let parent = resolved(folder(of: path))
        return (parent == "/" ? "" : parent) + "/" + name(of: path)
    }

    /// Sorted, without "." and "..".
    package static func names(in folder: String) throws -> [String] {
        var names: [String] = []
        try OpenFolder(path: folder).forEachItem { names.append(String(path: $0.name)) }
        return names.filter { $0 != "." && $0 != ".." }.sorted()
    }

    /// Creates the folder and any missing parents, private to their owner.
    package static func createFolder(_ path: String) throws {
        guard status(of: path)?.isFolder != true else { return }
        if folder(of: path) != path { try createFolder(folder(of: path)) }
        do {
            try Platform.createPrivateFolder(path)
        } catch {
            // Another process may have been first.
            if status(of: path)?.isFolder != true { throw SystemError.failed(.createFolder, path: path, error) }
        }
    }

    /// A new private folder whose path starts with `prefix`, and that outlasts the process.
    package static func createUniqueFolder(prefix: String) throws -> String {
        try SystemError.attempt(.createFolderIn, folder(of: prefix)) { try Platform.createUniqueFolder(prefix: prefix) }
    }

    /// Removes a file, or a folder with all that is in it. Links are not followed.
    package static func remove(_ path: String) throws {
        do {
            try Platform.removeFile(path)
        } catch {
            guard error.reason != .notFound else { return }
            guard error.reason == .isFolder else { throw SystemError.failed(.remove, path: path, error) }
            for name in try names(in: path) { try remove(path + "/" + name) }
            try SystemError.attempt(.remove, path) { try Platform.removeEmptyFolder(path) }
        }
    }

    /// Replaces `destination` in one step, which outlasts a power cut if it `isDurable`.
    package static func move(_ source: String, to destination: String, isDurable: Bool = true) throws {
        try SystemError.attempt(.write, destination) { try Platform.rename(source, to: destination) }
        if isDurable { try? File(reading: folder(of: destination)).sync() }
    }

    /// Gives a file a second name. False if its file system cannot, or the name is on another.
    package static func link(_ source: String, as name: String) -> Bool { Platform.link(source, as: name) }

    package static func folder(of path: String) -> String {
        let bytes = path.utf8.dropLast(path.utf8.reversed().prefix { $0 == 0x2F }.count)
        guard let slash = bytes.lastIndex(of: 0x2F) else { return path.utf8.first == 0x2F ? "/" : "." }
        return slash == bytes.startIndex ? "/" : String(decoding: bytes[..<slash], as: UTF8.self)
    }

    package static func name(of path: String) -> String {
        path.utf8.split(separator: 0x2F).last.map { String(decoding: $0, as: UTF8.self) } ?? path
    }
}
