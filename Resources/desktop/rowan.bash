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
    case $previous in
    --format) choices='todo.txt md csv ics json' ;;
    --date-order) choices='dmy mdy' ;;
    --view) choices='today upcoming logbook trash' ;;
    --priority) choices='high medium low none' ;;
    --flag) choices='pick reject none' ;;
    --label) choices='red yellow green blue purple none' ;;
    --rotate) choices='90 180 270' ;;
    --list)
        _rowan_lists "$1" "$current"
        return
        ;;
    esac
    local isValue=$choices
    if [[ ! $isValue && $current == -* ]]; then
        choices=$(sed -nE 's/^  (-h, )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ ! $isValue ]] && ((${#command[@]} == COMP_CWORD)); then
        if [[ ${command[*]:1} =~ ^tasks\ lists\ (rename|remove|move)$ ]]; then
            _rowan_lists "$1" "$current"
            return
        fi
        choices=$(sed -nE '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p' <<<"$help" | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")

    # A command's usage line says whether it takes a path.
    if [[ $previous == --output || $previous == --to ]] ||
        [[ $current != -* && ! $isValue && $(sed -n 2p <<<"$help") =~ FILE|FOLDER ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$current")
    fi
}

# The names of the lists that start as typed, in any letter case.
_rowan_lists() {
    local name typed=${2//\\/}
    COMPREPLY=()
    while IFS= read -r name; do
        [[ ${name,,} == "${typed,,}"* ]] && COMPREPLY+=("$(printf %q "$name")")
    done < <(LC_ALL=C "$1" tasks lists 2>/dev/null | sed -E 's/^ *[0-9]+  //; s/ \(archived\)$//')
}

complete -F _rowan rowan
