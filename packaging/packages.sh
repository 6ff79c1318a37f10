#!/bin/sh
# usage: packages.sh check|install|list GROUP...
# Names or installs the Debian packages that are missing. Each is looked for by what it provides,
# so a library or tool that came from elsewhere counts. `list` names them all, missing or not.
# `install` gets what it can and names the rest; it fails only if the build needs one of those.
set -eu

# group, package (a|b is the first that apt knows), kind of test, what to look for
table='
build gcc                   command cc
build libc6-dev             header  stdio.h
build pkg-config            command pkg-config
build libpango1.0-dev       module  pangocairo
build libgdk-pixbuf-2.0-dev module  gdk-pixbuf-2.0
build librsvg2-dev          module  librsvg-2.0
build libpng-dev            module  libpng
build zlib1g-dev            module  zlib
build libjansson-dev        module  jansson
build libarchive-dev        module  libarchive
build libuchardet-dev       module  uchardet
build libqrencode-dev       module  libqrencode
build libmicrohttpd-dev     module  libmicrohttpd
build libncurses-dev        module  ncursesw
build libhpdf-dev           header  hpdf.h
build libcsv-dev            header  csv.h
fonts fonts-noto-core       font    NotoSansArabic
fonts fonts-noto-cjk        font    NotoSansCJK
fonts fonts-quicksand       font    Quicksand
fonts fonts-sil-andika      font    Andika
fonts fonts-symbola         font    Symbola
test  librsvg2-common       package librsvg2-common
test  libcmocka-dev         module  cmocka
test  g++                   command c++
test  git                   command git
test  nodejs                command node
test  npm                   command npm
test  poppler-utils         command pdftoppm
test  qpdf                  command qpdf
test  ghostscript           command gs
test  librsvg2-bin          command rsvg-convert
test  zbar-tools            command zbarimg
test  locales               package locales
test  man-db                command man
test  zsh                   command zsh
test  fish                  command fish
test  dpkg-dev              command dpkg-shlibdeps
test  tmux                  command tmux
test  firefox-esr           command firefox-esr
test  chromium-headless-shell|chromium script chromium.sh
site  clang                 command clang
site  lld                   command wasm-ld
site  wasi-libc             wasm    -print-file-name=libc.a
site  libclang-rt-dev-wasm32 wasm   -print-libgcc-file-name
school nginx-light          package nginx
school openssl              command openssl
school strace               command strace
school systemd              command systemd-analyze
bench libinih-dev           module  inih
deb   dpkg-dev              command dpkg-shlibdeps
lint  clang                 command clang
lint  clang-format          command clang-format
lint  clang-tidy            command clang-tidy
lint  shellcheck            command shellcheck
'

present() {
    case $1 in
    command) command -v "$2" ;;
    module) pkg-config --exists "$2" ;;
    header) echo "#include <$2>" | sh -c "${CC:-cc} ${CPPFLAGS:-} -E -" ;;
    font) fc-list : file | grep "$2" ;;
    package) dpkg-query -W -f '${Status}' "$2" | grep 'ok installed' ;;
    wasm) test -f "$(clang --target=wasm32-wasi "$2")" ;;
    script) "$(dirname "$0")/$2" ;;
    esac >/dev/null 2>&1
}

# The rows of these groups.
rows() {
    echo "$table" | awk -v groups=" $* " 'NF && index(groups, " " $1 " ")'
}

missing() {
    rows "$@" | while read -r _ package kind name; do
        present "$kind" "$name" || printf ' %s' "$package"
    done
}

first_known() {
    for package in $(echo "$1" | tr '|' ' '); do
        if LC_ALL=C apt-cache policy "$package" | grep -q 'Candidate: [^(]'; then
            echo "$package"
            return
        fi
    done
}

apt_get() {
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -q "$@"
}

# One package that apt does not know, or cannot install, would fail all that are named with it.
install() {
    apt_get update || echo 'Going on with the package lists as they are.' >&2
    known=$(for choices in "$@"; do first_known "$choices"; done)
    # shellcheck disable=SC2086 # one word a package
    [ -z "$known" ] || apt_get install -y --no-install-recommends $known ||
        for package in $known; do apt_get install -y --no-install-recommends "$package" || :; done
}

action=$1
shift
if [ "$action" = list ]; then
    rows "$@" | awk '{ print $2 }'
    exit
fi

wanted=$(missing "$@")
[ -n "$wanted" ] || exit 0
if [ "$action" = check ]; then
    echo "Missing packages, by their names in Debian:$wanted" >&2
    echo "Where there is apt, \`make setup\`, with your targets after it, installs them." >&2
    exit 1
fi

# shellcheck disable=SC2086 # one word a package
if command -v apt-get >/dev/null; then install $wanted; fi
skipped=$(missing "$@")
[ -n "$skipped" ] || exit 0
echo "Skipped, as apt could not install them here:$skipped" >&2
case " $* " in
*" build "*) "$0" check build ;;
esac
echo 'The rest is set up. Install those in another way for the fonts or tests that need them.' >&2
