#compdef mazepress

# @zsh@

_mazepress() {
    local -a operands specs
    local -i index
    for (( index = 2; index < CURRENT; index++ )); do
        if _mazepress_takes_value $words[index]; then
            (( index++ ))
        elif [[ $words[index] != -?* ]]; then
            operands+=($words[index])
        fi
    done

    local command=${operands[1]:-sheet}
    _mazepress_add_specs
    _arguments -s -S $specs \
        '(- *)'{-h,--help}'[show examples and common options]' \
        '(- *)--help-all[show every option]' \
        '(- *)--version[show the version]' \
        '1:command:_mazepress_commands' \
        '*: : '
}

_mazepress "$@"
