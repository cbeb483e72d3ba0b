import CDaybookArchive
import CDaybookZlib
import DaybookModel
import DaybookSystem
import DaybookText

/// A zip or tar file, or a compressed one. Nothing is unpacked to disk, so a member's name can never choose where to
/// write.
final class Archive {
    private struct Member {
        let index: Int
        let storedPath: [UInt8]
        let size: Int
        let modified: Int
        /// For a link: the path that it leads to, and whether that starts from the link's own folder.
        let link: (target: [UInt8], isRelative: Bool)?
    }

    private static let gzip: [UInt8] = [0x1F, 0x8B]
    /// xz and Zstandard.
    private static let otherCompressors: [[UInt8]] = [[0xFD, 0x37, 0x7A, 0x58, 0x5A, 0], [0x28, 0xB5, 0x2F, 0xFD]]
    private static let mostLinksInARow: Int = 8
    /// What each member counts for besides its content, so that millions of empty ones are refused too.
    private static let memberOverhead: Int = 512

    private let file: InputFile
    private let path: String
    private let statedEncoding: String?
    /// Holds the bytes behind `path` if the archive is no file of its own.
    private let spool: Spool?
    /// Left by the member that was read last. Reading the members in order takes one pass.
    private var idleCursor: ArchiveCursor?

    init(_ file: InputFile, options: ImportOptions) throws {
        try SharedLibrary(unpack_library()).require()
        self.file = file
        statedEncoding = options.encoding
        spool = file.diskPath == nil ? try Spool(file.open(), options: options) : nil
        path = file.diskPath ?? spool?.path ?? ""
    }

    static func recognises(_ head: [UInt8]) -> Bool {
        isZip(head) || isCompressed(head)
            || [0, 0x20].contains { head.dropFirst(257).starts(with: "ustar".utf8 + [$0]) && head.contains(0) }
    }

    private static func isZip(_ head: [UInt8]) -> Bool {
        head.starts(with: [0x50, 0x4B, 3, 4]) || head.starts(with: [0x50, 0x4B, 5, 6])
    }

    private static func isCompressed(_ head: [UInt8]) -> Bool {
        let isBzip2 = head.starts(with: "BZh".utf8) && head.dropFirst(4).starts(with: "1AY&SY".utf8)
        return isBzip2 || (otherCompressors + [gzip]).contains { head.starts(with: $0) }
    }

    /// Throws if that is more than an archive of this size may unpack to.
    private func check(unpackedBytes: Int) throws {
        let size = spool?.size ?? file.size
        guard unpackedBytes > max(Limits.freeArchiveBytes, size * Limits.archiveRatio) else { return }
        throw ImportError.archiveExpandsTooMuch(file: file.name)
    }

    /// Throws if a compressed file's checksum is wrong. It stands at the end, past all that reading the members needs.
    func verify() throws {
        let head = try file.head(16)
        if head.starts(with: Self.gzip) {
            try SharedLibrary(gzip_library()).require()
            guard gzip_is_sound(path) else { throw ImportError.damagedArchive(file: file.name) }
        } else if Self.isCompressed(head) {
            let cursor = try ArchiveCursor(path: path, name: file.name, asOneStream: true)
            _ = try cursor.next()
            var total = 0
            while case let bytes = try cursor.read(), !bytes.isEmpty {
                total += bytes.count
                try check(unpackedBytes: total)
            }
        }
    }

    /// The files, with paths as they would be in the folder that was packed.
    func members() throws -> [InputFile] {
        let cursor = try ArchiveCursor(path: path, name: file.name)
        var members: [Member] = []
        var total = 0
        while let found = try cursor.next() {
            guard !found.is_encrypted else { throw ImportError.archiveHasPassword(file: file.name) }
            guard !found.is_bare else {
                return [
                    InputFile(name: file.name, path: file.stem, size: 0, modified: file.modified) { [self] in
                        try open(0, name: file.name, statedSize: 0)
                    }
                ]
            }
            // Passing over a member of a compressed tar unpacks it, so the limit is checked first.
            total += Self.memberOverhead + min(max(0, Int(found.size)), Int.max / 2)
            try check(unpackedBytes: total)
            guard found.is_file || found.link != nil else { continue }
            members.append(
                Member(
                    index: cursor.index,
                    storedPath: found.path.map(Self.bytes) ?? Array("member \(cursor.index + 1)".utf8),
                    size: max(0, Int(found.size)), modified: Int(UInt32(clamping: found.modified)),
                    link: found.link.map { (Self.bytes($0), found.is_symbolic) }))
        }
        let files = try self.files(of: members)
        // A link takes no room in the archive, but is read as all that it leads to.
        try check(unpackedBytes: files.reduce(0) { $0 + $1.size })
        return Self.withoutCommonFolder(files)
    }

