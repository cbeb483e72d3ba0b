import DaybookEncryption
import DaybookSQLite

/// How long the keyring holds a journal's key after its passphrase is given, in minutes.
package enum KeyTimeout {
    package static let usual: Int = 15
    /// From never keeping it, to a week.
    package static let allowed: ClosedRange<Int> = 0...10_080
}

extension Journal {
    package var isEncrypted: Bool { JournalVFS.isEncrypted(fileAt: path) }

    package func keyTimeout() throws -> Int {
        let stored = try database.integer("SELECT value FROM settings WHERE key = 'key_timeout'")
        return stored.flatMap { KeyTimeout.allowed.contains($0) ? $0 : nil } ?? KeyTimeout.usual
    }

    /// The timeout lies in the journal, so a key can go into the keyring only once that is open.
    func rememberKey(of vfs: JournalVFS) {
        guard vfs.isKeyToBeKept, let key = vfs.key else { return }
        Keyring.keep(key, seconds: ((try? keyTimeout()) ?? KeyTimeout.usual) * 60)
    }
}
