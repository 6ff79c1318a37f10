# Completion of mazepress for fish.

# The words so far that are neither options nor their values.
function __mazepress_operands
    set -l is_value false
    for word in (commandline -opc)[2..]
        if $is_value
            set is_value false
        else if __mazepress_takes_value $word
            set is_value true
        else if not string match -qr -- '^-.' $word
            printf '%s\n' $word
        end
    end
end

function __mazepress_follows
    set -l operands (__mazepress_operands)
    test "$operands" = "$argv"
end

function __mazepress_runs
    set -l operands (__mazepress_operands) sheet
    contains -- $operands[1] $argv
end

# Each name, after those that are already in the comma list.
function __mazepress_turns
    set -l earlier (commandline -ct | string replace -r -- '^--[^=]*=' '' | string match -r '.*,')
    printf '%s\n' "$earlier"$argv
end

complete -c mazepress -f
complete -c mazepress -s h -l help -d 'show examples and common options'
complete -c mazepress -l help-all -d 'show every option'
complete -c mazepress -l version -d 'show the version'

# @fish@
