/// Makes a file or folder appear whole or not at all.
package enum Staging {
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
        let folder = try TemporaryFolder(prefix: FileSystem.folder(of: target) + "/.daybook-")
        defer { folder.remove() }
        let staged = folder.path + "/" + FileSystem.name(of: target)
        let result = try build(staged)
        try refuseToOverwrite()
        try FileSystem.move(staged, to: target)
        return result
    }
}
