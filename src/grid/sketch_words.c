/* Printed codes depend on every number here. */
#include "grid/sketch_words.h"

#include <stdlib.h>
#include <string.h>

#include "grid/alphabet.h"
#include "grid/block_letter.h"
#include "grid/sketch_threads.h"

enum {
    LETTER_GAP = 2,
    WORD_GAP = 3, /* more */
    LINE_GAP = 4,
    BOUNCE = 1, /* letters stand this unevenly, lest their tops make one long wall */
    FINEST_PEN = 2,
    USUAL_PEN = 3,
    SHORTEST = 5, /* a capital's height in pens, less the bounce, at least and at most */
    TALLEST = 6,
    FEWEST_COLUMNS = 24,
    MOST_LINES = 6,
    LEAST_PIECE = 3, /* letters, of a word that is broken */
    NO_FIT = 1 << 28,
};

typedef struct {
    BlockLetter shape;
    uint32_t character;
    bool begins_word;
} Letter;

typedef struct {
    Letter letters[SKETCH_MOST_LETTERS];
    unsigned count;
} Text;

typedef struct {
    int64_t pen;
    unsigned lines;
    unsigned starts[MOST_LINES + 1]; /* the first letter of each line, and then the count */
} Setting;

static bool read_text(const char *characters, Text *text)
{
    text->count = 0;
    for (bool begins_word = true; *characters;) {
        const uint32_t character = alphabet_read(&characters);
        if (character != ' ') {
            const BlockLetter shape = block_letter(character);
            if (!shape.body || text->count == SKETCH_MOST_LETTERS)
                return false;
            text->letters[text->count++] = (Letter){shape, character, begins_word};
        }
        begins_word = character == ' ';
    }
    return text->count > 0;
}

bool sketch_words_can_set(const char *text)
{
    return read_text(text, &(Text){.count = 0});
}

static int64_t gap_before(const Letter *letter)
{
    return LETTER_GAP + (letter->begins_word ? WORD_GAP : 0);
}

static int64_t width_of(const Text *text, unsigned first, unsigned end, int64_t pen)
{
    int64_t width = -gap_before(&text->letters[first]);
    for (const Letter *letter = text->letters + first; letter < text->letters + end; letter++)
        width += gap_before(letter) + block_letter_width(&letter->shape, pen);
    return width;
}

static bool is_among(const Letter *letter, const char *capitals)
{
    while (*capitals)
        if (block_letter(alphabet_read(&capitals)).body == letter->shape.body)
            return true;
    return false;
}

static bool is_vowel(const Letter *letter)
{
    return is_among(letter, "AEIOUY");
}

/* What it costs to begin a line at this letter, in cells of width. A word is best broken before
 * the consonant that begins a syllable, as in ELIZA-BETH. */
static int64_t cost_of_break(const Text *text, unsigned at)
{
    const Letter *letter = &text->letters[at];
    if (letter->begins_word || letter[-1].character == '-')
        return 0;
    for (unsigned i = 1; i < LEAST_PIECE; i++)
        if (letter[-(int)i].begins_word || at + i == text->count || letter[i].begins_word)
            return 200;
    const bool splits_sound = is_among(letter, "H") && is_among(letter - 1, "CPST");
    const bool begins_sound = is_among(letter + 1, "H") && is_among(letter, "CPST");
    if (splits_sound || is_vowel(letter))
        return 60;
    return begins_sound || is_vowel(letter + 1) ? 40 : 52;
}

/* The cheapest breaks that keep every line within `room`. Even lines are cheap. */
static bool break_lines(const Text *text, int64_t room, bool breaks_words, Setting *setting)
{
    int64_t costs[MOST_LINES + 1][SKETCH_MOST_LETTERS + 1];
    unsigned starts[MOST_LINES + 1][SKETCH_MOST_LETTERS + 1] = {{0}};
    for (unsigned end = 0; end <= text->count; end++)
        for (unsigned line = 0; line <= setting->lines; line++)
            costs[line][end] = line == 0 && end == 0 ? 0 : NO_FIT;
    for (unsigned first = 0; first < text->count; first++) {
        const int64_t toll = first > 0 && setting->lines > 1 ? cost_of_break(text, first) : 0;
        for (unsigned end = first + 1; end <= text->count && (breaks_words || !toll); end++) {
            const int64_t width = width_of(text, first, end, setting->pen);
            for (unsigned line = 1; line <= setting->lines && width <= room; line++) {
                const int64_t cost = costs[line - 1][first] + toll * room + width * width;
                if (cost < costs[line][end]) {
                    costs[line][end] = cost;
                    starts[line][end] = first;
                }
            }
        }
    }
    setting->starts[setting->lines] = text->count;
    for (unsigned line = setting->lines; line > 0; line--)
        setting->starts[line - 1] = starts[line][setting->starts[line]];
    return costs[setting->lines][text->count] < NO_FIT;
}

/* Whole words come first, then few lines, and then a bold pen. */
static bool choose_setting(const Text *text, int64_t columns, Setting *setting)
{
    const int64_t room = columns - 2 * (int64_t)SKETCH_MARGIN;
    const int64_t boldest = integer_clamp(columns / 16, USUAL_PEN, 8);
    for (int breaks_words = 0; breaks_words < 2; breaks_words++)
        for (setting->lines = 1; setting->lines <= MOST_LINES; setting->lines++)
            for (setting->pen = boldest; setting->pen >= FINEST_PEN; setting->pen--)
                if (break_lines(text, room, breaks_words, setting))
                    return true;
    return false;
}

