import DaybookFormats
import DaybookSystem
import DaybookText

/// One look at the names, sizes and times of a folder's notes, without opening any. It runs before every search.
struct FolderWalk: Sendable {
    enum Purpose {
        case listing
        /// Only the stamp is wanted: of all the files, or of one half of them, so that two threads can share the work.
        case stamp, firstHalfOfStamp, secondHalfOfStamp
    }

    struct FoundFile {
        /// Within the folder.
        let path: String
        let stamp: Int
        /// Nil for a link that leads nowhere.
        let status: FileStatus?
    }

    /// Sums up all that was seen, in whatever order. It is not zero for an empty folder, since zero stands for none.
    private(set) var stamp: Int
    private(set) var fileCount: Int = 0
    /// Empty unless the purpose is listing.
    private(set) var files: [FoundFile] = []
    /// The same for the files that are no notes by their names.
    private(set) var otherPaths: [String] = []
    /// Paths within the folder that could not be looked into. What is known of them still holds.
    private(set) var closedPaths: [String] = []
    private(set) var failures: [any Error] = []
    let isFolder: Bool

    /// Raise it when notes are read differently, so that every file is read again.
    private static let readingVersion: Int = 3

    private let root: String
    private let purpose: Purpose
    /// Part of every file's stamp: the root and its settings, which decide how the file is read.
    private var context: Stamp
    /// The identities of the folders that are not to be entered again, or at all.
    private var visited: Set<[UInt]>
    private let otherRoots: Set<String>
    private var linkedFiles: [FoundFile] = []

    /// Throws if the root itself cannot be read. `otherRoots` are walked on their own.
    init(root: String, otherRoots: [String], for purpose: Purpose) throws {
        guard let status = FileSystem.status(of: root) else { throw FolderError.missing(path: root) }
        self.root = root
        self.purpose = purpose
        self.otherRoots = Set(otherRoots)
        isFolder = status.isFolder
        stamp = purpose == .secondHalfOfStamp ? 0 : 1
        visited = Set(otherRoots.compactMap { FileSystem.status(of: $0)?.identity } + [status.identity])
        context = root.withBytes { Stamp().adding(Self.readingVersion).adding($0) }
        guard isFolder else {
            if status.size > 0 { "".withBytes { note(name: $0, in: "", seed: context, status: status) } }
            return
        }
        for path in NoteFiles.settingsPaths {
            let settings = FileSystem.status(of: root + "/" + path)
            context = settings?.isFolder == true ? context.adding(1) : context.adding(settings)
        }
        try walk()
        if !linkedFiles.isEmpty { addLinkedFiles() }
    }

    /// The quickest walk that gives the stamp. Nearly all its time goes to asking the system about each file, so a
    /// second thread asks about half of them.
    static func glance(root: String, otherRoots: [String]) throws -> FolderWalk {
        guard RunningProcess.processorCount > 1,
            let helper = try? Worker({
                try FolderWalk(root: root, otherRoots: otherRoots, for: .secondHalfOfStamp).stamp
            })
        else { return try FolderWalk(root: root, otherRoots: otherRoots, for: .stamp) }
        var walk = try FolderWalk(root: root, otherRoots: otherRoots, for: .firstHalfOfStamp)
        walk.stamp &+= try helper.wait()
        return walk
    }

    /// A folder that a link leads to comes last, so that it is known by its own path if it has one here.
    private mutating func walk() throws {
        var pending = try list("")
        while let folder = pending.real.popLast() ?? pending.linked.popLast() {
            guard visited.insert(folder.identity).inserted else { continue }
            do {
                let found = try list(folder.path + "/")
                pending.real += found.real
                pending.linked += found.linked.sorted { $0.path > $1.path }
            } catch {
                close(folder.path)
                failures.append(error)
            }
        }
    }

    private struct Subfolder {
        let path: String
        let identity: [UInt]
    }

    private struct Subfolders {
        var real: [Subfolder] = []
        var linked: [Subfolder] = []

        mutating func add(_ folder: Subfolder, isLink: Bool) {
            if isLink { linked.append(folder) } else { real.append(folder) }
        }
    }

