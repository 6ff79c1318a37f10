# Completion of mazepress for bash. It needs no other script.
# shellcheck shell=bash

# These set $offers, $files and $list for a command, an option, or the operands so far.
# @bash@

# Sets $operands and, if the word in hand is the value of one, $option.
# Bash makes three words of --name=value.
_mazepress_read_line() {
    local word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $option && $word == = ]]; then
            continue
        elif [[ $option ]]; then
            option=
        elif [[ $word != -?* ]]; then
            operands+=("$word")
        elif (_mazepress_value "$word"); then
            option=$word
        fi
    done
}

_mazepress() {
    local current=$2 operands=() option='' offers='' files='' list='' earlier=''
    _mazepress_read_line

    if [[ $option ]]; then
        _mazepress_value "$option"
    elif [[ $current == -* ]]; then
        _mazepress_options "${operands[0]:-sheet}"
    else
        _mazepress_arguments "${operands[*]}"
    fi

    [[ $list && $current == *,* ]] && earlier=${current%,*},
    mapfile -t COMPREPLY < <(
        compgen -P "$earlier" -W "$offers" -- "${current#"$earlier"}"
        [[ $files ]] && compgen -f -- "$current"
    )
    [[ ! $files ]] || compopt -o filenames
}

complete -F _mazepress mazepress
