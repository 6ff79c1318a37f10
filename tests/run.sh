#!/usr/bin/env bash
# Runs the test files named, one to a core, and ends with the count of passed and failed tests.
# Both kinds speak TAP: cmocka programs and node:test scripts.
set -euo pipefail

run_file() {
    local file=$1 log=$logs/${1//\//_} command=("$1")
    [[ $file == *.js ]] && command=(node --test-reporter=tap "$file")
    if ! timeout 1200 "${command[@]}" >"$log" 2>&1 && ! grep -q '^not ok [0-9]' "$log"; then
        echo "not ok 0 - $file stopped early" >>"$log"
    fi
    if grep -q '^not ok [0-9]' "$log"; then
        printf 'FAIL %s\n%s\n' "$file" "$(tr -d '\0' <"$log" | grep -av '^ok ')"
    else
        printf 'ok   %s (%d)\n' "$file" "$(grep -c '^ok [0-9]' "$log")"
    fi
}

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
export logs CMOCKA_MESSAGE_OUTPUT=TAP G_DEBUG=fatal-criticals G_SLICE=always-malloc
export LC_ALL=C.UTF-8 # the locale chooses the language and the paper
unset LANGUAGE
export LSAN_OPTIONS="suppressions=$PWD/tests/support/leaks.txt:print_suppressions=0"
export -f run_file
touch "$logs/none"
# shellcheck disable=SC2016 # the inner shell expands it
for file; do printf '%s\0' "$file"; done | xargs -0 -r -n 1 -P "$(nproc)" bash -c 'run_file "$1"' _

passed=$(cat "$logs"/* | grep -c '^ok [0-9]' || true)
failed=$(cat "$logs"/* | grep -c '^not ok [0-9]' || true)
if [[ ${WITHOUT_BROWSER:-} ]]; then
    echo "Skipped, as no Chromium runs here (install one, or set CHROMIUM to it): $WITHOUT_BROWSER"
fi
if [[ ${WITHOUT_SITE:-} ]]; then
    echo "Skipped, for want of the tools that \`make setup site\` installs: $WITHOUT_SITE"
fi
if [[ ${WITHOUT_SCHOOL:-} ]]; then
    echo "Skipped, for want of \`packaging/packages.sh install school\`: $WITHOUT_SCHOOL"
fi
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
