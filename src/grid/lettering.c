#include "grid/lettering.h"

#include <stdlib.h>

#include "grid/alphabet.h"

enum {
    UNIT = LETTERING_UNIT,
    LONGEST_STROKE = 2 * UNIT,
    CURVE_STROKES = 8,
    MOST_STROKES_A_LETTER = 256,

    /* Between the middle lines of strokes. */
    LETTER_GAP = 13 * UNIT,
    LEAST_ADVANCE = 6 * UNIT, /* however far one letter could tuck under the last */
    WORD_GAP = 13 * UNIT,     /* more */
    LINE_GAP = 15 * UNIT,

    USUAL_LINE = 7, /* characters; a longer word has a line to itself */
};

typedef struct {
    size_t first, end;
} Run; /* of strokes */

typedef struct {
    Glyph glyph;
    bool begins_word, begins_line;
    Run run;
} Letter;

typedef struct {
    Spot low, high;
} Extent;

typedef struct {
    Lettering *lettering;
    Letter letters[LETTERING_MOST_LETTERS];
    uint32_t count, current;
} Setter;

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == '\n' || character == 0xa0;
}

/* Asks for an emoji's colours, as often after a heart. */
static bool is_invisible(uint32_t character)
{
    return character == 0xfe0f;
}

bool lettering_can_set(const char *text)
{
    for (bool takes_accent = false; *text;) {
        const uint32_t character = alphabet_read(&text);
        const Glyph glyph = alphabet_glyph(character);
        if (!glyph.body && !is_space(character) && !is_invisible(character) &&
            !(takes_accent && alphabet_accent(character)))
            return false;
        takes_accent = glyph.body && !glyph.accent;
    }
    return true;
}

static bool read_letters(Setter *setter, const char *text, Error *error)
{
    if (!lettering_can_set(text))
        return error_option(error, "mask-text", "the alphabet lacks a letter of \"%.60s\"", text);
    for (bool begins_word = true; *text;) {
        const uint32_t character = alphabet_read(&text);
        const Glyph glyph = alphabet_glyph(character);
        if (alphabet_accent(character))
            setter->letters[setter->count - 1].glyph.accent = alphabet_accent(character);
        if (glyph.body && setter->count == LETTERING_MOST_LETTERS)
            return error_option(error, "mask-text", "a maze can spell up to %d letters; use fewer",
                                LETTERING_MOST_LETTERS);
        if (glyph.body)
            setter->letters[setter->count++] = (Letter){.glyph = glyph, .begins_word = begins_word};
        begins_word = is_space(character);
    }
    return setter->count > 0 ||
           error_option(error, "mask-text",
                        "there are no letters; give some, as in --mask-text EMMA");
}

static void break_lines(Setter *setter)
{
    const uint32_t roomy = integer_root((uint64_t)3 * setter->count);
    const uint32_t longest = roomy > USUAL_LINE ? roomy : USUAL_LINE;
    for (uint32_t first = 0, end = 1, length = 0; first < setter->count; first = end++) {
        while (end < setter->count && !setter->letters[end].begins_word)
            end++;
        length += 1 + end - first;
        setter->letters[first].begins_line = first == 0 || length > longest;
        length = setter->letters[first].begins_line ? end - first : length;
    }
}

static void add_stroke(Setter *setter, Spot from, Spot to, StrokeKind kind)
{
    Lettering *lettering = setter->lettering;
    lettering->strokes[lettering->count++] = (Stroke){from, to, kind, setter->current};
}

