import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem

/// What catching up did.
package struct CatchUp: Equatable, Sendable {
    package var tally: NoteTally = NoteTally()
    /// A note's fault is told once for each change of its file, and a folder's every time.
    package var notices: [FolderNotice] = []

    /// The folders and files that could not be looked at, so that their notes may have changed unseen.
    var unseenPaths: [String] = []

    package init() {}

    /// Whether searches may now give other results.
    package var didChange: Bool { tally != NoteTally() }
}

/// Keeps a journal in step with the folders that it follows. It only reads them.
package struct FolderFollower {
    let journal: Journal
    let options: ImportOptions
    /// Set while a folder is being added.
    var report: FolderReport?

    /// Other programs may be catching up at the same moment.
    private static let mostAttempts: Int = 3

    package init(journal: Journal, environment: [String: String]) {
        self.journal = journal
        options = ImportOptions(zone: journal.clock.zone, environment: environment, thisYear: journal.clock.today.year)
    }

    /// Takes in edits, new notes, moves and deletions. If there are none it costs one `stat` for each note, reads no
    /// file and writes nothing. Whatever goes wrong is a notice, so that the search can go on.
    package func catchUp(waitingUpTo milliseconds: Int = 2000, progress: (Double) -> Void = { _ in }) -> CatchUp {
        var outcome = CatchUp()
        do {
            try catchUp(into: &outcome, waitingUpTo: milliseconds, progress: progress)
        } catch {
            outcome.notices.append(.behind(Failure(error)))
        }
        return outcome
    }

    /// The entries of the notes that `outcome` could not bring up to date, so that the journal may have an old text or
    /// old tags of them. Ids, ascending.
    package func staleIDs(after outcome: CatchUp) throws -> [Int] {
        var paths = outcome.unseenPaths
        for notice in outcome.notices {
            if case .away(let path) = notice { paths.append(path) }
            if case .behind = notice { paths += try journal.following.folders().map(\.path) }
        }
        return try journal.following.ids(unreadableOrBelow: paths)
    }

    func catchUp(into outcome: inout CatchUp, waitingUpTo milliseconds: Int, progress: (Double) -> Void) throws {
        for _ in 0..<Self.mostAttempts {
            outcome = CatchUp()
            let folders = try journal.following.folders()
            let layout = FolderLayout(folders)
            outcome.notices = folders.filter(layout.isMissingPart).map { .away(path: $0.path) }
            let changes = try layout.roots.compactMap {
                try self.changes(in: $0, layout: layout, outcome: &outcome, progress: progress)
            }
            guard !changes.isEmpty else { return }
            let missing = layout.roots.filter { !FileSystem.mayExist($0.path) }
            let moves = try journal.following.moves(of: missing, among: changes)
            if !moves.isEmpty {
                try journal.waitingForLock(upTo: milliseconds) { try journal.following.apply(moves) }
                continue
            }
            if let tally = try journal.waitingForLock(upTo: milliseconds, { try journal.following.apply(changes) }) {
                outcome.tally = tally
                if tally.trashed > 0 { try journal.following.forgetDeletedNotesIfOnlyAnIndex() }
                return
            }
        }
        throw FolderError.keepsChanging
    }

    /// Nil if nothing has changed, or the folder is away.
    private func changes(
        in folder: FollowedFolder, layout: FolderLayout, outcome: inout CatchUp, progress: (Double) -> Void
    )
        throws -> FolderChanges?
    {
        guard let glance = walk(folder, layout: layout, listsFiles: false, notices: &outcome.notices) else {
            outcome.unseenPaths.append(folder.path)
            return nil
        }
        outcome.notices += glance.failures.map { .unreadable(path: folder.path, Failure($0)) }
        outcome.unseenPaths += glance.closedPaths.map { folder.path + "/" + $0 }
        guard glance.stamp != folder.stamp else { return nil }

        guard let walk = walk(folder, layout: layout, listsFiles: true, notices: &outcome.notices) else {
            outcome.unseenPaths.append(folder.path)
            return nil
        }
        return try ChangeReader(folder: folder, walk: walk, options: options, report: report).changes(
            since: knownFiles(of: folder, layout: layout), places: journal.following.knownPlaces(in: folder),
            notices: &outcome.notices, progress: progress)
    }

    func walk(_ folder: FollowedFolder, layout: FolderLayout, listsFiles: Bool, notices: inout [FolderNotice])
        -> FolderWalk?
    {
        do {
            let others = layout.paths(ofRootsBeside: folder)
            return try listsFiles
                ? FolderWalk(root: folder.path, otherRoots: others, for: .listing)
                : FolderWalk.glance(root: folder.path, otherRoots: others)
        } catch FolderError.missing {
            notices.append(.away(path: folder.path))
        } catch {
            notices.append(.unreadable(path: folder.path, Failure(error)))
        }
        return nil
    }

    func knownFiles(of folder: FollowedFolder, layout: FolderLayout) throws -> [KnownFile] {
        let files = try journal.following.knownFiles(in: folder)
        return layout.roots.count == 1 ? files : files.filter { layout.root(of: $0.path)?.path == folder.path }
    }
}
