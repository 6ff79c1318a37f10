#!/bin/sh
# usage: gallery.sh MAZEPRESS FOLDER
# Writes FOLDER/gallery.md and its pictures. The lists come from the program, so nothing is missed.
set -eu

program=$1
folder=$2
pictures=images/gallery

# The same bytes on every run, whatever the user's own settings.
export SOURCE_DATE_EPOCH=0 XDG_CONFIG_HOME=/nonexistent LC_ALL=C.UTF-8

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
        --outline smooth --wall-weight 160 --markers arrows --start-label '' --finish-label ''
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

# A whole page in colour is smaller as a PNG.
# photograph NAME DPI OPTION...
photograph() {
    name=$1 dpi=$2
    shift 2
    "$program" "$@" --seed gallery --paper letter --dpi "$dpi" --quiet -o "$folder/images/$name.png"
}

whole_page() {
    label=$1
    shift
    photograph "gallery/$label" 45 "$@"
    printf '<img src="%s" width="%d" alt="%s">' "$pictures/$label.png" $((720 / columns)) "$label"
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
        "$draw" "$option-$(echo "$value" | tr : -)" "--$option" "$value" "$@"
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

    section Themes 'Characters with their stories, scenery, a border and colours. These have <code>--mask theme --shape organic --level 3</code>.'
    names themes | table 4 whole_page theme --mask theme --shape organic --level 3

    section Drawings 'One maze, drawn in each way.'
    table 3 puzzle drawing --size 7 --winding <<'END'
lines straight walls
rounded with round corners
wavy as if drawn by hand
paths roads with two edges
tracing with a dotted line to follow
END

    section Lessons 'Fields of stones to step on, and quizzes.'
    table 4 whole_page lesson --level 3 <<'END'
multiples:7 a field of numbers
make:10 a field of sums
letter:b a field of letters
times:6 a quiz
END

    section Secrets 'The answer shows a name or a picture.'
    echo 'MAYA the answer' | table 2 solved reveal
    echo 'cat the answer' | table 2 solved reveal-picture

    section Shapes 'The shape of the cells, at the default size.'
    names shapes | table 3 puzzle shape

    section Styles 'The algorithm decides the texture. The answer is in red.'
    names styles | table 4 solved style

    section Levels 'Each level takes a modelled solver about 1.7 times as long as the one before.'
    seq 13 | table 4 puzzle level

    section Masks 'Each silhouette with <code>--shape organic --level 3</code>.'
    names masks | table 5 puzzle mask --shape organic --level 3
    echo
    echo 'A silhouette takes the cells of any shape. With <code>--mask cat --size large</code>:'
    echo
    names shapes | table 3 masked shape

    section Letters 'A name or a number as the silhouette.'
    printf '%s\n' 'EMMA a name' '6 an age' | table 2 puzzle mask-text

    section Symmetry 'Symmetric, but for the few walls that keep it a maze.'
    printf '%s\n' 'mirror left and right' 'turn upside down' | table 2 puzzle symmetry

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
photograph theme 70 --theme dinosaurs --mask theme --shape organic --level 3
photograph paths 70 --theme garden --drawing paths --level 3 --winding
photograph lesson 70 --lesson times:6 --level 3 --name-line
photograph sheet 70 --shape square,circle,hexagon,organic --per-page 4
photograph name 70 --reveal EMMA --theme space --answers --pages 2
"$program" book --starter dinosaurs --total 50 --seed gallery --dpi 70 --quiet -o - \
    --cover-part front --cover "$folder/images/cover.png" >/dev/null