static int64_t length_between(Spot a, Spot b)
{
    return integer_root((uint64_t)((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
}

/* A link is best short, then level or upright, and then low down. */
static int64_t link_cost(Spot a, Spot b)
{
    const int64_t across = llabs(a.x - b.x), down = llabs(a.y - b.y);
    return 16 * (length_between(a, b) + (across < down ? across : down)) - a.y - b.y;
}

static void link_runs(Setter *setter, Run a, Run b, bool bodies_only)
{
    const Stroke *strokes = setter->lettering->strokes;
    Spot from = {0, 0}, to = {0, 0};
    int64_t least = INT64_MAX;
    for (const Stroke *one = strokes + a.first; one < strokes + a.end; one++)
        for (const Stroke *other = strokes + b.first; other < strokes + b.end; other++) {
            const int64_t cost = link_cost(one->to, other->to);
            if (cost < least &&
                (!bodies_only || (one->kind == STROKE_BODY && other->kind == STROKE_BODY))) {
                least = cost;
                from = one->to;
                to = other->to;
            }
        }
    add_stroke(setter, from, to, STROKE_LINK);
}

static Spot read_spot(const char **path, Spot origin)
{
    char *end;
    const int64_t x = strtol(*path, &end, 10), y = strtol(end, &end, 10);
    *path = end + (*end == ' ');
    return (Spot){origin.x + x * UNIT, origin.y + y * UNIT};
}

/* Draws from an M to the next, and returns the rest of the path. The first stroke is a dot, so that
 * every point of the line is the `to` of some stroke. */
static const char *draw_line(Setter *setter, const char *path, Spot origin, StrokeKind kind)
{
    path++;
    Spot pen = read_spot(&path, origin);
    add_stroke(setter, pen, pen, kind);
    while (*path && *path != 'M') {
        const bool is_curve = *path++ == 'Q';
        const Spot from = pen, control = read_spot(&path, origin);
        const Spot to = is_curve ? read_spot(&path, origin) : control;
        const int64_t count =
            is_curve ? CURVE_STROKES : 1 + length_between(from, to) / LONGEST_STROKE;
        for (int64_t i = 1; i <= count; i++) {
            const Spot near = spot_between(from, control, i, count);
            const Spot next =
                is_curve ? spot_between(near, spot_between(control, to, i, count), i, count) : near;
            add_stroke(setter, pen, next, kind);
            pen = next;
        }
    }
    return path;
}

static void draw_path(Setter *setter, Run *letter, const char *path, Spot origin, StrokeKind kind)
{
    while (path && *path) {
        path = draw_line(setter, path, origin, kind);
        if (letter->end > letter->first)
            link_runs(setter, *letter, (Run){letter->end, setter->lettering->count}, false);
        letter->end = setter->lettering->count;
    }
}

static Extent measure(const Lettering *lettering, Run run)
{
    Extent extent = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    for (size_t i = run.first; i < run.end; i++) {
        const Spot at = lettering->strokes[i].to;
        extent.low.x = at.x < extent.low.x ? at.x : extent.low.x;
        extent.low.y = at.y < extent.low.y ? at.y : extent.low.y;
        extent.high.x = at.x > extent.high.x ? at.x : extent.high.x;
        extent.high.y = at.y > extent.high.y ? at.y : extent.high.y;
    }
    return extent;
}

static void move(Lettering *lettering, Run run, Spot by)
{
    for (Stroke *stroke = &lettering->strokes[run.first]; stroke < &lettering->strokes[run.end];
         stroke++) {
        stroke->from = spot_add(stroke->from, by);
        stroke->to = spot_add(stroke->to, by);
    }
}

/* How far right a letter must go to keep its distance from the last. */
static int64_t advance(const Lettering *lettering, Run last, Run letter)
{
    int64_t most = measure(lettering, last).high.x + LEAST_ADVANCE;
    for (size_t i = last.first; i < last.end; i++)
        for (size_t j = letter.first; j < letter.end; j++) {
            const Spot apart = spot_subtract(lettering->strokes[i].to, lettering->strokes[j].to);
            const int64_t room = (int64_t)LETTER_GAP * LETTER_GAP - apart.y * apart.y;
            if (room > 0 && apart.x + integer_root((uint64_t)room) > most)
                most = apart.x + integer_root((uint64_t)room);
        }
    return most;
}

static void set_letter(Setter *setter)
{
    Lettering *lettering = setter->lettering;
    Letter *letter = &setter->letters[setter->current];
    letter->run = (Run){lettering->count, lettering->count};
    draw_path(setter, &letter->run, letter->glyph.body, (Spot){0, 0}, STROKE_BODY);
    const Spot middle = {measure(lettering, letter->run).high.x / 2, 0};
    draw_path(setter, &letter->run, letter->glyph.accent, middle, STROKE_ACCENT);
    if (letter->begins_line)
        return;
    const int64_t x = advance(lettering, letter[-1].run, letter->run);
    move(lettering, letter->run, (Spot){x + (letter->begins_word ? WORD_GAP : 0), 0});
    link_runs(setter, letter[-1].run, letter->run, true);
}

typedef struct {
    Run all, ends[2]; /* its strokes, and those of its first and last letters */
    Extent extent;
} Line;

static Line set_line(Setter *setter, int64_t top)
{
    Lettering *lettering = setter->lettering;
    const Letter *first = &setter->letters[setter->current];
    do
        set_letter(setter);
    while (++setter->current < setter->count && !setter->letters[setter->current].begins_line);

    const Run all = {first->run.first, lettering->count};
    const Extent extent = measure(lettering, all);
    move(lettering, all, (Spot){-(extent.low.x + extent.high.x) / 2, top - extent.low.y});
    return (Line){
        all, {first->run, setter->letters[setter->current - 1].run}, measure(lettering, all)};
}

/* At both ends of the shorter, so that a route can pass through either line. */
static void link_lines(Setter *setter, const Line *above, const Line *below)
{
    const bool is_above_shorter = above->extent.high.x < below->extent.high.x;
    const Line *shorter = is_above_shorter ? above : below,
               *longer = is_above_shorter ? below : above;
    setter->current--;
    for (unsigned end = 0; end < 2; end++)
        link_runs(setter, shorter->ends[end], longer->all, true);
    setter->current++;
}

bool lettering_set(const char *text, Lettering *lettering, Error *error)
{
    *lettering = (Lettering){.strokes = NULL};
    Setter setter = {.lettering = lettering};
    if (!read_letters(&setter, text, error))
        return false;
    lettering->strokes = calloc(setter.count, MOST_STROKES_A_LETTER * sizeof(Stroke));
    if (!lettering->strokes)
        return error_no_memory(error);

    break_lines(&setter);
    for (Line above = set_line(&setter, 0); setter.current < setter.count;) {
        const Line below = set_line(&setter, above.extent.high.y + LINE_GAP);
        link_lines(&setter, &above, &below);
        above = below;
    }
    const Run all = {0, lettering->count};
    const Extent extent = measure(lettering, all);
    move(lettering, all, (Spot){-extent.low.x, -extent.low.y});
    lettering->span = spot_subtract(extent.high, extent.low);
    return true;
}

void lettering_clear(Lettering *lettering)
{
    free(lettering->strokes);
    *lettering = (Lettering){.strokes = NULL};
}
