import DaybookEncryption
import DaybookStore
import DaybookSystem
import Foundation
import Support
import Testing

/// Through the real program. Most use the recovery key, since a passphrase takes half a second each time.
final class CommandTests {
    private var daybook: Binary
    private let key: JournalKey

    init() throws {
        daybook = try Binary()
        key = try .random()
        try JournalVFS(key: key).createEmptyFile(at: daybook.journalPath)
        daybook.environment["DAYBOOK_PASSPHRASE_COMMAND"] = "echo " + key.recoveryKey
        daybook.environment["DAYBOOK"] = Binary.path
        try daybook.run("add", "The first qxheron.")
    }

    deinit {
        for salt in [key.salt, Salt(ofFileAt: daybook.journalPath)].compactMap({ $0 }) { Keyring.forget(salt) }
    }

    /// With no terminal to ask on, even when the tests are run from one.
    private func detached(_ arguments: String..., command: String = "", input: String? = nil) throws -> Binary.Result {
        Salt(ofFileAt: daybook.journalPath).map { _ = Keyring.forget($0) }
        return try daybook.run(
            "setsid", ["--wait", Binary.path] + arguments, input: input.map { Array($0.utf8) },
            environment: ["DAYBOOK_PASSPHRASE_COMMAND": command])
    }

    private func onTerminal(_ line: String, typing keys: String, environment: [String: String] = [:]) throws
        -> Binary.Result
    {
        try daybook.run(
            "script", ["-qec", "$DAYBOOK " + line, "/dev/null"], input: Array(keys.utf8), environment: environment)
    }

    /// The script finds the draft in `$file`.
    private func editor(_ script: String) throws -> [String: String] {
        ["EDITOR": "sh " + (try daybook.scratch.write("editor", "for file; do :; done\n" + script))]
    }

    private var filesWithWords: [String] {
        ["qxheron", "qxotter"].flatMap(daybook.scratch.names(holding:)).filter { $0 != "editor" }
    }

    private func json(_ result: Binary.Result) throws -> [String: Any] {
        try #require(JSONSerialization.jsonObject(with: Data(result.output.utf8)) as? [String: Any])
    }

    @Test func offOnAndANewPassphrase() throws {
        #expect(try json(daybook.run("encryption", "off", "--json"))["encrypted"] as? Bool == false)
        #expect(filesWithWords == ["journal.db"])
        let on = try detached("encryption", "on", "--json", command: "printf 'north pier\\r\\nnotes'")
        let recovery = try #require(json(on)["recovery_key"] as? String)
        #expect(on.errors.contains("can be guessed") && filesWithWords == [])
        #expect(try detached("qxheron", "--count", command: "echo north pier").output == "1\n")
        #expect(try detached("encryption", "on").errors.contains("encrypted already"))

        daybook.environment["DAYBOOK_NEW_PASSPHRASE_COMMAND"] = "echo a heron on the south pier"
        let changed = try detached("encryption", "passphrase", "--json", command: "echo " + recovery)
        let newRecovery = try #require(json(changed)["recovery_key"] as? String)
        #expect(try detached("qxheron", command: "echo " + recovery).errors.contains("passphrase does not open"))
        #expect(try detached("qxheron", "--count", command: "echo " + newRecovery).output == "1\n")
    }

    @Test(arguments: [("", "no passphrase was given"), ("exit 3", "status 3"), ("true", "is empty"), ("yes", "longer")])
    func refusalNamesItsCauseAndChangesNothing(command: String, cause: String) throws {
        let before = daybook.scratch.bytes("journal.db")
        let result = try detached("add", "A qxotter.", command: command)
        #expect(result.status == 2 && result.errors.contains(cause))
        #expect(daybook.scratch.bytes("journal.db") == before)
    }

    @Test func stateAndLockNeverAsk() throws {
        #expect(try json(daybook.run("encryption", "--json"))["locked"] as? Bool == !KeyTests.hasKeyring)
        let locked = try daybook.run("encryption", "lock", environment: ["DAYBOOK_PASSPHRASE_COMMAND": "exit 3"])
        #expect(locked.status == 0 && locked.output.contains("encrypted and locked"))
    }

