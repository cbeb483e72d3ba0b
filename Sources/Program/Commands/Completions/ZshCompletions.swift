import DaybookSystem

/// The completion script for zsh. It works both from a folder in `fpath` and when sourced.
enum ZshCompletions {
    static var script: String {
        #"""
        #compdef daybook
        # Completions for daybook, made by: daybook completions zsh

        # Takes a word's quotes off and expands a leading ~ or $NAME, but nothing that could run a command.
        _daybook_path() {
            local text=${(Q)1} MATCH MBEGIN MEND match mbegin mend
            if [[ $text =~ '^\$\{?([A-Za-z_][A-Za-z0-9_]*)\}?(.*)$' ]]; then
                text=${(P)match[1]}$match[2]
            fi
            print -r -- ${text/#\~\//$HOME/}
        }

        # Fills `choices` from the journal that the line names, before or after the cursor.
        _daybook_tags() {
            local -a journal
            local i
            for ((i = 2; i <= $#words; i++)); do
                case $words[i] in
                    --journal) journal=(--journal "$(_daybook_path $words[i+1])") ;;
                    --journal=*) journal=(--journal "$(_daybook_path ${words[i]#*=})") ;;
                esac
            done
            local -x DAYBOOK_PASSPHRASE_COMMAND=
            choices=(${(f)"$(command "$(_daybook_path $words[1])" tags $1 $journal 2>/dev/null)"})
        }

        _daybook() {
            local word command= flag= offer= ended= count=0 expl
            local -a choices
            for word in "${(@Q)words[2,CURRENT-1]}"; do
        \#(CompletionTable.wordReading)
            done
            if [[ -z $flag$ended && $PREFIX == --*=* ]]; then
                flag=${PREFIX%%=*}
                compset -P 1 '*='
            fi

            case "${command:-search} $flag" in
        \#(CompletionTable.caseArms)
            esac
            if [[ -z $flag$ended && ( $PREFIX == - || $PREFIX == --* ) ]]; then
                case ${command:-search} in
        \#(flagArms)
                esac
                choices+=(\#(described(Flag.everywhere)))
                _describe -t options option choices
            elif [[ $offer == query && $PREFIX == (-|)tag:* ]]; then
                compset -P '(-|)tag:'
                _daybook_tags --filters
                choices=(${choices#tag:})
                # tag:nig is the start of tag:"night walk" too.
                _wanted tags expl tag compadd -M 'm:{[:lower:]}={[:upper:]} l:|=\" l:|=\\\"' -a choices
            elif [[ -z $command$flag$ended ]]; then
                choices=(\#(described(Command.all.map { ($0.name, $0.summary) })))
                _describe -t commands command choices
            elif [[ $offer == tags ]]; then
                _daybook_tags --names
                _wanted tags expl tag compadd -M 'm:{[:lower:]}={[:upper:]}' -a choices
            elif [[ $offer == paths ]]; then
                _files
            elif [[ -n $flag || $count == 0 ]]; then
                _wanted values expl value compadd -a choices
            fi
        }

        if [[ $funcstack[1] == _daybook ]]; then
            _daybook "$@"
        else
            compdef _daybook daybook
        fi

        """#
    }

    private static var flagArms: String {
        (Command.all.map { "            \($0.name)) choices=(\(described($0.flags))) ;;" }).joined(separator: "\n")
    }

    private static func described(_ flags: [Flag]) -> String {
        described(flags.map { ("--" + $0.long, $0.summary) })
    }

    private static func described(_ rows: [(String, String)]) -> String {
        rows.map { "\n                " + Shell.quoted($0 + ":" + $1) }.joined()
    }
}