    private static func bytes(_ text: UnsafePointer<CChar>) -> [UInt8] {
        Array(sequence(first: text) { $0 + 1 }.prefix { $0.pointee != 0 }.map { UInt8(truncatingIfNeeded: $0.pointee) })
    }

    private func files(of members: [Member]) throws -> [InputFile] {
        // The zip format says that a name which is not UTF-8 is in the code page of DOS. A tar's names are just bytes.
        let encoding = try statedEncoding ?? (Self.isZip(file.head(4)) ? "CP437" : nil)
        func text(_ bytes: [UInt8]) -> String {
            String(validating: bytes, as: UTF8.self) ?? (try? String(text: bytes, encoding: encoding))
                ?? String(path: bytes)
        }
        let paths = members.map { Self.cleaned(text($0.storedPath)).withComposedLetters }
        // A later member replaces an earlier one with its path, as it would on unpacking.
        let positions = Dictionary(zip(paths, members.indices)) { _, later in later }
        func content(of position: Int, linksLeft: Int) -> Member? {
            guard let (target, isRelative) = members[position].link else { return members[position] }
            let start = isRelative ? FileSystem.folder(of: paths[position]) + "/" : ""
            guard linksLeft > 0, let next = Self.resolved(start + text(target)).flatMap({ positions[$0] }) else {
                return nil
            }
            return content(of: next, linksLeft: linksLeft - 1)
        }
        return members.indices.filter { positions[paths[$0]] == $0 }.map { position in
            let name = "\(self.file.name)/\(paths[position])"
            guard let member = content(of: position, linksLeft: Self.mostLinksInARow) else {
                return InputFile(brokenLink: name, path: paths[position])
            }
            let storedPath = members[position].storedPath
            let former = Self.cleaned(String(decoding: storedPath, as: UTF8.self))
            var file = InputFile(
                name: name, path: paths[position], formerPath: former.hasSameBytes(as: paths[position]) ? nil : former,
                size: min(member.size, Limits.unpackedFileBytes), modified: member.modified,
                hasDoubtfulName: statedEncoding == nil && String(validating: storedPath, as: UTF8.self) == nil
            ) { [self] in try open(member.index, name: name, statedSize: member.size) }
            file.openWhole = { [self] in
                try open(member.index, name: name, statedSize: member.size, limit: Limits.attachedFileBytes)
            }
            return file
        }
    }

    private static func cleaned(_ path: String) -> String {
        path.swapping("\\", for: "/").parts(between: "/").filter { !["", ".", ".."].contains($0) }.joined(
            separator: "/")
    }

    /// Nil for a path that leaves the archive.
    static func resolved(_ path: String) -> String? {
        guard !path.has("//") else { return nil }
        var steps: [String] = []
        for step in path.parts(between: "/") where step != "" && step != "." {
            if step != ".." { steps.append(step) } else if steps.popLast() == nil { return nil }
        }
        return steps.joined(separator: "/")
    }

    private static func withoutCommonFolder(_ members: [InputFile]) -> [InputFile] {
        let visible = members.filter { !$0.isHidden }
        guard let top = visible.first?.path.cut(at: "/")?.before, !top.isNumber,
            visible.allSatisfy({ $0.path.opens(with: top + "/") })
        else { return members }
        return members.map { member in
            guard member.path.opens(with: top + "/") else { return member }
            var member = member
            member.path = member.path.dropping(bytes: top.utf8.count + 1)
            member.formerPath = member.formerPath?.cut(at: "/")?.after
            return member
        }
    }

    private func open(_ index: Int, name: String, statedSize: Int, limit: Int = Limits.unpackedFileBytes) throws
        -> Chunks
    {
        let tooLarge = ImportError.unpacksTooLarge(file: name)
        guard statedSize <= limit else { throw tooLarge }
        let cursor =
            try idleCursor.flatMap { $0.index < index ? $0 : nil } ?? ArchiveCursor(path: path, name: file.name)
        while cursor.index < index { guard try cursor.next() != nil else { throw cursor.damage } }
        idleCursor = nil
        let lease = Lease(cursor, from: self)
        var unpacked = 0
        var hasEnded = false
        return { [self] in
            guard !hasEnded else { return [] }
            let bytes = try lease.cursor.read()
            unpacked += bytes.count
            guard unpacked <= limit else { throw tooLarge }
            try check(unpackedBytes: unpacked)
            hasEnded = bytes.isEmpty
            return bytes
        }
    }

    /// Gives the cursor back when its member is let go, even if only the start of that was read.
    private final class Lease {
        let cursor: ArchiveCursor
        private let archive: Archive

        init(_ cursor: ArchiveCursor, from archive: Archive) {
            self.cursor = cursor
            self.archive = archive
        }

        deinit {
            if !cursor.hasFailed { archive.idleCursor = cursor }
        }
    }
}
