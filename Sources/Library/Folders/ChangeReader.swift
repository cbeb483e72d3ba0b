import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem

/// Compares a walk with what the journal knows of the folder, and reads the files that differ. No lock is held.
struct ChangeReader {
    let folder: FollowedFolder
    let walk: FolderWalk
    let options: ImportOptions
    var report: FolderReport?

    /// The system dates changes by a clock that moves in steps, so a second change within one leaves no trace.
    private static let fineStep: Int = 12_000_000
    /// The step on file systems that keep only whole seconds, or even ones.
    private static let coarseStep: Int = 2_000_000_000
    /// A file with this stamp is read again the next time.
    private static let unsure: Int = 0

    /// Nil if the only news is that a disk is away.
    func changes(
        since known: [KnownFile], places: [KnownPlace], notices: inout [FolderNotice], progress: (Double) -> Void
    )
        throws -> FolderChanges?
    {
        var unseen = Dictionary(known.map { (FilePath($0.path), $0) }) { first, _ in first }
        var changed: [(file: FolderWalk.FoundFile, isNews: Bool)] = []
        for file in walk.files.sorted(by: { $0.path.utf8.lexicographicallyPrecedes($1.path.utf8) }) {
            let before = unseen.removeValue(forKey: FilePath(fullPath(file.path)))
            // Another note may have settled what was in doubt about a broken one, such as the order of its date.
            if before?.stamp != file.stamp || before?.isBroken == true {
                changed.append((file, before?.stamp != file.stamp))
            }
        }
        var absence = Absence(root: folder.path, known: places)
        let (gone, away) = missing(unseen.values.map(\.path), absence: &absence)
        notices += away.map { .away(path: $0) }
        guard away.isEmpty || !gone.isEmpty || changed.contains(where: \.isNews) else { return nil }

        outwaitClockStep(of: changed.map(\.file))
        let reader = noteFiles()
        var changes = FolderChanges(folder: folder, stamp: away.isEmpty ? walk.stamp : Self.unsure, gonePaths: gone)
        changes.places = absence.changedPlaces(around: changed.map { fullPath($0.file.path) })
        for (done, (file, isNews)) in changed.enumerated() {
            var found: [FolderNotice] = []
            let stamp = isTooYoungToTrust(file) ? Self.unsure : file.stamp
            if stamp == Self.unsure { changes.stamp = Self.unsure }
            let read = try read(file.path, with: reader, notices: &found)
            let state = KnownFile(
                path: fullPath(file.path), stamp: read?.isDateInDoubt == true ? Self.unsure : stamp,
                isBroken: read == nil)
            let inode = Int(truncatingIfNeeded: file.status?.inode ?? 0)
            changes.files.append(ChangedFile(state: state, inode: inode, notes: read?.notes ?? []))
            if isNews { notices += found }
            if done % 256 == 255 { progress(Double(done) / Double(changed.count)) }
        }
        if let report {
            for path in walk.otherPaths.sorted() {
                if let file = try? reader.read(path) { report.add(file, at: fullPath(path)) }
            }
            report.finish(with: reader, of: folder)
        }
        return changes
    }

    /// Sorts the files that the walk did not find into those that were deleted, and the folders that are away.
    func missing(_ paths: [String], absence: inout Absence) -> (gone: [String], away: [String]) {
        // An editor may be about to fill a single file again.
        guard walk.isFolder else { return ([], paths.isEmpty ? [] : [folder.path]) }
        let closed = walk.closedPaths.map { fullPath($0) + "/" }
        var gone: [String] = []
        var away: Set<String> = []
        for path in paths where !closed.contains(where: { path.utf8.starts(with: $0.utf8) }) {
            if let place = absence.awayFolder(around: path) { away.insert(place) } else { gone.append(path) }
        }
        return (gone.sorted(), away.sorted())
    }

    /// Why each of these files cannot be read.
    func faults(of broken: [KnownFile]) throws -> [FolderNotice] {
        let paths = Set(broken.map(\.path))
        let reader = noteFiles()
        var notices: [FolderNotice] = []
        for path in walk.files.map(\.path).sorted() where paths.contains(fullPath(path)) {
            _ = try read(path, with: reader, notices: &notices)
        }
        return notices
    }

    private func noteFiles() -> NoteFiles {
        let paths = walk.isFolder ? walk.files.map(\.path) : [FileSystem.name(of: folder.path)]
        return NoteFiles(
            root: folder.path, isFolder: walk.isFolder, paths: paths, options: options.following(folder.options))
    }

    /// Nil for a broken file. One whose date is in doubt must be read again when another note may have settled that.
    private func read(_ path: String, with reader: NoteFiles, notices: inout [FolderNotice]) throws -> (
        notes: [FollowedNote], isDateInDoubt: Bool
    )? {
        do {
            let file = try reader.read(path)
            try file.records.forEach { try $0.record.entry.validate() }
            if file.remarks.contains(where: \.isAboutBrokenFrontMatter) {
                notices.append(.brokenFrontMatter(path: fullPath(path)))
            }
            report?.add(file, at: fullPath(path))
            let aligner = LineAligner(fileText: file.text)
            let notes = file.records.map { found in
                var record = found.record
                record.entry.tags += folder.options.tags
                return FollowedNote(record: record, lines: aligner.map(of: record.entry, firstLine: found.firstLine))
            }
            return (notes, file.remarks.contains(where: \.isAboutDoubtfulDate))
        } catch {
            // That is no fault of the note, and would mark every one as broken.
            if case SystemError.missingLibrary = (error as? LocatedError)?.underlying ?? error { throw error }
            notices.append(.unreadable(path: fullPath(path), Failure(error)))
            return nil
        }
    }

    func fullPath(_ path: String) -> String {
        walk.isFolder ? folder.path + "/" + path : folder.path
    }

    /// Once the clock has moved on, any further change gives the file another stamp.
    private func outwaitClockStep(of files: [FolderWalk.FoundFile]) {
        let ages = files.compactMap(age)
        guard ages.contains(where: (0..<Self.fineStep).contains) else { return }
        RunningProcess.sleep(milliseconds: Self.fineStep / 1_000_000)
    }

    private func isTooYoungToTrust(_ file: FolderWalk.FoundFile) -> Bool {
        guard let status = file.status, status.changedNanoseconds % 1_000_000_000 == 0 else { return false }
        return age(of: file).map((0..<Self.coarseStep).contains) ?? false
    }

    /// In nanoseconds.
    private func age(of file: FolderWalk.FoundFile) -> Int? {
        file.status.map { SystemTime.nanoseconds &- $0.changedNanoseconds }
    }
}

/// Compares by bytes, as the file system does. Two strings are equal when they differ only in how accents are composed.
private struct FilePath: Hashable {
    private let bytes: [UInt8]

    init(_ path: String) {
        bytes = Array(path.utf8)
    }
}

extension ImportRemark {
    fileprivate var isAboutDoubtfulDate: Bool {
        if case .tally(.dateOrderInDoubt, _, _) = self { true } else { false }
    }

    fileprivate var isAboutBrokenFrontMatter: Bool {
        if case .tally(.brokenFrontMatter, _, _) = self { true } else { false }
    }
}

extension ImportOptions {
    /// With what was said of a followed folder.
    func following(_ folder: FolderOptions) -> ImportOptions {
        var options = self
        options.encoding = folder.encoding
        options.dateOrder = folder.dateOrder
        options.format = folder.format.flatMap(ImportFormat.init)
        options.zone = folder.timeZone.flatMap(Zone.init(name:)) ?? zone
        return options
    }
}
