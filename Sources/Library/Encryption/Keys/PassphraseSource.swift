/// Where passphrases come from. It is asked again after each wrong one, until it has no more.
package struct PassphraseSource: Sendable {
    package typealias Next = @Sendable (_ wanted: EncryptionError.Sealed, _ failures: Int) throws -> String?

    package static let none: PassphraseSource = PassphraseSource { _, _ in nil }

    private let next: Next

    package init(next: @escaping Next) {
        self.next = next
    }

    /// One try.
    package static func once(_ passphrase: @escaping @Sendable () throws -> String) -> PassphraseSource {
        PassphraseSource { _, failures in failures == 0 ? try passphrase() : nil }
    }

    /// What `open` makes of the first passphrase for which it does not return nil.
    func firstAccepted<Opened>(for wanted: EncryptionError.Sealed, by open: (String) throws -> Opened?) throws -> Opened
    {
        var failures = 0
        while let passphrase = try next(wanted, failures) {
            if let opened = try open(passphrase) { return opened }
            failures += 1
        }
        throw failures == 0 ? EncryptionError.locked(wanted) : .wrongPassphrase(wanted)
    }
}
