#!/bin/sh
# usage: gallery.sh MAZEPRESS FOLDER
# Writes FOLDER/gallery.md and its pictures. The lists come from the program, so nothing is missed.
set -eu

program=$1
folder=$2
pictures=images/gallery

# The same bytes on every run, whatever the user's own settings.
export SOURCE_DATE_EPOCH=0 XDG_CONFIG_HOME=/nonexistent

# picture NAME OPTION...
picture() {
    name=$1
    shift
    "$program" "$@" --quiet -o "$folder/$pictures/$name.svg"
    # A printed page has no background, but black walls need one on a dark screen.
    sed -i 's/^<svg /<svg style="background:white" /' "$folder/$pictures/$name.svg"
    printf '<img src="%s" width="%d" alt="%s">' "$pictures/$name.svg" $((720 / columns)) "$name"
}

# Each of these draws the options that follow its NAME.
puzzle() {
    picture "$@" --seed gallery --template bare --paper 12x12in --margin 0.3in \
        --wall-weight 160 --markers arrows --start-label '' --finish-label ''
}

solved() {
    puzzle "$@" --answers --pages 2 --answer-color '#e03e36'
}

masked() {
    name=cat-$1
    shift
    puzzle "$name" "$@" --mask cat --size large
}

sheet() {
    picture "$@" --seed gallery --paper letter
}

names() {
    "$program" list "$1" | sed 's/  */ /'
}

# Reads lines of "VALUE CAPTION", and draws each value of an option in a table.
# table COLUMNS DRAW OPTION [OTHER OPTION...]
table() {
    columns=$1 draw=$2 option=$3
    shift 3
    echo '<table>'
    count=0
    while read -r value caption; do
        [ $((count % columns)) -ne 0 ] || echo '<tr>'
        printf '<td align="center" valign="top" width="%d%%">' $((100 / columns))
        "$draw" "$option-$value" "--$option" "$value" "$@"
        printf '<br><code>--%s %s</code><br>%s</td>\n' "$option" "$value" "$caption"
        count=$((count + 1))
        [ $((count % columns)) -ne 0 ] || echo '</tr>'
    done
    [ $((count % columns)) -eq 0 ] || echo '</tr>'
    echo '</table>'
}

section() {
    printf '\n## %s\n\n%s\n\n' "$1" "$2"
}

page() {
    cat <<'END'
# Gallery

Every kind of maze that mazepress prints. `make gallery` draws this page, with `--seed gallery`.
The options combine:

    mazepress --mask cat --shape hexagon --level 7 --template kids --answers
END

    section Shapes 'The shape of the cells, at the default size.'
    names shapes | table 3 puzzle shape

    section Styles 'The algorithm decides the texture. The answer is in red.'
    names styles | table 4 solved style

    section Levels 'Each level takes a modelled solver about 1.7 times as long as the one before.'
    seq 10 | table 4 puzzle level

    section Masks 'A silhouette takes the cells of any shape.'
    names masks | table 4 puzzle mask
    echo
    echo 'With <code>--mask cat --size large</code>:'
    echo
    names shapes | table 3 masked shape

    section Weave 'Passages cross over and under each other. There is still one route.'
    printf '%s\n' '30 a few bridges' '100 as many as fit' | table 2 solved weave --size 12

    section Braid 'Dead ends open into loops. The answer is a shortest route.'
    printf '%s\n' '50 half the dead ends' '100 no dead ends' | table 2 solved braid --size 12

    section Doors 'Where a maze starts and ends.'
    table 4 solved doors --size 12 <<'END'
corners top left to bottom right
random anywhere on the rim, far apart
farthest the longest route between two points of the rim
centre from the rim to the middle
END

    section Templates 'The look of the whole sheet.'
    names templates | table 4 sheet template --size small
}

rm -rf "${folder:?}/$pictures"
mkdir -p "$folder/$pictures"
page >"$folder/gallery.md"

# The README's pictures.
photograph() {
    name=$1
    shift
    "$program" "$@" --seed sample --paper letter --dpi 80 --quiet -o "$folder/images/$name.png"
}
photograph sheet --shape square,circle,hexagon,triangle --per-page 4
photograph answers --shape square,circle,hexagon,triangle --per-page 4 --answers --pages 2
photograph kids --mask cat --template kids