    @Test func promptTakesTheKeyAndNewPassphrasesMustAgree() throws {
        Keyring.forget(key.salt)
        let result = try onTerminal(
            "encryption passphrase", typing: key.recoveryKey + "\none\ntwo\n",
            environment: ["DAYBOOK_PASSPHRASE_COMMAND": ""])
        #expect(result.status == 2 && result.output.contains("The two passphrases differ"))
        #expect(Salt(ofFileAt: daybook.journalPath) == key.salt)
    }

    @Test func passphraseCommandCannotEatAPipedEntry() throws {
        let result = try detached("add", command: "cat >/dev/null; echo " + key.recoveryKey, input: "A qxotter.")
        #expect(result.output.contains("A qxotter."))
    }

    @Test func editorWorksInMemoryAndAKeptDraftIsSealed() throws {
        let script = #"stat -f -c %T "$file"; echo "$file"; echo qxotter | tee -a "$file" > "$file.swp"; exit 1"#
        let result = try daybook.run("edit", "1", environment: editor(script))
        let lines = result.output.split(separator: "\n").map(String.init)
        #expect(lines.first == "tmpfs" && FileSystem.status(of: FileSystem.folder(of: lines[1])) == nil)
        #expect(result.errors.contains("kept, encrypted") && filesWithWords == [])

        #expect(try onTerminal("edit 1", typing: "\n", environment: editor(#"test -f "$file.swp""#)).status == 0)
        #expect(try daybook.run("qxotter", "--count").output == "1\n")
        #expect(daybook.scratch.names.filter { $0.contains(".drafts/") } == [])
    }

    @Test(arguments: [false, true]) func draftLeftInMemoryByAKillIsSealedOrPurged(purging: Bool) throws {
        let script = #"echo qxotter >> "$file"; printf %s "$file"; kill -KILL $PROGRAM"#
        let file = try daybook.run(
            "sh", ["-c", "export PROGRAM=$$; exec $DAYBOOK edit 1"], environment: editor(script)
        ).output
        try #require(FileSystem.status(of: file) != nil)
        if purging {
            try daybook.run("delete", "1")
            try daybook.run("purge", "1", "--yes")
        } else {
            #expect(try daybook.run("edit", "1", environment: editor("true")).errors.contains(".sealed"))
        }
        #expect(FileSystem.status(of: file) == nil && filesWithWords == [])
    }

    @Test func textPipedToALockedJournalWaitsInMemory() throws {
        let result = try detached("add", input: "A qxotter.")
        #expect(result.status == 2 && result.errors.contains("lies in memory") && filesWithWords == [])
        #expect(try onTerminal("add", typing: "\n", environment: editor("true")).status == 0)
        #expect(try daybook.run("qxotter", "--count").output == "1\n")
    }

    @Test func journalsWithDifferentKeysMerge() throws {
        let other = try Vault()
        try other.journal().add(["A qxotter."])
        let command = "echo " + (try #require(other.key).recoveryKey)
        #expect(try daybook.run("import", other.path, "--passphrase-command", command).status == 0)
        #expect(try daybook.run("qxotter", "--count").output == "1\n" && filesWithWords == [])

        #expect(try detached("import", other.path, "--journal", "plain.db").errors.contains("--passphrase-command"))
        try daybook.run("import", daybook.journalPath, "--journal", "plain.db")
        #expect(try daybook.run("list", "--count", "--journal", "plain.db").output == "2\n")
    }

    @Test func encryptedJrnlFileIsImported() throws {
        for (number, file) in JrnlTests.files.enumerated() {
            let path = try daybook.scratch.write("jrnl-\(number).txt", file)
            #expect(try daybook.run("import", path, "--passphrase-command", "echo pâté").status == 0)
        }
        #expect(try daybook.run("title:möwe", "--count").output == "1\n")
    }
}
