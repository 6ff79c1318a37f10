#!/usr/bin/env bash
# usage: run.sh SECONDS FUZZER...
# Runs each fuzzer in turn on a corpus that is kept beside it. The corpus starts from seeds/,
# where each line is an input with backslash escapes.
set -euo pipefail

seconds=$1
shift
here=$(dirname "$0")
export G_DEBUG=fatal-criticals G_SLICE=always-malloc
export LSAN_OPTIONS="suppressions=$here/../support/leaks.txt:print_suppressions=0"

for fuzzer; do
    mkdir -p "$fuzzer.corpus"
    count=0
    while IFS= read -r seed; do
        count=$((count + 1))
        printf '%b' "$seed" >"$fuzzer.corpus/seed-$count"
    done <"$here/seeds/${fuzzer##*fuzz_}.txt"

    if ! "$fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=25 \
        -artifact_prefix="$fuzzer-" "$fuzzer.corpus" >"$fuzzer.log" 2>&1; then
        grep -v '^#[0-9]' "$fuzzer.log" | tail -n 60
        echo "FAIL $fuzzer; run it on the saved input to see the fault again"
        exit 1
    fi
    echo "ok   $fuzzer: $(tail -n 1 "$fuzzer.log")"
done
