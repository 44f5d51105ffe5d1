# Completion for bash. Commands and options come from goldcart's own help.
_goldcart() {
    local tool=${1/#\~/$HOME} word=$2 before=$3 help choices
    if ((COMP_CWORD == 1)); then
        choices=$("$tool" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    elif [[ $before == --machine ]]; then
        choices="@MACHINES@"
    elif [[ $before == --opt ]]; then
        choices="0 1 2"
    elif [[ $word == -* ]]; then
        help=$("$tool" "${COMP_WORDS[1]}" --help 2>/dev/null)
        choices="--help $(sed -n 's/^  .\{3\} \(--[a-z-]*\).*/\1/p' <<<"$help")"
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}
complete -o default -F _goldcart goldcart
