import DaybookEncryption
import DaybookSQLite
import DaybookSystem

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

/// The key of a journal: how long the keyring holds it, and changing it.
package struct JournalKeys {
    let journal: Journal

    package var isEncrypted: Bool { journal.vfs.key != nil }

    /// Nil for a plain journal.
    package var key: JournalKey? { journal.vfs.key }

    package func timeout() throws -> Int {
        try journal.reading { try journal.settingsTable.value(of: KeyTimeout.setting) }.flatMap(KeyTimeout.minutes)
            ?? KeyTimeout.usual
    }

    /// The key that the keyring holds now starts on the new time.
    package func setTimeout(minutes: Int) throws {
        try journal.write { try journal.settingsTable.set(KeyTimeout.setting, to: String(minutes)) }
        try keep()
    }

    /// Starts the key's time in the keyring anew.
    package func keep() throws {
        guard let key = journal.vfs.key else { return }
        if try !Keyring.keep(key, seconds: timeout() * 60) { Keyring.forget(key.salt) }
    }

    /// The timeout lies in the journal, so a key can go into the keyring only once that is open.
    func rememberAfterOpening() {
        guard journal.vfs.isKeyToBeKept else { return }
        try? keep()
        // Unlocking is slow anyway, which a search with the key at hand must not be.
        Self.removeUnfinishedConversions(ofFileAt: journal.path)
        try? journal.files.removeLeftovers()
    }
}
