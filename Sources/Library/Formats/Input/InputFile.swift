import DaybookSystem
import DaybookText

/// A file on disk, in an archive or behind a pipe. It can be read from its start any number of times.
struct InputFile {
    static let chunkBytes: Int = 1 << 17

    /// For messages.
    let name: String
    /// Within the folder or archive. Empty for a pipe.
    var path: String
    /// The path as an earlier release read it, if that differs: with its accents apart, or with its letters lost.
    var formerPath: String?
    /// Zero if unknown.
    let size: Int
    /// Seconds since 1970.
    let modified: Int?
    /// Where it is, if it is a file of its own.
    var diskPath: String?
    /// A link to nothing, or to something outside its archive.
    var isBrokenLink: Bool = false
    /// Its name is not UTF-8, so some letters of `path` may be wrong.
    var hasDoubtfulName: Bool = false
    var open: () throws -> Chunks
    /// For an attached file, which may be larger than `open` allows. Nil where that has no limit.
    var openWhole: (() throws -> Chunks)?

    /// The name, with the folders that "." stands for. Folders above the one that was named may tell the year.
    var location: String {
        guard let diskPath, !diskPath.opens(with: "/"), diskPath.utf8.count(where: { $0 == 0x2F }) < 4 else {
            return name
        }
        return FileSystem.resolved(FileSystem.folder(of: diskPath)) + "/" + FileSystem.name(of: diskPath)
    }

    var components: [String] { path.parts(between: "/") }
    var fileName: String { FileSystem.name(of: path) }
    /// In lower case, without the dot.
    var suffix: String { fileName.has(".") ? fileName.parts(between: ".").last?.lowercased() ?? "" : "" }
    /// The name without its suffix, fit to be a title.
    var stem: String { Self.stem(of: fileName.withoutRawBytes) }

    static func stem(of name: String) -> String {
        name.has(".") ? name.parts(between: ".").dropLast().joined(separator: ".") : name
    }

    var isHidden: Bool { components.contains(where: Self.isHidden) }

    static func isHidden(_ name: String) -> Bool {
        name.opens(with: ".") || NoteFiles.skippedFolders.contains(name)
    }

    /// The first bytes, undecoded.
    func head(_ count: Int) throws -> [UInt8] {
        Array(try TextStream(name: name, chunks: open()).peek(count))
    }

    /// The same file, which is not read again.
    func heldInMemory() throws -> InputFile {
        let source = try open()
        var chunks: [[UInt8]] = []
        while case let bytes = try source(), !bytes.isEmpty { chunks.append(bytes) }
        return holding(chunks)
    }

    /// A file of the same name with other bytes.
    func holding(_ chunks: [[UInt8]]) -> InputFile {
        var held = self
        held.open = {
            var rest = chunks.filter { !$0.isEmpty }[...]
            return { rest.popFirst() ?? [] }
        }
        return held
    }

    func copy(to destination: String) throws {
        let chunks = try open()
        let file = try File(creating: destination)
        while case let bytes = try chunks(), !bytes.isEmpty { try file.write(bytes) }
    }
}

extension InputFile {
    init(onDisk diskPath: String, path: String, status: FileStatus) {
        // macOS writes accents apart, and a copy of the folder may have them either way.
        let composed = path.withComposedLetters
        self.init(
            name: diskPath, path: composed, formerPath: composed.hasSameBytes(as: path) ? nil : path, size: status.size,
            modified: status.modified, diskPath: diskPath, hasDoubtfulName: path.hasRawBytes
        ) {
            let file = try File(reading: diskPath)
            return { try file.read(upTo: Self.chunkBytes) }
        }
    }

    init(brokenLink name: String, path: String) {
        self.init(name: name, path: path, size: 0, modified: nil, isBrokenLink: true) { { [] } }
    }

    /// The files below `root`, in order of name. Of hidden folders only Obsidian's settings are entered.
    static func all(inFolder root: String, skipping skippedPaths: [String] = []) throws -> [InputFile] {
        var files: [InputFile] = []
        // Links can lead in a circle.
        var visited = Set([FileSystem.status(of: root)?.identity])
        let skipped = Set(skippedPaths.compactMap { FileSystem.status(of: $0)?.identity })
        func walk(_ folder: String, prefix: String) throws {
            for name in try FileSystem.names(in: folder) where !isHidden(name) || name == ".obsidian" {
                let diskPath = folder.closes(with: "/") ? folder + name : folder + "/" + name
                guard let status = FileSystem.status(of: diskPath) else {
                    // Listed all the same, so that the report can name it.
                    files.append(InputFile(brokenLink: diskPath, path: prefix + name))
                    continue
                }
                guard !skipped.contains(status.identity) else { continue }
                if status.isRegularFile {
                    files.append(InputFile(onDisk: diskPath, path: prefix + name, status: status))
                } else if status.isFolder && visited.insert(status.identity).inserted {
                    try walk(diskPath, prefix: prefix + name + "/")
                }
            }
        }
        try walk(root, prefix: "")
        return files
    }
}
