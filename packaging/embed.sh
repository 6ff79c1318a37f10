#!/bin/sh
# usage: embed.sh FOLDER FILE...
# Prints the C source of the table that src/base/assets.h declares.
set -eu

folder=$1
shift

echo '#include "base/assets.h"'
number=0
for file; do
    echo "static const unsigned char asset_${number}[] = {"
    od -A n -v -t u1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const Asset assets[] = {'
number=0
for file; do
    echo "{\"${file#"$folder"/}\", (const char *)asset_$number, sizeof asset_$number - 1},"
    number=$((number + 1))
done
echo '{0}};'
