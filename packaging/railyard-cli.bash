# Completion for bash. It asks the program itself for its commands and options.
_railyard_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} offered
    if ((COMP_CWORD == 1)); then
        offered=$("$1" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        offered=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z0-9-]*\).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$word")
}
complete -o default -F _railyard_cli railyard-cli
