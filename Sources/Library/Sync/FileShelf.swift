import DaybookAttachments
import DaybookEncryption
import DaybookModel
import DaybookSystem
import DaybookText

/// The subfolder of the sync folder that holds attached files, as it was when it was listed.
///
/// A file's name is its writer's salt, a keyed digest of its hash, and a random ending. So every machine can find it,
/// nobody else can tell which file it is, and no name has two writers.
final class FileShelf {
    struct Copy: Sendable {
        let name: String
        let bytes: Int
        let key: [UInt8]
    }

    private static let folderName: String = "files"
    private static let saltDigits: Int = 8
    private static let digestBytes: Int = 16
    private static let stemLength: Int = saltDigits + 1 + 2 * digestBytes

    let path: String
    private let folder: DiskFolder
    private let keys: SyncKeys
    /// The sizes of the files by their names, for each stem.
    private var sizes: [String: [String: Int]]

    init(in folder: DiskFolder, keys: SyncKeys) throws {
        try SecretKey.requireLibrary()
        self.folder = folder
        self.keys = keys
        path = folder.path + "/" + Self.folderName
        sizes = try Self.list(path, in: folder)
    }

    /// It changes when a file comes or goes, or one of `watched` is written to.
    static func stamp(of folder: DiskFolder, watching watched: [String]) throws -> String {
        let path = folder.path + "/" + folderName
        return try folder.guarded(waiting: folder.waiting.forListing) { _ in
            let times = ([path] + watched.map { path + "/" + $0 }).map {
                FileSystem.status(of: $0)?.modifiedNanoseconds
            }
            return ([String(times.reduce(0) { $0 &+ ($1 ?? 0) })] + watched).joined(separator: "/")
        }
    }

    /// No stamp has the empty value, which is given if another machine's files have come or gone since the listing.
    func stampIfListed(watching watched: [String]) throws -> String {
        let stamp = try Self.stamp(of: folder, watching: watched)
        return try Self.list(path, in: folder) == sizes ? stamp : ""
    }

    var retiredNames: [String] {
        let salts = Set(keys.retiredSalts.map { $0.prefix(Self.saltDigits) })
        return sizes.filter { salts.contains($0.key.prefix(Self.saltDigits)) }.flatMap(\.value.keys)
    }

    func copies(ofHash hash: String) -> [Copy] {
        keys.keys.filter { !keys.retiredSalts.contains($0.key) }.flatMap { salt, key in
            sizes[Self.stem(of: hash, salt: salt, key: key), default: [:]].map { name, bytes in
                Copy(name: name, bytes: bytes, key: Self.fileKey(of: hash, key: key))
            }
        }
    }

    /// Those that are long enough to be whole.
    func wholeCopies(of file: AttachedFile) -> [Copy] {
        copies(ofHash: file.hash).filter { $0.bytes > Pack.paddedLength(of: file.bytes) }
    }

    func write(_ chunks: @escaping Chunks, as file: AttachedFile) throws {
        guard let key = keys.keys[keys.salt] else { throw SyncError.damagedKeys }
        let stem = Self.stem(of: file.hash, salt: keys.salt, key: key)
        let name = try stem + "-" + SecretKey.randomBytes(4).hex
        // From here on only the other thread touches it.
        nonisolated(unsafe) let chunks = chunks
        let status = try folder.guarded(waiting: folder.waiting.forFiles) { [path, folder] beat in
            guard FileSystem.mayExist(folder.path) else { throw SyncError.folderMissing(path: folder.path) }
            try FileSystem.createFolder(path)
            return try DiskFolder.publish(name, in: path, isDurable: false) { output in
                var cipher = try FileCipher(sealingInto: output, key: Self.fileKey(of: file.hash, key: key))
                try forEachChunk(of: chunks) { bytes in
                    try cipher.write(bytes)
                    beat()
                }
                // The exact size could tell which file this is.
                for start in stride(from: file.bytes, to: Pack.paddedLength(of: file.bytes), by: DiskFolder.chunkBytes)
                {
                    let count = min(Pack.paddedLength(of: file.bytes) - start, DiskFolder.chunkBytes)
                    try cipher.write([UInt8](repeating: 0, count: count))
                    beat()
                }
                try cipher.finish()
            }
        }
        sizes[stem, default: [:]][name] = status.size
    }

    /// False if the copy has gone, or is not that file.
    func read(_ copy: Copy, as file: AttachedFile, into intake: FileIntake) throws -> Bool {
        try folder.guarded(waiting: folder.waiting.forFiles) { [path] beat in
            guard let input = try DiskFolder.open(path + "/" + copy.name),
                var cipher = try FileCipher(unsealing: input, key: copy.key)
            else { return false }
            var left = file.bytes
            let unpadded: Chunks = {
                beat()
                let bytes = left > 0 ? Array((try cipher.read() ?? []).prefix(left)) : []
                left -= bytes.count
                return bytes
            }
            do {
                try intake.receive(unpadded, as: file)
                return true
            } catch FileError.damaged {
                return false
            }
        }
    }

    func remove(_ names: [String]) throws {
        guard !names.isEmpty else { return }
        try DiskFolder(path: path, waiting: folder.waiting).remove(names)
        for name in names {
            let stem = String(name.prefix(Self.stemLength))
            sizes[stem]?[name] = nil
            if sizes[stem]?.isEmpty == true { sizes[stem] = nil }
        }
    }

    func waitForDisk() throws {
        let patience = DiskFolder.Waiting.patiently.forFiles
        try folder.guarded(waiting: patience) { [path] _ in try File(reading: path).syncFileSystem() }
    }

    /// A link is not followed, since whoever holds the folder could point it at other files.
    private static func list(_ path: String, in folder: DiskFolder) throws -> [String: [String: Int]] {
        try folder.guarded(waiting: folder.waiting.forFiles) { beat in
            guard let found = FileSystem.linkStatus(of: path) else { return [:] }
            guard found.isFolder else { throw SyncError.notAFolder(path: path) }
            let open = try OpenFolder(path: path)
            var sizes: [String: [String: Int]] = [:]
            try open.forEachItem { item in
                guard item.name.count > stemLength, item.name[saltDigits] == UInt8(ascii: "-"), !item.isLink,
                    let status = open.status(of: item), status.isRegularFile
                else { return }
                sizes[String(utf8: item.name.prefix(stemLength)), default: [:]][String(path: item.name)] = status.size
                if sizes.count % 256 == 0 { beat() }
            }
            return sizes
        }
    }

    private static func stem(of hash: String, salt: String, key: SecretKey) -> String {
        salt.prefix(saltDigits) + "-" + key.digest(of: "file name " + hash).prefix(digestBytes).hex
    }

    private static func fileKey(of hash: String, key: SecretKey) -> [UInt8] { key.digest(of: "file key " + hash) }
}
