import DaybookFormats
import DaybookStore
import DaybookSystem
import DaybookText

/// Which followed folder reads which files, when some lie inside others. No file is read for two.
struct FolderLayout {
    /// Those that are walked. Any other is read as a part of the one around it, and only gives that part a name.
    let roots: [FollowedFolder]

    init(_ folders: [FollowedFolder]) {
        roots = folders.filter { folder in
            !folders.contains { $0.path != folder.path && FolderWalk.walk(of: $0.path, reaches: folder.path) }
                || Self.standsAlone(folder)
        }
    }

    /// The innermost root that holds the path.
    func root(of path: String) -> FollowedFolder? {
        roots.last { $0.holds(path) }
    }

    /// Whether it only names a part of another folder, and that part has been moved or deleted.
    func isMissingPart(_ folder: FollowedFolder) -> Bool {
        !roots.contains(folder) && !FileSystem.mayExist(folder.path)
    }

    func paths(ofRootsBeside root: FollowedFolder) -> [String] {
        roots.map(\.path).filter { $0 != root.path }
    }

    /// A vault inside another folder keeps its own settings and options. So does one that was read alone, and is now away.
    private static func standsAlone(_ folder: FollowedFolder) -> Bool {
        guard let status = FileSystem.status(of: folder.path) else { return folder.stamp != nil }
        guard folder.options == FolderOptions() else { return true }
        guard status.isFolder else { return !FileSystem.name(of: folder.path).withBytes(NoteFiles.mayBeNote) }
        return NoteFiles.settingsPaths.contains { FileSystem.status(of: folder.path + "/" + $0) != nil }
    }
}
