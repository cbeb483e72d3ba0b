import CDaybookArchive
import DaybookModel
import DaybookSystem
import DaybookText

/// A zip, tar or gzip file. Nothing is unpacked to disk, so a member's name can never choose where to write.
final class Archive {
    private let file: InputFile
    private let path: String
    /// Holds the bytes behind `path` if the archive came through a pipe.
    private let spool: Spool?
    /// Left by the member that was read last. Reading the members in order takes one pass.
    private var idleCursor: Cursor?

    init(_ file: InputFile, options: ImportOptions) throws {
        try SharedLibrary(unpack_library()).require()
        self.file = file
        spool = file.diskPath == nil ? try Spool(file.open(), options: options) : nil
        path = file.diskPath ?? spool?.path ?? ""
    }

    static func recognises(_ head: [UInt8]) -> Bool {
        head.starts(with: [0x50, 0x4B, 3, 4]) || head.starts(with: [0x50, 0x4B, 5, 6])
            || head.starts(with: [0x1F, 0x8B])
            || [0, 0x20].contains { head.dropFirst(257).starts(with: "ustar".utf8 + [$0]) && head.contains(0) }
    }

    /// The files, with paths as they would be in the folder that was packed.
    func members() throws -> [InputFile] {
        let cursor = try Cursor(path: path, name: file.name)
        var members: [InputFile] = []
        while let member = try cursor.next() {
            guard member.is_file else { continue }
            guard !member.is_encrypted else {
                throw ImportError.archiveHasPassword(file: file.name)
            }
            let stored = member.path.map { String(cString: $0) } ?? "member \(cursor.index + 1)"
            let steps = stored.swapping("\\", for: "/").parts(between: "/").filter { !["", ".", ".."].contains($0) }
            let path = member.is_bare ? file.stem : steps.joined(separator: "/")
            let name = member.is_bare ? file.name : "\(file.name)/\(path)"
            let (index, size) = (cursor.index, max(0, Int(member.size)))
            members.append(
                InputFile(
                    name: name, path: path, size: min(size, Limits.unpackedFileBytes),
                    modified: member.is_bare ? file.modified : Int(UInt32(clamping: member.modified))
                ) { [self] in try open(index, name: name, statedSize: size) })
            if member.is_bare { break }
        }
        return Self.withoutCommonFolder(members)
    }

    private static func withoutCommonFolder(_ members: [InputFile]) -> [InputFile] {
        let visible = members.filter { !$0.isHidden }
        guard let top = visible.first?.path.cut(at: "/")?.before, !top.isNumber,
            visible.allSatisfy({ $0.path.opens(with: top + "/") })
        else { return members }
        return members.map { member in
            var member = member
            if member.path.opens(with: top + "/") { member.path = member.path.dropping(bytes: top.utf8.count + 1) }
            return member
        }
    }

    private func open(_ index: Int, name: String, statedSize: Int) throws -> Chunks {
        let tooLarge = ImportError.unpacksTooLarge(file: name)
        guard statedSize <= Limits.unpackedFileBytes else { throw tooLarge }
        let cursor = try idleCursor.flatMap { $0.index < index ? $0 : nil } ?? Cursor(path: path, name: file.name)
        idleCursor = nil
        while cursor.index < index { guard try cursor.next() != nil else { throw cursor.damage } }
        var (unpacked, hasEnded) = (0, false)
        return { [self] in
            guard !hasEnded else { return [] }
            let bytes = try cursor.read()
            unpacked += bytes.count
            guard unpacked <= Limits.unpackedFileBytes else { throw tooLarge }
            hasEnded = bytes.isEmpty
            if hasEnded { idleCursor = cursor }
            return bytes
        }
    }
}

/// Owns one libarchive reader, which only moves forward.
private final class Cursor {
    let damage: ImportError
    private(set) var index: Int = -1
    private let handle: UnsafeMutableRawPointer

    init(path: String, name: String) throws {
        damage = ImportError.damagedArchive(file: name)
        guard let handle = unpack_open(path) else { throw damage }
        self.handle = handle
    }

    deinit {
        unpack_close(handle)
    }

    func next() throws -> unpack_member? {
        var member = unpack_member()
        let status = unpack_next(handle, &member)
        guard status >= 0 else { throw damage }
        index += 1
        return status == 1 ? member : nil
    }

    func read() throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: InputFile.chunkBytes) { buffer, length in
            let count = unpack_read(handle, buffer.baseAddress, InputFile.chunkBytes)
            guard count >= 0 else { throw damage }
            length = count
        }
    }
}
