/// Makes a file or folder appear whole or not at all.
package enum Staging {
    /// The name is not hidden, so that what a killed process leaves behind can be seen.
    fileprivate static let folderPrefix: String = "daybook-unfinished-"
    private static let randomLetters: Int = 6

    /// `build` creates it at the path that it is given. What is at `destination` is replaced only if `replacing`,
    /// and a folder only if it is empty. A link stays, and what it leads to is written.
    package static func publish<Result>(
        at destination: String, replacing: Bool = false, build: (_ staged: String) throws -> Result
    ) throws -> Result {
        func refuseToOverwrite() throws {
            guard let found = FileSystem.status(of: destination), !(replacing && found.isRegularFile) else { return }
            if found.isFolder, try FileSystem.names(in: destination).isEmpty { return }
            throw SystemError.alreadyExists(path: destination)
        }
        try refuseToOverwrite()
        let isLink = FileSystem.linkStatus(of: destination)?.kind == .link
        let target = isLink ? FileSystem.resolved(destination) : destination
        let folder = try StagingFolder(in: FileSystem.folder(of: target))
        defer { folder.remove() }
        let staged = folder.path + "/" + FileSystem.name(of: target)
        let result = try build(staged)
        try refuseToOverwrite()
        try FileSystem.move(staged, to: target)
        return result
    }

    /// Removes what processes that were killed have left half written in `parent`.
    package static func removeAbandoned(in parent: String) {
        for name in (try? FileSystem.names(in: parent)) ?? [] where isStagingFolder(name) {
            let path = parent + "/" + name
            // An empty one may be so new that its owner has yet to lock it.
            guard FileSystem.linkStatus(of: path)?.isFolder == true,
                (try? FileSystem.names(in: path))?.isEmpty == false,
                let folder = try? File(reading: path), folder.lockIfFree()
            else { continue }
            try? FileSystem.remove(path)
        }
    }

    private static func isStagingFolder(_ name: String) -> Bool {
        name.utf8.starts(with: folderPrefix.utf8) && name.utf8.count == folderPrefix.utf8.count + randomLetters
    }
}

/// Where work lies until it is whole. It goes with this object, or after a power cut when the next one is made there.
package final class StagingFolder: Sendable {
    private let folder: TemporaryFolder
    /// The lock ends with the process, however that ends, and so tells work in progress from what was abandoned.
    private let lock: File

    package init(in parent: String) throws {
        Staging.removeAbandoned(in: parent)
        folder = try TemporaryFolder(prefix: parent + "/" + Staging.folderPrefix)
        lock = try File(reading: folder.path)
        _ = lock.lockIfFree()
    }

    package var path: String { folder.path }

    func remove() { folder.remove() }
}
