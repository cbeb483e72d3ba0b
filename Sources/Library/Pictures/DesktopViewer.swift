import DaybookAttachments
import DaybookEncryption
import DaybookModel
import DaybookStore
import DaybookSystem

/// Opens a copy of an attached file in the program that the desktop has for it.
package enum DesktopViewer {
    /// Nothing tells when a viewer is done, so the copy goes after some seconds. An encrypted journal's lies in memory.
    private static let lifetimes: (plain: Int, encrypted: Int) = (600, 60)
    private static let script: String =
        #"view() { (trap '' HUP INT; sleep "$1"; rm -rf -- "$2") </dev/null >/dev/null 2>&1 & xdg-open "$3"; }; view"#

    package static func open(_ file: AttachedFile, in journal: Journal, environment: [String: String]) throws {
        guard Shell.firstInstalled(of: ["xdg-open"], environment: environment) != nil else {
            throw FileError.needsProgram("xdg-open", package: "xdg-utils")
        }
        let isEncrypted = journal.keys.isEncrypted
        let prefix = "daybook-file-"
        let unfinished =
            try isEncrypted
            ? MemoryFolder.temporary(prefix: prefix, environment: environment)
            : TemporaryFolder(prefix: UserFolders(environment: environment).temporary + "/" + prefix)
        defer { unfinished.remove() }
        let chunks = try journal.files.open(file)
        let copy = try File(creating: unfinished.path + "/" + file.safeName)
        try forEachChunk(of: chunks, copy.write)
        let folder = FileSystem.resolved(unfinished.path) + "-open"
        try FileSystem.move(unfinished.path, to: folder, isDurable: false)
        let seconds = isEncrypted ? lifetimes.encrypted : lifetimes.plain
        let arguments = [String(seconds), folder, folder + "/" + file.safeName]
        guard try ChildProcess(script, arguments: arguments, environment: environment).finish() == 0 else {
            try FileSystem.remove(folder)
            throw FileError.viewerFailed(name: file.name)
        }
    }
}
