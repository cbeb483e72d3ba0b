import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

/// A followed folder as it stands.
package struct FolderState: Equatable, Sendable {
    package let folder: FollowedFolder
    package let entries: Int
    /// Whether it is away, and which of its notes cannot be read.
    package let notices: [FolderNotice]

    package var isAway: Bool { notices.contains(.away(path: folder.path)) }
}

extension FolderFollower {
    /// The real path of what can be followed. Call it before making a journal for the purpose.
    package static func followablePath(_ given: String) throws -> String {
        guard let status = FileSystem.status(of: given) else { throw FolderError.missing(path: given) }
        guard status.isFolder || status.isRegularFile else { throw FolderError.notFileOrFolder(path: given) }
        return FileSystem.resolved(given)
    }

    /// Starts following a folder or a file, and reads it. One that is followed already is read again.
    /// The options are remembered for its files.
    package func follow(
        _ given: String, options wanted: FolderOptions = FolderOptions(), progress: (Double) -> Void = { _ in }
    ) throws -> (folder: FollowedFolder, catchUp: CatchUp, report: FolderReport) {
        let path = try Self.followablePath(given)
        try wanted.encoding.map(TextDecoder.check(encoding:))
        let known = try journal.following.folders().first { $0.path == path }
        let options = options.following(known?.options.updated(with: wanted) ?? wanted)
        let walk = try FolderWalk(root: path, otherRoots: [], for: .listing)
        if !walk.isFolder && walk.fileCount > 0 {
            let name = FileSystem.name(of: path)
            _ = try NoteFiles(root: path, isFolder: false, paths: [name], options: options).read(name)
        }
        let folder = try journal.following.follow(
            path, named: Self.name(for: path, walk: walk), formerly: formerPlace(of: path, walk: walk))
        try journal.following.setOptions(folder.options.updated(with: wanted), of: folder.path)
        var outcome = CatchUp()
        let report = FolderReport(of: folder, languages: try journal.settings.languages())
        var reporting = self
        reporting.report = report
        try reporting.catchUp(into: &outcome, waitingUpTo: Journal.longestWait, progress: progress)
        return (folder, outcome, report)
    }

    /// Stops following the folder with this path or name. Its entries stay, as the journal's own unless another
    /// followed folder has them too; returns how many are now its own. With `trashing` those go to the trash.
    package func unfollow(_ given: String, trashing: Bool = false) throws -> (folder: FollowedFolder, released: Int) {
        let folder = try folder(named: given)
        let others = try journal.following.folders().filter { $0.path != folder.path }
        let released = try journal.following.unfollow(folder, trashing: trashing) { file in
            others.contains { FolderWalk.walk(of: $0.path, reaches: file) }
        }
        return (folder, released)
    }

    /// The followed folder with this path or name.
    package func folder(named given: String) throws -> FollowedFolder {
        let folders = try journal.following.folders()
        let path = FileSystem.resolved(given)
        guard let folder = folders.first(where: { $0.path == path }) ?? folders.first(where: { $0.isNamed(given) })
        else {
            throw FolderError.notFollowed(given, known: folders.map(\.name))
        }
        return folder
    }

    /// Call it after catching up.
    package func states() throws -> [FolderState] {
        let folders = try journal.following.folders()
        let layout = FolderLayout(folders)
        return try folders.map { folder in
            var notices: [FolderNotice] = layout.isMissingPart(folder) ? [.away(path: folder.path)] : []
            if layout.roots.contains(folder),
                let walk = walk(folder, layout: layout, listsFiles: true, notices: &notices)
            {
                let known = try knownFiles(of: folder, layout: layout)
                let reader = ChangeReader(folder: folder, walk: walk, options: options)
                let missing = Set(known.map(\.path)).subtracting(walk.files.map { reader.fullPath($0.path) })
                var absence = Absence(root: folder.path, known: try journal.following.knownPlaces(in: folder))
                notices += reader.missing(Array(missing), absence: &absence).away.map { .away(path: $0) }
                notices += walk.failures.map { .unreadable(path: folder.path, Failure($0)) }
                notices += try reader.faults(of: known.filter(\.isBroken))
            }
            return FolderState(folder: folder, entries: try journal.following.ids(in: folder).count, notices: notices)
        }
    }

    /// Refuses an export that would replace a followed note, or come back as new notes.
    package func refuseAsOutput(_ output: String, isFolderOfNotes: Bool) throws {
        let path = FileSystem.resolved(output)
        let isNote = isFolderOfNotes || FileSystem.name(of: path).withBytes(NoteFiles.mayBeNote)
        for folder in try journal.following.folders() {
            guard folder.path == path || (isNote && FolderWalk.walk(of: folder.path, reaches: path)) else { continue }
            throw FolderError.outputAmongNotes(output, folder: folder.path)
        }
    }

    /// A followed folder that was moved to `path`, leaving nothing, an empty folder or a link. Names alone prove nothing: a folder that is only
    /// unmounted may have the same days as another. So some of its notes must be here unchanged.
    private func formerPlace(of path: String, walk: FolderWalk) throws -> FollowedFolder? {
        let present = Set(walk.files.map(\.path))
        return try journal.following.folders().first { folder in
            let isEmpty = (try? FolderWalk(root: folder.path, otherRoots: [], for: .stamp))?.fileCount == 0
            let isLeft = !FileSystem.mayExist(folder.path) || isEmpty || FileSystem.resolved(folder.path) == path
            guard isLeft && folder.path != path else { return false }
            let options = options.following(folder.options)
            let reader = NoteFiles(root: path, isFolder: walk.isFolder, paths: Array(present), options: options)
            let sample = try journal.following.ids(in: folder).prefix(20)
            let found = try sample.count { id in
                let within = try journal.following.notePath(of: id).map {
                    String(utf8: $0.utf8.dropFirst(folder.path.utf8.count + 1))
                }
                guard let within, present.contains(within), let file = try? reader.read(within) else { return false }
                let body = try journal.entry(id).body
                return file.records.contains { $0.record.entry.body == body }
            }
            return 2 * found > sample.count
        }
    }

    private static func name(for path: String, walk: FolderWalk) -> String {
        let name = FileSystem.name(of: path)
        guard !walk.isFolder, let dot = name.lastIndex(of: "."), dot != name.startIndex else { return name }
        return String(name[..<dot])
    }
}

extension FolderFollower {
    /// A journal that only indexes `folder`, kept in `cacheFolder`. It is made at the first call, and is not yet
    /// caught up.
    package static func indexJournal(of folder: String, in cacheFolder: String?, configuration: Journal.Configuration)
        throws -> Journal
    {
        let path = FileSystem.resolved(folder)
        let journal = try Journal(
            path: indexPath(of: folder, in: cacheFolder), opening: .creatingIfNeeded, configuration: configuration)
        if try journal.following.folders().isEmpty {
            try journal.following.dedicate(to: path, named: FileSystem.name(of: path))
        }
        return journal
    }

    package static func indexPath(of folder: String, in cacheFolder: String?) throws -> String {
        guard let cacheFolder else { throw FolderError.noCacheFolder }
        let path = FileSystem.resolved(folder)
        let name = FileSystem.name(of: path).filter { $0 != "/" }.unicodeScalars.prefix(40)
        return "\(cacheFolder)/folders/\(String(name))-\(EntryUUID.derived(from: [path]).prefix(8)).db"
    }
}