    /// `prefix` is empty, or ends in a slash.
    private mutating func list(_ prefix: String) throws -> Subfolders {
        let folder = try OpenFolder(path: root + "/" + prefix)
        let seed = prefix.withBytes(context.adding)
        var subfolders = Subfolders()
        try folder.forEachItem { item in
            guard item.name.first != UInt8(ascii: ".") else { return }
            let mayBeNote = NoteFiles.mayBeNote(named: item.name)
            guard (mayBeNote && isInShare(item.name)) || !item.isRegularFile else {
                if purpose == .listing { otherPaths.append(prefix + String(path: item.name)) }
                return
            }
            let status = folder.status(of: item)
            if let status, status.isFolder {
                let path = prefix + String(path: item.name)
                guard !Self.isSkipped(folderAt: root + "/" + path) else { return }
                subfolders.add(Subfolder(path: path, identity: status.identity), isLink: item.isLink)
            } else if status == nil && !(mayBeNote && item.name.contains(UInt8(ascii: "."))) {
                // It may be a link to a disk that is away.
                close(prefix + String(path: item.name))
            } else if mayBeNote {
                note(name: item.name, in: prefix, seed: seed, status: status, isLink: item.isLink)
            }
        }
        return subfolders
    }

    /// A walk passes over all that is hidden, and some other folders.
    static func walk(of root: String, reaches path: String) -> Bool {
        guard path.hasSameBytes(as: root) || path.utf8.starts(with: (root + "/").utf8) else { return false }
        var place = root
        for name in path.utf8.dropFirst(root.utf8.count).split(separator: UInt8(ascii: "/")) {
            place += "/" + String(utf8: name)
            if name.first == UInt8(ascii: ".") || isSkipped(folderAt: place) { return false }
        }
        return true
    }

    /// A journal may lie among its notes, and the drafts beside it are none.
    private static func isSkipped(folderAt path: String) -> Bool {
        let ending = ".drafts"
        if path.hasSuffix(ending), FileSystem.status(of: String(path.dropLast(ending.count)))?.isRegularFile == true {
            return true
        }
        return NoteFiles.skippedFolders.contains(FileSystem.name(of: path))
    }

    private mutating func note(
        name: UnsafeBufferPointer<UInt8>, in prefix: String, seed: Stamp, status: FileStatus?, isLink: Bool = false
    ) {
        guard isInShare(name) else { return }
        let fileStamp = seed.adding(name).adding(status).value
        stamp &+= fileStamp
        fileCount += 1
        guard purpose == .listing else { return }
        let path = prefix + String(path: name)
        guard !otherRoots.contains(root + "/" + path) else { return }
        let file = FoundFile(path: path, stamp: fileStamp, status: status)
        if isLink && status != nil { linkedFiles.append(file) } else { files.append(file) }
    }

    /// A link to a note that is read anyway, here or in another followed folder, is no second note.
    private mutating func addLinkedFiles() {
        var seen = Set(files.map { $0.status?.identity })
        for file in linkedFiles.sorted(by: { $0.path < $1.path }) {
            let target = FileSystem.resolved(root + "/" + file.path)
            let isReadElsewhere = otherRoots.contains { Self.walk(of: $0, reaches: target) }
            if !isReadElsewhere && seen.insert(file.status?.identity).inserted { files.append(file) }
        }
    }

    private func isInShare(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
        switch purpose {
        case .listing, .stamp: true
        case .firstHalfOfStamp: name.reduce(0) { $0 ^ $1 } & 1 == 0
        case .secondHalfOfStamp: name.reduce(0) { $0 ^ $1 } & 1 == 1
        }
    }

    private mutating func close(_ path: String) {
        guard purpose != .secondHalfOfStamp else { return }
        closedPaths.append(path)
        stamp &+= path.withBytes(context.adding).value
    }
}

/// A hash that is the same in every run.
private struct Stamp {
    private var state: UInt64 = 0

    var value: Int { Int(truncatingIfNeeded: state) }

    func adding(_ number: Int) -> Stamp {
        let product = (state ^ UInt64(truncatingIfNeeded: number) &+ 1) &* 0x9E37_79B9_7F4A_7C15
        return Stamp(state: product ^ product >> 29)
    }

    func adding(_ bytes: UnsafeBufferPointer<UInt8>) -> Stamp {
        bytes.reduce(self) { $0.adding(Int($1)) }
    }

    /// The time of the last change catches an edit that keeps the size and sets the time of modification back.
    func adding(_ status: FileStatus?) -> Stamp {
        guard let status else { return adding(0) }
        return adding(status.size).adding(status.modifiedNanoseconds).adding(status.changedNanoseconds)
    }
}
