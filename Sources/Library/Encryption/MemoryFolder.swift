import CDaybookCrypto
import DaybookSystem

/// Folders whose files lie in memory, for words that must not reach a disk.
package enum MemoryFolder {
    /// A new private folder whose name starts with `prefix`. The caller removes it.
    package static func createUnique(prefix: String, environment: [String: String]) throws -> String {
        for parent in parents(environment: environment) {
            if let folder = try? FileSystem.createUniqueFolder(prefix: parent + "/" + prefix) { return folder }
        }
        throw EncryptionError.noFolderInMemory
    }

    /// Whether `path` is such a folder, and this user's alone. /dev/shm is shared, so anyone could have taken the name.
    package static func isOwn(_ path: String) -> Bool {
        folder_is_private(path) && folder_is_in_memory(path)
    }

    private static func parents(environment: [String: String]) -> [String] {
        [environment["XDG_RUNTIME_DIR"], "/dev/shm"].compactMap { $0 }
            .filter { $0.hasPrefix("/") && folder_is_in_memory($0) }
    }
}
