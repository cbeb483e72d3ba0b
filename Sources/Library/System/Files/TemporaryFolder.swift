/// A private folder that goes with this object, and also when Ctrl-C or a closed terminal ends the process.
package final class TemporaryFolder: Sendable {
    package let path: String
    private let slot: Int32

    package init(prefix: String) throws {
        let created = try SystemError.attempt(.createFolderIn, FileSystem.folder(of: prefix)) {
            try Platform.createTemporaryFolder(prefix: prefix)
        }
        path = created.path
        slot = created.slot
    }

    deinit {
        remove()
        Platform.forgetFolder(slot: slot)
    }

    /// Calling it in a `defer` also keeps the object alive until then.
    package func remove() {
        try? FileSystem.remove(path)
    }
}
