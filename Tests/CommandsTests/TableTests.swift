import Foundation
import Support
import Testing

@testable import DaybookCommands

/// The table of commands is consistent, and all that is made from it is complete.
struct TableTests {
    @Test func namesDoNotClash() {
        #expect(Set(Command.all.map(\.name)).count == Command.all.count)
        for command in Command.all {
            let spellings = (command.flags + Flag.everywhere).flatMap(\.spellings)
            #expect(Set(spellings).count == spellings.count, "\(command.name)")
        }
    }

    /// The parser meets a flag before it knows the command.
    @Test func flagTakesAValueUnderEveryCommandOrNone() {
        for flag in Command.all.flatMap(\.flags) {
            for spelling in flag.spellings {
                #expect(CompletionTable.valueFlags.contains(spelling) == (flag.valueName != nil), "\(spelling)")
            }
        }
    }

    @Test func everyExampleParsesAsItsCommand() throws {
        let daybook = try Binary()
        for command in Command.all {
            #expect(!command.examples.isEmpty, "\(command.name)")
            for example in command.examples {
                let beforeRedirection = example.prefix { !"<>|".contains($0) }
                let arguments = try daybook.shell("printf '%s\\n' \(beforeRedirection)").lines
                #expect(try Invocation(parsing: arguments).command.name == command.name, "\(example)")
            }
        }
    }

    @Test(arguments: ["help", "manual", "completions bash", "completions zsh", "completions fish"])
    func everyCommandAppears(in line: String) throws {
        let words = Set(try Binary().shell("daybook " + line).output.split { !$0.isLetter }.map(String.init))
        #expect(Command.all.map(\.name).filter { !words.contains($0) } == [])
    }

    @Test(arguments: ["manual", "completions bash", "completions zsh", "completions fish"])
    func everyFlagAppears(in line: String) throws {
        let text = try Binary().shell("daybook " + line).output.replacingOccurrences(of: "\\-", with: "-")
        for flag in Flag.everywhere + Command.all.flatMap(\.flags) {
            #expect(text.contains("--" + flag.long) || text.contains("-l " + flag.long), "\(flag.long)")
        }
    }

    @Test func everyCommandHasHelpAndNeedsNoJournalForIt() throws {
        let daybook = try Binary()
        for command in Command.all {
            let help = try daybook.run(command.name, "--help")
            #expect(help.status == 0 && help.output.hasPrefix("daybook \(command.usage)\n"))
            #expect(command.flags.allSatisfy { help.output.contains($0.synopsis) }, "\(command.name)")
            #expect(help.output.contains("DAYBOOK_JOURNAL") == (command.name == "config"), "\(command.name)")
        }
        #expect(!daybook.hasJournal)
    }

    @Test func manualIsCleanRoff() throws {
        let page = try Binary().shell("daybook manual | groff -man -ww -Tutf8 -P-cbou")
        #expect(page.status == 0 && page.errors == "")
        #expect(page.output.contains("$ daybook '\"north pier\"' date:2021..2023"))
    }
}
