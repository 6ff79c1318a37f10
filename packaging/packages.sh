#!/bin/sh
# usage: packages.sh check|install|list GROUP...
# Names or installs the Debian packages that are missing. Each is looked for by what it provides,
# so a library or tool that came from elsewhere counts. `list` names them all, missing or not.
set -eu

# group, package, kind of test, what to look for
table='
build gcc                   command cc
build libc6-dev             header  stdio.h
build pkg-config            command pkg-config
build libpango1.0-dev       module  pangocairo
build libgdk-pixbuf-2.0-dev module  gdk-pixbuf-2.0
build libpng-dev            module  libpng
build libjansson-dev        module  jansson
build libarchive-dev        module  libarchive
build libuchardet-dev       module  uchardet
build libmicrohttpd-dev     module  libmicrohttpd
build libncurses-dev        module  ncursesw
build libhpdf-dev           header  hpdf.h
build libcsv-dev            header  csv.h
fonts fonts-noto-core       font    NotoSansArabic
fonts fonts-noto-cjk        font    NotoSansCJK
fonts fonts-quicksand       font    Quicksand
fonts librsvg2-common       package librsvg2-common
test  libcmocka-dev         module  cmocka
test  g++                   command c++
test  git                   command git
test  nodejs                command node
test  npm                   command npm
test  poppler-utils         command pdftoppm
test  qpdf                  command qpdf
test  ghostscript           command gs
test  librsvg2-bin          command rsvg-convert
test  locales               package locales
test  man-db                command man
test  zsh                   command zsh
test  fish                  command fish
test  dpkg-dev              command dpkg-shlibdeps
test  tmux                  command tmux
test  chromium-headless-shell command chromium-headless-shell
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
    esac >/dev/null 2>&1
}

action=$1
shift
if [ "$action" = list ]; then
    echo "$table" | awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { print $2 }'
    exit
fi

missing=$(echo "$table" | while read -r group package kind name; do
    case " $* " in
    *" ${group:-none} "*) present "$kind" "$name" || printf ' %s' "$package" ;;
    esac
done)
[ -n "$missing" ] || exit 0

if [ "$action" = check ] || ! command -v apt-get >/dev/null; then
    echo "Missing packages. On Debian or Ubuntu, run \`make setup\` or:" >&2
    echo "    sudo apt-get install$missing" >&2
    exit 1
fi

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -q
# shellcheck disable=SC2086 # one word a package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing
