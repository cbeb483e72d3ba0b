import Foundation
import Support
import Testing

struct CompletionTests {
    private static let awkwardTag: String = "a$(touch ran)`touch ran`;b"
    private let daybook: Binary

    init() throws {
        daybook = try Binary()
        try daybook.run("add", "x", "--tag", "night walk", "--tag", "sea", "--tag", Self.awkwardTag)
        try daybook.run("add", "y", "--tag", "other", "--journal", "o j.db")
        try daybook.shell(#"ln -s "$0" daybook; for s in bash zsh fish; do daybook completions $s > script.$s; done"#)
    }

    /// Each line, the end of it that readline would replace, and the replies.
    @Test(arguments: [
        ("rei", "rei", ["reindex"]), ("--json rei", "rei", ["reindex"]), ("ferry rei", "rei", []),
        ("list --so", "--so", ["--sort"]), ("add --so", "--so", []), ("add -- --ti", "--ti", []),
        ("list --sort o", "o", ["oldest"]), ("list --sort=o", "o", ["oldest"]), ("help imp", "imp", ["import"]),
        ("add --tag nig", "nig", [#"night\ walk"#]), ("edit 1 --untag 'nig", "nig", ["night walk"]),
        ("fog -tag:s", "s", ["sea"]), ("tag:nig", "nig", [#"\"night\ walk\""#]),
        (#"--journal ~/o\ j.db tag:"#, "", ["other"]), ("--journal \"$(touch ran)\" tag:", "", []),
    ])
    func bashCompletes(line: String, word: String, replies: [String]) throws {
        #expect(try bash(line, word) == replies)
        #expect(!FileManager.default.fileExists(atPath: daybook.scratch.path("ran")))
    }

    @Test(arguments: ["", "'", "\""])
    func bashQuotesATagAsPlainText(quote: String) throws {
        let reply = try #require(try bash("add --tag \(quote)a", "a").first)
        #expect(try daybook.run("bash", ["-c", "printf %s " + quote + reply + quote]).output == Self.awkwardTag)
    }

    @Test(arguments: [
        ("reind", ["reindex"]), ("list --sort o", ["oldest"]), ("add --tag nig", ["night walk"]),
        ("add --tag a", [awkwardTag]), ("tag:nig", ["tag:\"night walk\""]), ("--journal 'o j.db' tag:", ["tag:other"]),
    ])
    func fishCompletes(line: String, replies: [String]) throws {
        // Without this folder fish would start indexing manual pages.
        try daybook.scratch.write(".local/share/fish/generated_completions/none", "")
        let result = try daybook.run("fish", ["-c", "source script.fish; complete -C $argv[1]", "./daybook " + line])
        #expect(result.lines.map { String($0.prefix { $0 != "\t" }) } == replies)
    }

    /// Zsh completes only inside its line editor.
    @Test func zshCompletesOnATerminal() throws {
        let script = #"""
            zmodload zsh/zpty
            zpty shell zsh -f
            zpty -w shell 'autoload compinit; compinit -uD; source ./script.zsh'
            zpty -w shell $'./daybook reind\t > indexed'
            zpty -w shell $'./daybook --count tag:nig\t tag:a\t > counted; exit'
            zpty -r shell >/dev/null
            cat indexed counted
            """#
        #expect(try daybook.run("timeout", ["60", "zsh", "-fc", script]).lines == ["Indexed 1 entry.", "1"])
        #expect(!FileManager.default.fileExists(atPath: daybook.scratch.path("ran")))
    }

    @Test func anotherShellIsRefused() throws {
        let refusal = try daybook.run("completions", "csh")
        #expect(refusal.status == 2 && refusal.errors.contains("bash, zsh, fish"))
    }

    private func bash(_ line: String, _ word: String) throws -> [String] {
        let script = #"""
            . ./script.bash; COMP_LINE=$1 COMP_POINT=${#1}; _daybook daybook "$2"; printf '%s\n' "${COMPREPLY[@]}"
            """#
        return try daybook.run("bash", ["-c", script, "bash", "./daybook " + line, word]).lines
    }
}