/* The rows that a line's accents take above it, and its tails below. */
static void measure_line(const Text *text, const Setting *setting, unsigned line, int64_t *above,
                         int64_t *below)
{
    *above = *below = 0;
    for (unsigned i = setting->starts[line]; i < setting->starts[line + 1]; i++) {
        const BlockLetter *shape = &text->letters[i].shape;
        *above =
            integer_clamp(block_rows(shape->above, (BlockSize){setting->pen, 0}), *above, NO_FIT);
        *below =
            integer_clamp(block_rows(shape->below, (BlockSize){setting->pen, 0}), *below, NO_FIT);
    }
}

static int64_t height_of(const Text *text, const Setting *setting, int64_t capital)
{
    int64_t height = -LINE_GAP;
    for (unsigned line = 0; line < setting->lines; line++) {
        int64_t above, below;
        measure_line(text, setting, line, &above, &below);
        height += LINE_GAP + above + capital + BOUNCE + below;
    }
    return height;
}

static int64_t least_capital(const Setting *setting)
{
    return SHORTEST * setting->pen + 1;
}

static int64_t rows_for(const Text *text, const Setting *setting)
{
    return height_of(text, setting, least_capital(setting)) + 2 * (int64_t)SKETCH_HEADROOM;
}

/* The usual width, or more for a text that would otherwise be a tower. It then closes in on the
 * words, so that a short name gets wide corridors. */
static int64_t suit_columns(const Text *text)
{
    Setting setting;
    int64_t columns = SKETCH_USUAL, widest = 0;
    while (!choose_setting(text, columns, &setting) || rows_for(text, &setting) > columns + 8)
        columns += 4;
    for (unsigned line = 0; line < setting.lines; line++)
        widest = integer_clamp(
            width_of(text, setting.starts[line], setting.starts[line + 1], setting.pen), widest,
            NO_FIT);
    return integer_clamp(widest + 2 * (int64_t)SKETCH_MARGIN + 2, FEWEST_COLUMNS, columns);
}

bool sketch_words_size(const char *characters, uint32_t columns, GridSize *size)
{
    Text text;
    Setting setting;
    read_text(characters, &text);
    size->columns = columns ? columns : (uint32_t)suit_columns(&text);
    while (!choose_setting(&text, size->columns, &setting))
        size->columns++;
    size->rows = (uint32_t)rows_for(&text, &setting);
    return !columns || size->columns == columns;
}

/* Inks a line's letters and threads them together. `ends` gets the bounds of its first and last,
 * which are as tall as the line so that threads keep clear of it. */
static bool ink_line(Sketch *sketch, const Text *text, const Setting *setting, unsigned line,
                     BlockSize size, int64_t *top, Random *random, SpotBounds ends[2])
{
    const unsigned first = setting->starts[line], end = setting->starts[line + 1];
    int64_t above, below;
    measure_line(text, setting, line, &above, &below);
    const int64_t bottom = *top + above + size.height + BOUNCE + below - 1;
    int64_t x = (sketch->width - width_of(text, first, end, size.pen)) / 2;
    for (unsigned i = first; i < end; i++) {
        const Letter *letter = &text->letters[i];
        const Spot at = {i > first ? ends[1].high.x + 1 + gap_before(letter) : x,
                         *top + above + random_below(random, BOUNCE + 1)};
        SpotBounds bounds;
        if (!block_letter_ink(sketch, &letter->shape, size, at, &bounds))
            return false;
        bounds.low.y = *top;
        bounds.high.y = bottom;
        if (i > first)
            thread_across(sketch, ends[1], bounds);
        else
            ends[0] = bounds;
        ends[1] = bounds;
    }
    *top = bottom + 1 + LINE_GAP;
    return true;
}

/* The route runs along the first line, back along the second, and so on. */
bool sketch_words(Sketch *sketch, const char *characters, Random *random)
{
    Text text;
    Setting setting;
    read_text(characters, &text);
    choose_setting(&text, sketch->width, &setting);
    const int64_t spare = (sketch->height - rows_for(&text, &setting)) / setting.lines;
    const BlockSize size = {
        setting.pen, integer_clamp(least_capital(&setting) + spare, 0, TALLEST * setting.pen + 2)};
    int64_t top = (sketch->height - height_of(&text, &setting, size.height)) / 2;
    SpotBounds last = {{0, 0}, {0, 0}}, ends[2] = {last, last};
    Hand side = TO_LEFT;
    for (unsigned line = 0; line < setting.lines; line++) {
        if (!ink_line(sketch, &text, &setting, line, size, &top, random, ends))
            return false;
        if (line == 0)
            thread_in(sketch, ends[0], random);
        else
            thread_down(sketch, last, ends[side == TO_RIGHT], side);
        side = side == TO_LEFT ? TO_RIGHT : TO_LEFT;
        last = ends[side == TO_RIGHT];
    }
    thread_out(sketch, last, side, random);
    return true;
}
