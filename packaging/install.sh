#!/bin/sh
# usage: install.sh install|uninstall
# Run by make, which puts the folders in the environment.
set -eu

action=$1

# `place MODE SOURCE PATH`, where the mode "link" makes a symbolic link to SOURCE.
place() {
    path=$DESTDIR$3
    if [ "$action" = uninstall ]; then
        rm -f "$path"
    elif [ "$1" = link ]; then
        ln -sf "$2" "$path"
    else
        install -D -m "$1" "$2" "$path"
    fi
}

shared=libmazepress.so.$VERSION
documents=$DATADIR/doc/mazepress

place 755 "$BUILD/mazepress" "$BINDIR/mazepress"
place 644 include/mazepress.h "$INCLUDEDIR/mazepress.h"
place 644 "$BUILD/libmazepress.a" "$LIBDIR/libmazepress.a"
place 644 "$BUILD/$shared" "$LIBDIR/$shared"
place link "$shared" "$LIBDIR/$SONAME"
place link "$SONAME" "$LIBDIR/libmazepress.so"
place 644 "$BUILD/mazepress.pc" "$LIBDIR/pkgconfig/mazepress.pc"
place 644 "$BUILD/manual/mazepress.1" "$DATADIR/man/man1/mazepress.1"
place 644 "$BUILD/manual/mazepress.bash" "$DATADIR/bash-completion/completions/mazepress"
place 644 "$BUILD/manual/mazepress.zsh" "$ZSHDIR/_mazepress"
place 644 "$BUILD/manual/mazepress.fish" "$DATADIR/fish/vendor_completions.d/mazepress.fish"
for file in mazepress.service nginx.conf; do
    place 644 "packaging/service/$file" "$documents/examples/$file"
done
find LICENSE ./*.md docs/*.md docs/images -type f 2>/dev/null | while read -r file; do
    place 644 "$file" "$documents/$file"
done

if [ "$action" = uninstall ] && [ -d "$DESTDIR$documents" ]; then
    find "$DESTDIR$documents" -type d -empty -delete
fi

# The loader finds a library in /usr/local/lib only through its cache.
if [ -z "$DESTDIR" ] && [ "$(id -u)" = 0 ] && command -v "$LDCONFIG" >/dev/null; then
    "$LDCONFIG"
fi
