#!/bin/sh
# usage: deb.sh STAGE VERSION OUTPUT_FOLDER
# Makes a Debian package of the tree that `make install` has left in STAGE/debian/mazepress.
set -eu
umask 022

source=$PWD
version=$2
output=$(cd "$3" && pwd)
maintainer='The mazepress authors <mazepress@example.invalid>'
cd "$1"
root=debian/mazepress
documents=$root/usr/share/doc/mazepress
library=$(echo "$root"/usr/lib/*/libmazepress.so."$version")

strip --remove-section=.comment --strip-unneeded "$root/usr/bin/mazepress" "$library"
strip --strip-debug --enable-deterministic-archives "$root"/usr/lib/*/libmazepress.a
gzip -9 --no-name "$root/usr/share/man/man1/mazepress.1"
mv "$documents/LICENSE" "$documents/copyright"
gzip -9 --no-name >"$documents/changelog.gz" <<EOF
mazepress ($version) unstable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -u -R -d "@$SOURCE_DATE_EPOCH")
EOF

install -D -m 644 "$source/packaging/service/mazepress.service" \
    "$root/usr/lib/systemd/system/mazepress.service"
mkdir -p "$root/etc/mazepress"
for script in postinst prerm postrm; do
    install -D -m 755 "$source/packaging/service/maintain.sh" "$root/DEBIAN/$script"
done

# The program, the library and its header are one package, so it cannot bear the library's name.
mkdir -p "$root/DEBIAN" "$root/usr/share/lintian/overrides"
echo 'mazepress: package-name-doesnt-match-sonames *
mazepress: link-to-shared-library-in-wrong-package *' >"$root/usr/share/lintian/overrides/mazepress"
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
echo "libmazepress ${SONAME##*.} mazepress (>= $version)" >"$root/DEBIAN/shlibs"
(cd "$root" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)

fonts=$("$source/packaging/packages.sh" list fonts | paste -s -d , | sed 's/,/, /g')
cat >debian/control <<EOF
Source: mazepress
Section: education
Priority: optional
Maintainer: $maintainer

Package: mazepress
Architecture: any
Depends: \${shlibs:Depends}, $fonts
Recommends: xdg-utils
Suggests: nginx
Description: mazes to print and to play
 Prints mazes of many shapes and measured difficulty as single sheets, workbooks
 ready for a press, and class sets with a named maze for each pupil. The same
 mazes can be played in a terminal or a browser.
 .
 The package holds the program, and the C library with its header.
EOF
gzip -dc "$documents/changelog.gz" >debian/changelog

# The decoder is carried inside the other two, where the scan would not see what it links.
cp "$output/mazepress-decoder" $root/decoder
dpkg-shlibdeps --warnings=0 "$root/usr/bin/mazepress" "$library" $root/decoder
rm $root/decoder
dpkg-gencontrol -P"$root"
chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group --build "$root" "$output"
