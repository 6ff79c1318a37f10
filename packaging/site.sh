#!/bin/sh
# usage: site.sh FOLDER ENGINE.wasm FACTS
# Writes the static site afresh. FACTS is the program made of src/site/facts.c.
set -eu

site=$1 engine=$2 facts=$3
web=templates/web
export LC_ALL=C # so that the files sort alike everywhere

rm -rf "$site"
mkdir -p "$site/words"
cp -R $web/game $web/site templates/art templates/masks "$site"
cp $web/api.js $web/base.css $web/dom.js $web/icons.js $web/router.js $web/silhouette.js "$site"
cp "$engine" "$site/site/engine.wasm"
chmod a-x "$site/site/engine.wasm"
mv "$site/site/index.html" "$site"
rm "$site/game/standalone.js" "$site/site/service_worker.js"

"$facts" >"$site/choices.json"
for file in templates/languages/*.ini; do
    language=$(basename "$file" .ini)
    "$facts" "$language" >"$site/words/$language.json"
done

grep -o 'themes/[^"]*\.svg' "$site/choices.json" | while read -r picture; do
    mkdir -p "$site/${picture%/*}"
    cp "templates/$picture" "$site/$picture"
done

# The service worker names every file and their digest, so that any change makes it a new one.
files=$(cd "$site" && find . -type f | sort)
version=$(cd "$site" && echo "$files" | xargs sha256sum | sha256sum | cut -c 1-16)
list=$(echo "$files" | sed "s|^\./index.html$|./|; s|.*|'&'|" | paste -s -d ,)
sed "s|@version@|$version|; s|'@files@'|$list|" $web/site/service_worker.js >"$site/service_worker.js"
