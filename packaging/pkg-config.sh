#!/bin/sh
# usage: pkg-config.sh VERSION PREFIX LIBDIR INCLUDEDIR PRIVATE_LIBS
# Prints mazepress.pc.
set -eu

prefix=$2

# Given from the prefix where it can be, so that the installed tree can be moved.
folder() {
    # shellcheck disable=SC2016 # pkg-config expands it
    case $1 in
    "$prefix"/*) echo '${prefix}'"${1#"$prefix"}" ;;
    *) echo "$1" ;;
    esac
}

# The header needs no other, so the libraries behind ours are not named as modules to require.
sed '/^[a-z]*=/s/ /\\ /g' <<EOF
prefix=$prefix
libdir=$(folder "$3")
includedir=$(folder "$4")

Name: mazepress
Description: Makes, draws and prints mazes
Version: $1
Cflags: -I\${includedir}
Libs: -L\${libdir} -lmazepress
Libs.private: $5 -pthread
EOF
