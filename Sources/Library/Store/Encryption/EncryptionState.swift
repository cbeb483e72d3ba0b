import DaybookEncryption

/// What can be told of a journal without its passphrase.
package enum EncryptionState: Equatable, Sendable {
    case plain
    case locked
    /// The keyring holds the key.
    case unlocked(secondsLeft: Int)

    package init(ofFileAt path: String) {
        guard let salt = Salt(ofFileAt: path) else {
            self = .plain
            return
        }
        self = Keyring.secondsLeft(for: salt).map(EncryptionState.unlocked) ?? .locked
    }
}
