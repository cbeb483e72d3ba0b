import DaybookFolders
import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTransfer
import Foundation
import Support

/// A folder of notes, and a journal beside it.
final class Vault {
    let test: TestJournal
    let root: String

    init(_ files: [String: String] = [:], following: Bool = true) throws {
        test = try TestJournal(entries: [])
        root = FileSystem.resolved(test.scratch.path("vault"))
        try FileSystem.createFolder(root)
        for (path, text) in files { try write(path, text) }
        if following { _ = try follower.follow(root) }
    }

    var journal: Journal { test.journal }
    var follower: FolderFollower { FolderFollower(journal: journal, environment: [:]) }

    func path(_ name: String) -> String { root + "/" + name }

    func write(_ name: String, _ text: String) throws {
        try FileSystem.createFolder(FileSystem.folder(of: path(name)))
        try Data(text.utf8).write(to: URL(fileURLWithPath: path(name)))
    }

    func move(_ name: String, to other: String) throws {
        try FileSystem.createFolder(FileSystem.folder(of: path(other)))
        try FileSystem.move(path(name), to: path(other))
    }

    func remove(_ name: String) throws { try FileSystem.remove(path(name)) }

    /// As a search does it: after catching up.
    func find(_ query: String) throws -> [Int] {
        _ = follower.catchUp()
        return try test.ids(query)
    }

    @discardableResult
    func load(_ path: String) throws -> ImportReport {
        let options = ImportOptions(zone: .utc, environment: [:], thisYear: 2024)
        return try ImportJob(paths: [path], options: options).run(into: journal, isDryRun: false)
    }

    func entries() throws -> [Entry] {
        _ = follower.catchUp()
        return try journal.ids(newestFirst: false).map(journal.entry)
    }
}
