/// The table of commands, as the completion scripts need it.
enum CompletionTable {
    /// What may be typed at one place on the line.
    enum Offer {
        case nothing, paths, tags, query
        case words([String])
    }

    static var commandNames: [String] { Command.all.map(\.name) }

    /// Every spelling of every flag that takes a value.
    static var valueFlags: [String] {
        let flags = (Flag.everywhere + Command.all.flatMap(\.flags)).filter { $0.valueName != nil }
        return Set(flags.flatMap(\.spellings)).sorted()
    }

    static func offer(for flag: Flag) -> Offer {
        switch flag.value {
        case .none, .text, .count, .countOrAll, .assignment: .nothing
        case .choice(let choices): .words(choices)
        case .path: .paths
        case .tag: .tags
        }
    }

    static func offer(for command: Command) -> Offer {
        switch command.completion {
        case .nothing: .nothing
        case .query: .query
        case .paths: .paths
        case .commands: .words(commandNames)
        case .choice(let choices): .words(choices)
        }
    }

    /// The body of a loop over each `word` before the cursor, which bash and zsh both read.
    static var wordReading: String {
        """
                if [[ -n $flag ]]; then flag=; continue; fi
                case $ended$word in
                    --) ended=ended ;;
                    \(valueFlags.joined(separator: " | "))) flag=$word ;;
                    --[a-zA-Z]* | -[a-zA-Z]) ;;
                    \(commandNames.joined(separator: " | ")))
                        if [[ -n $command ]]; then count=1; else command=$word; fi ;;
                    *) command=${command:-search} count=1 ;;
                esac
        """
    }

    /// The arms of a `case "$command $flag"` that bash and zsh both read. Each sets `offer`, and `choices` with it.
    /// With no flag the place is an argument's.
    static var caseArms: String {
        func arms(_ flags: [Flag], under command: String) -> [(String, Offer)] {
            flags.map { flag in
                (flag.spellings.map { "\(command)' \($0)'" }.joined(separator: " | "), offer(for: flag))
            }
        }
        let all =
            arms(Flag.everywhere, under: "*")
            + Command.all.flatMap { arms($0.flags, under: $0.name) + [("\($0.name)' '", offer(for: $0))] }
        return all.compactMap { pattern, offer in
            switch offer {
            case .nothing: nil
            case .words(let words): "        \(pattern)) offer=words choices=(\(words.joined(separator: " "))) ;;"
            case .paths: "        \(pattern)) offer=paths ;;"
            case .tags: "        \(pattern)) offer=tags ;;"
            case .query: "        \(pattern)) offer=query ;;"
            }
        }
        .joined(separator: "\n")
    }
}
