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
            !folders.contains { $0.path != folder.path && Self.walk(of: $0, reaches: folder.path) }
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

    /// A walk passes over all that is hidden, and some other folders.
    static func walk(of folder: FollowedFolder, reaches path: String) -> Bool {
        let names = path.utf8.dropFirst(folder.path.utf8.count).split(separator: UInt8(ascii: "/"))
        return folder.holds(path)
            && !names.contains { $0.first == UInt8(ascii: ".") || FolderWalk.isSkipped(folderAt: String(utf8: $0)) }
    }

    /// A vault inside another folder keeps its own settings. So does one that was read alone, and is now away.
    private static func standsAlone(_ folder: FollowedFolder) -> Bool {
        guard let status = FileSystem.status(of: folder.path) else { return folder.stamp != nil }
        guard status.isFolder else { return !FileSystem.name(of: folder.path).withBytes(NoteFiles.mayBeNote) }
        return NoteFiles.settingsPaths.contains { FileSystem.status(of: folder.path + "/" + $0) != nil }
    }
}
