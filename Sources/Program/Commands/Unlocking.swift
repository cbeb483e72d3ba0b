import DaybookEncryption
import DaybookMessages
import DaybookSystem
import DaybookTerminal

/// How far a command may go for a key that is not in the keyring.
enum Asking {
    /// For tab completion, and for a server, whose terminal belongs to its client.
    case commandOnly
    case terminal
}

// Where the command line gets keys and passphrases. None of it runs until a file proves to be encrypted.
extension Context {
    private static let passphraseVariable: String = "DAYBOOK_PASSPHRASE_COMMAND"
    private static let newPassphraseVariable: String = "DAYBOOK_NEW_PASSPHRASE_COMMAND"
    private static let mostPrompts: Int = 3
    /// So that a command that opens a journal twice asks once, even where there is no keyring.
    private static let keysOfThisRun: KeySource.Memory = KeySource.Memory()
    private static let hasStoppedAsking: Lock<Bool> = Lock(false)
    private static let hasAsked: Lock<Bool> = Lock(false)

    var hasAskedForPassphrase: Bool { Self.hasAsked.update { $0 } }

    /// Call it before the screen takes over the terminal. If another process then gives the journal a new key, only the
    /// keyring is tried.
    func stopAskingForPassphrases() {
        Self.hasStoppedAsking.update { $0 = true }
    }

    /// For the user's own journal: the keyring, then the passphrase command, or else a prompt.
    func keys(_ asking: Asking = .terminal) -> KeySource {
        let command = variable(Self.passphraseVariable)
        let mayAsk = asking == .terminal
        let passphrases = passphrases(command: command, mayAsk: mayAsk, thenPrompts: mayAsk && command == nil)
        return KeySource(
            passphrases: passphrases, usesKeyring: true, memory: mayAsk ? Self.keysOfThisRun : nil,
            beforeUnlocking: { PassphraseInput.shieldProcess() })
    }

    /// For showing the recovery key, which whoever finds the journal unlocked must not get.
    var keysFromPassphraseOnly: KeySource {
        let command = variable(Self.passphraseVariable)
        return KeySource(
            passphrases: passphrases(command: command, thenPrompts: command == nil),
            beforeUnlocking: { PassphraseInput.shieldProcess() })
    }

    /// Spares this run from asking for a key that it has just made.
    func remember(_ key: JournalKey) { Self.keysOfThisRun.add(key) }

    /// For a journal that is merged from. It may well share the passphrase of the user's own.
    var importKeys: KeySource {
        let passphrases = passphrases(
            command: options.passphraseCommand ?? variable(Self.passphraseVariable),
            thenPrompts: options.passphraseCommand == nil)
        return KeySource(
            passphrases: passphrases, usesKeyring: true, purpose: .importing, memory: Self.keysOfThisRun,
            beforeUnlocking: { PassphraseInput.shieldProcess() })
    }

    /// For another program's encrypted file.
    var importPassphrases: PassphraseSource {
        passphrases(command: options.passphraseCommand, thenPrompts: options.passphraseCommand == nil)
    }

    /// A first passphrase may come from the command that will go on to give it.
    func newPassphrase(isFirst: Bool) throws -> String {
        PassphraseInput.shieldProcess()
        if let command = variable(Self.newPassphraseVariable) ?? (isFirst ? variable(Self.passphraseVariable) : nil) {
            return try PassphraseInput.printed(by: command, environment: environment, mayAsk: true, isNew: true)
        }
        guard let passphrase = try typedTwice(prompt: "New passphrase: ") else { throw EncryptionError.noNewPassphrase }
        return passphrase
    }

    /// Nil when there is no more to try. An encrypted journal may have another passphrase than its sync folder.
    func syncPassphrase(isNew: Bool, failures: Int) throws -> String? {
        PassphraseInput.shieldProcess()
        if let command = variable(Self.newPassphraseVariable) ?? variable(Self.passphraseVariable) {
            guard failures == 0 else { return nil }
            return try PassphraseInput.printed(by: command, environment: environment, mayAsk: true, isNew: isNew)
        }
        if isNew { return try typedTwice(prompt: "Choose a passphrase for the sync folder: ") }
        guard failures < Self.mostPrompts else { return nil }
        return try PassphraseInput.typed(
            prompt: failures == 0 ? "Passphrase of the sync folder: " : "That is not it. Passphrase: ")
    }

    /// Nil if there is no terminal.
    private func typedTwice(prompt: String) throws -> String? {
        guard let passphrase = try PassphraseInput.typed(prompt: prompt, isNew: true) else { return nil }
        guard !passphrase.isEmpty else { throw EncryptionError.emptyPassphrase }
        guard try PassphraseInput.typed(prompt: "The same again: ") == passphrase else {
            throw EncryptionError.passphrasesDiffer
        }
        return passphrase
    }

    private func passphrases(command: String?, mayAsk: Bool = true, thenPrompts: Bool) -> PassphraseSource {
        PassphraseSource { [environment] wanted, failures in
            guard !Self.hasStoppedAsking.update({ $0 }) else { return nil }
            Self.hasAsked.update { $0 = true }
            if let command, failures == 0 {
                return try PassphraseInput.printed(by: command, environment: environment, mayAsk: mayAsk)
            }
            let prompts = failures - (command == nil ? 0 : 1)
            guard thenPrompts, prompts < Self.mostPrompts else { return nil }
            let question = prompts == 0 ? "Passphrase for \(wanted.name): " : "That is not it. Passphrase: "
            return try PassphraseInput.typed(prompt: StyledText(question).plainText)
        }
    }
}
