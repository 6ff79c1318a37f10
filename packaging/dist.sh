#!/bin/sh
# usage: dist.sh NAME BUILD_FOLDER
# Prints a tarball of the sources under the folder NAME. The same sources give the same bytes.
set -eu

name=$1
build=$2

list_sources() {
    if [ -e .git ]; then
        git ls-files -z
    else
        find . \( -path ./build -o -path "./$build" -o -name node_modules \) -prune \
            -o -type f ! -regex '\./[^/]*\.pdf' -printf '%P\0'
    fi
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
list_sources >"$scratch/unsorted"
LC_ALL=C sort -z "$scratch/unsorted" >"$scratch/list"
tar --create --file "$scratch/tar" --format=ustar --transform "s,^,$name/," \
    --mtime "@$SOURCE_DATE_EPOCH" --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX \
    --hard-dereference --null --files-from "$scratch/list"
gzip -9 --no-name <"$scratch/tar"
