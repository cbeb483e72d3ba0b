/// Makes a file or folder appear whole or not at all.
package enum Staging {
    /// `build` creates it at the path that it is given. What is at `destination` is replaced only if `replacing`,
    /// and a folder only if it is empty.
    package static func publish<Result>(
        at destination: String, replacing: Bool = false, build: (_ staged: String) throws -> Result
    ) throws -> Result {
        func refuseToOverwrite() throws {
            guard let found = FileSystem.status(of: destination), !(replacing && found.isRegularFile) else { return }
            if found.isFolder, try FileSystem.names(in: destination).isEmpty { return }
            throw SystemError.alreadyExists(path: destination)
        }
        try refuseToOverwrite()
        let folder = try FileSystem.createUniqueFolder(prefix: FileSystem.folder(of: destination) + "/.daybook-")
        defer { try? FileSystem.remove(folder) }
        let staged = folder + "/" + FileSystem.name(of: destination)
        let result = try build(staged)
        try refuseToOverwrite()
        try FileSystem.move(staged, to: destination)
        return result
    }
}
