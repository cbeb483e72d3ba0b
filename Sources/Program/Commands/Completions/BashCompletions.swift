/// The completion script for bash 4.4 and later. It does not need the bash-completion package.
enum BashCompletions {
    static var script: String {
        #"""
        # Completions for daybook, made by: daybook completions bash

        # Cuts a line into `words` without their quotes, and leaves a quote that is still open in `quote`.
        # COMP_WORDS will not do: it keeps the quotes, and is cut at every colon.
        _daybook_split() {
            local word= begun= char i
            words=() quote=
            for ((i = 0; i < ${#1}; i++)); do
                char=${1:i:1}
                if [[ $char == '\' && ( -z $quote || ( $quote == '"' && ${1:i+1:1} == [\"\\\$\`] ) ) ]]; then
                    word+=${1:i+1:1} begun=1 i=$((i + 1))
                elif [[ $char == "$quote" ]]; then
                    quote=
                elif [[ -z $quote && $char == [\"\'] ]]; then
                    quote=$char begun=1
                elif [[ -z $quote && $char == [[:space:]] ]]; then
                    [[ $begun ]] && words+=("$word")
                    word= begun=
                else
                    word+=$char begun=1
                fi
            done
            words+=("$word")
        }

        # Expands a leading ~ or $NAME, and nothing that could run a command.
        _daybook_path() {
            if [[ $1 =~ ^\$\{?([A-Za-z_][A-Za-z0-9_]*)\}?(.*)$ ]]; then
                printf %s "${!BASH_REMATCH[1]}${BASH_REMATCH[2]}"
            elif [[ $1 == '~/'* ]]; then
                printf %s "$HOME${1:1}"
            else
                printf %s "$1"
            fi
        }

        # Fills `choices` from the journal that the line names, before or after the cursor.
        _daybook_tags() {
            local words quote i journal=()
            _daybook_split "$COMP_LINE"
            for ((i = 1; i < ${#words[@]}; i++)); do
                case ${words[i]} in
                    --journal) journal=(--journal "$(_daybook_path "${words[i+1]-}")") ;;
                    --journal=*) journal=(--journal "$(_daybook_path "${words[i]#*=}")") ;;
                esac
            done
            local -x DAYBOOK_PASSPHRASE_COMMAND=
            mapfile -t choices < <(command "$(_daybook_path "${words[0]}")" tags "$1" "${journal[@]}" 2>/dev/null)
        }

        # Adds a reply, quoted so that the shell will read it as plain text.
        _daybook_reply() {
            local text=$1 apostrophe="'\\''" bang='"\!"' char
            case $quote in
                "'") text=${text//\'/"$apostrophe"} ;;
                '"')
                    for char in '\' '"' '$' '`'; do text=${text//"$char"/"\\$char"}; done
                    text=${text//!/"$bang"}
                    ;;
                *) [[ $text ]] && printf -v text %q "$text" ;;
            esac
            # Readline closes the quote itself, unless the text ends in one.
            [[ $quote && $text == *"$quote" ]] && text+=$quote
            COMPREPLY+=("$text")
        }

        _daybook() {
            local line=${COMP_LINE:0:COMP_POINT} words quote word choice choices=()
            local command= flag= offer= ended= lead= count=0
            COMPREPLY=()
            # Readline replaces only $2, which is what follows the last colon, equals sign or open quote.
            _daybook_split "${line%"$2"}"
            local kept=${words[-1]}
            _daybook_split "$line"
            local current=${words[-1]}

            for word in "${words[@]:1:${#words[@]}-2}"; do
        \#(CompletionTable.wordReading)
            done
            if [[ -z $flag$ended && $current == --*=* ]]; then
                flag=${current%%=*} lead=${current%%=*}=
            fi

            case "${command:-search} $flag" in
        \#(CompletionTable.caseArms)
            esac
            if [[ -z $flag$ended && ( $current == - || $current == --* ) ]]; then
                offer=words
                case ${command:-search} in
        \#(flagArms)
                esac
                choices+=(\#(longNames(Flag.everywhere)))
            elif [[ $offer == query && $current =~ ^([-\(]*)tag: ]]; then
                lead=${BASH_REMATCH[1]}
                _daybook_tags --filters
            elif [[ -z $command$flag$ended ]]; then
                choices=(\#(CompletionTable.commandNames.joined(separator: " ")))
            elif [[ $offer == tags ]]; then
                _daybook_tags --names
            elif [[ $offer == paths ]]; then
                compopt -o default 2>/dev/null
            elif [[ -z $flag && $count != 0 ]]; then
                choices=()
            fi

            # tag:nig is the start of tag:"night walk" too.
            local typed=${current//\"/}
            for choice in "${choices[@]}"; do
                choice=$lead$choice word=${choice//\"/}
                [[ $choice == "$kept"* && ${word,,} == "${typed,,}"* ]] && _daybook_reply "${choice#"$kept"}"
            done
            return 0
        }

        complete -F _daybook daybook

        """#
    }

    private static var flagArms: String {
        (Command.all.map { "            \($0.name)) choices=(\(longNames($0.flags))) ;;" }).joined(separator: "\n")
    }

    private static func longNames(_ flags: [Flag]) -> String {
        flags.map { "--" + $0.long }.joined(separator: " ")
    }
}
