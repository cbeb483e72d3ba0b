import DaybookSystem

/// The completion script for fish.
enum FishCompletions {
    static var script: String {
        let commands = Command.all.map {
            "-n 'not __daybook_line >/dev/null' -a \($0.name) -d \(Shell.quoted($0.summary))"
        }
        let rules = ["-f"] + commands + Flag.everywhere.map(rule) + Command.all.flatMap(rules)
        return functions + rules.map { "complete -c daybook \($0)\n" }.joined()
    }

    private static func rules(for command: Command) -> [String] {
        let offer = CompletionTable.offer(for: command)
        let condition = "-n '__daybook_is \(command.name)' "
        let flags = command.flags.map { condition + rule(for: $0) }
        switch offer {
        case .nothing: return flags
        case .words: return flags + ["-n '__daybook_is_bare \(command.name)' " + arguments(for: offer)]
        case .paths, .tags, .query: return flags + [condition + arguments(for: offer)]
        }
    }

    private static func rule(for flag: Flag) -> String {
        let value = flag.valueName == nil ? "" : " -r " + arguments(for: CompletionTable.offer(for: flag))
        return "-l \(flag.long)" + (flag.short.map { " -s \($0)" } ?? "") + value + " -d " + Shell.quoted(flag.summary)
    }

    private static func arguments(for offer: CompletionTable.Offer) -> String {
        switch offer {
        case .nothing: "-f"
        case .paths: "-F"
        case .tags: "-f -a '(__daybook_tags --names)'"
        case .query: "-f -a '(__daybook_filters)'"
        case .words(let words): "-f -a '\(words.joined(separator: " "))'"
        }
    }

    private static var functions: String {
        #"""
        # Completions for daybook, made by: daybook completions fish

        # Prints the command and then its arguments, and fails if the line has neither yet.
        function __daybook_line
            set -l found
            set -l is_value
            for word in (commandline -opc)[2..]
                if test -n "$is_value"
                    set is_value
                else if contains -- $word \#(CompletionTable.valueFlags.joined(separator: " "))
                    set is_value yes
                else if not string match -qr -- '^(--[a-zA-Z].*|-[a-zA-Z])$' $word
                    if not set -q found[1]; and not contains -- $word \#(CompletionTable.commandNames.joined(separator: " "))
                        set found search
                    end
                    set -a found $word
                end
            end
            set -q found[1]; and printf '%s\n' $found
        end

        function __daybook_is
            set -l line (__daybook_line) search
            test $line[1] = $argv[1]
        end

        function __daybook_is_bare
            set -l line (__daybook_line)
            test "$line" = $argv[1]
        end

        # Expands a leading ~ or $NAME, and nothing that could run a command.
        function __daybook_path
            if set -l parts (string match -r -- '^\$(\w+)(.*)$' $argv[1])
                set -l name $parts[2]
                printf '%s\n' "$$name$parts[3]"
            else
                string replace -r -- '^~/' $HOME/ $argv[1]
            end
        end

        # From the journal that the line names, before or after the cursor.
        function __daybook_tags
            set -l words (commandline -op)
            set -l journal
            set -l previous
            for word in $words
                if test "$previous" = --journal; or string match -q -- '--journal=*' $word
                    set journal --journal (__daybook_path (string replace -r -- '^--journal=' '' $word))
                end
                set previous $word
            end
            set -l program (__daybook_path $words[1])
            set -lx DAYBOOK_PASSPHRASE_COMMAND ""
            command -q $program; and command $program tags $argv $journal 2>/dev/null
        end

        # tag:nig is the start of tag:"night walk" too.
        function __daybook_filters
            set -l typed (commandline -ct | string unescape | string replace -a '"' '')
            set -l parts (string match -r -- '^(-?)tag:(.*)' "$typed"); or return
            set -l pattern '^tag:"?'(string escape --style=regex -- "$parts[3]")'.*'
            for filter in (__daybook_tags --filters | string match -ir -- $pattern)
                printf '%s\n' "$parts[2]$filter"
            end
        end


        """#
    }
}
