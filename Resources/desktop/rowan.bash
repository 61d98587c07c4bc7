# Bash completion for rowan. Commands and options are read from the program's own --help.

_rowan() {
    local current=$2 previous=$3 word help command=("$1")
    help=$(LC_ALL=C "$1" --help 2>/dev/null)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word =~ ^[a-z]+$ && $help == *$'\n  '"$word "* ]] || break
        command+=("$word")
        help=$(LC_ALL=C "${command[@]}" --help 2>/dev/null)
    done

    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
    [[ $current == = ]] && current=
    local choices=
    if [[ $previous == --format ]]; then
        choices='todo.txt md csv ics json'
    elif [[ $previous == --date-order ]]; then
        choices='dmy mdy'
    elif [[ $current == -* ]]; then
        choices=$(sed -nE 's/^  (-h, )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif ((${#command[@]} == COMP_CWORD)); then
        choices=$(sed -nE '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p' <<<"$help" | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")

    # A command's usage line says whether it takes a path.
    if [[ $previous == --output ]] ||
        [[ $current != -* && $previous != --format && $previous != --date-order &&
            $(sed -n 2p <<<"$help") =~ FILE|FOLDER ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$current")
    fi
}

complete -F _rowan rowan
