import DaybookEncryption
import DaybookSQLite

/// How long the keyring holds a journal's key after its passphrase is given, in minutes.
package enum KeyTimeout {
    package static let usual: Int = 15
    /// From never keeping it, to a week.
    package static let allowed: ClosedRange<Int> = 0...10_080

    fileprivate static let setting: String = "key_timeout"

    package static func minutes(from text: String) -> Int? {
        Int(text).flatMap { allowed.contains($0) ? $0 : nil }
    }
}

extension Journal {
    package var isEncrypted: Bool { vfs.key != nil }

    package func keyTimeout() throws -> Int {
        try reading { try settingsTable.value(of: KeyTimeout.setting) }.flatMap(KeyTimeout.minutes) ?? KeyTimeout.usual
    }

    /// The key that the keyring holds now starts on the new time.
    package func setKeyTimeout(minutes: Int) throws {
        try write { try settingsTable.set(KeyTimeout.setting, to: String(minutes)) }
        try keepKey()
    }

    /// Starts the key's time in the keyring anew.
    package func keepKey() throws {
        guard let key = vfs.key else { return }
        if try !Keyring.keep(key, seconds: keyTimeout() * 60) { Keyring.forget(key.salt) }
    }

    /// The timeout lies in the journal, so a key can go into the keyring only once that is open.
    func rememberKey(of vfs: JournalVFS) {
        guard vfs.isKeyToBeKept else { return }
        try? keepKey()
        // Unlocking is slow anyway, which a search with the key at hand must not be.
        removeUnfinishedConversions()
    }
}
