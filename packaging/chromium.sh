#!/bin/sh
# Prints the path of a Chromium that runs, for the browser tests, or fails. $CHROMIUM names your own.
# The headless shell comes first: it is the same engine without the cost of a window for each test.
set -u

for name in ${CHROMIUM:+"$CHROMIUM"} chromium-headless-shell chrome-headless-shell chromium \
    chromium-browser google-chrome google-chrome-stable; do
    # A command of that name may be only a stub that says how to get the real one.
    if "$name" --version >/dev/null 2>&1; then
        command -v "$name"
        exit
    fi
done
exit 1
