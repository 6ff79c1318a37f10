/* Printed codes depend on every number here. */
#include "grid/sketch_words.h"

#include <stdlib.h>
#include <string.h>

#include "grid/alphabet.h"
#include "grid/block_letter.h"
#include "grid/sketch_threads.h"

enum {
    WORD_GAP = 3, /* more than between letters */
    LINE_GAP = 5,
    SHORTEST = 7, /* a capital's height, less its three bars */
    TALLEST = 11,
    NAME_LETTERS = 10,
    WIDEST_SUITED = 70,
    FEWEST_COLUMNS = 28,
    FEWEST_NARROWED = 16,
    MOST_LINES = 6,
    LEAST_PIECE = 3, /* letters, of a word that is broken */
    TOLL_OF_SYLLABLE = 30,
    TOLL_OF_WORD = 60,
    TOLL_OF_SCRAP = 200,
    NO_FIT = 1 << 28,
};

/* From the clearest to the narrowest. */
static const BlockSize faces[] = {
    {6, 80, 6, 0}, {5, 66, 5, 0}, {4, 52, 4, 0}, {3, 44, 4, 0}, {3, 38, 3, 0},
    {3, 33, 3, 0}, {2, 33, 3, 0}, {2, 27, 3, 0}, {2, 27, 2, 0}, {2, 22, 2, 0},
};

enum { FACE_COUNT = sizeof faces / sizeof *faces, USUAL_FACE = 3 };

typedef struct {
    BlockLetter shape;
    bool begins_word;
} Letter;

typedef struct {
    Letter letters[SKETCH_MOST_LETTERS];
    unsigned count;
} Text;

typedef struct {
    BlockSize size;
    unsigned lines;
    unsigned starts[MOST_LINES + 1]; /* the first letter of each line, and then the count */
} Setting;

static bool is_among(uint32_t character, const char *characters)
{
    while (*characters)
        if (alphabet_read(&characters) == character)
            return true;
    return false;
}

/* A hyphen or an apostrophe would be lost among the threads that hold it up. */
static bool read_text(const char *characters, Text *text)
{
    text->count = 0;
    for (bool begins_word = true; *characters;) {
        const uint32_t character = alphabet_read(&characters);
        if (is_among(character, "'’ʼ"))
            continue;
        const bool parts_words = is_among(character, " -‐–");
        if (!parts_words) {
            const BlockLetter shape = block_letter(character);
            if (!shape.body || text->count == SKETCH_MOST_LETTERS)
                return false;
            text->letters[text->count++] = (Letter){shape, begins_word};
        }
        begins_word = parts_words;
    }
    return text->count > 0;
}

bool sketch_words_can_set(const char *text)
{
    return read_text(text, &(Text){.count = 0});
}

static int64_t gap_before(const Letter *letter, BlockSize size)
{
    return size.gap + (letter->begins_word ? WORD_GAP : 0);
}

static int64_t width_of(const Text *text, unsigned first, unsigned end, BlockSize size)
{
    int64_t width = -gap_before(&text->letters[first], size);
    for (const Letter *letter = text->letters + first; letter < text->letters + end; letter++)
        width += gap_before(letter, size) + block_letter_width(&letter->shape, size);
    return width;
}

static bool is_vowel(const Letter *letter)
{
    return is_among(letter->shape.plain, "AEIOUYИЫЭЮЯΩ");
}

/* Such as CH or DR. */
static bool begins_cluster(const Letter *letter)
{
    const uint32_t first = letter->shape.plain, second = letter[1].shape.plain;
    return (second == 'H' && is_among(first, "CKPST")) ||
           (is_among(second, "LR") && is_among(first, "BCDFGKPT"));
}

/* What it costs to begin a line at this letter. A word is best broken before the consonant that
 * begins a syllable, as in ELIZA-BETH. */
static int64_t toll_of_break(const Text *text, unsigned at)
{
    const Letter *letter = &text->letters[at];
    if (letter->begins_word)
        return 0;
    for (unsigned i = 1; i < LEAST_PIECE; i++)
        if (letter[-(int)i].begins_word || at + i == text->count || letter[i].begins_word)
            return TOLL_OF_SCRAP;
    const bool begins_syllable = !is_vowel(letter) && !begins_cluster(letter - 1) &&
                                 (begins_cluster(letter) || is_vowel(letter + 1));
    return begins_syllable ? TOLL_OF_SYLLABLE : TOLL_OF_WORD;
}

/* The cheapest breaks that keep every line within `room`. Even lines are cheap. */
static bool break_lines(const Text *text, int64_t room, int64_t most_toll, Setting *setting)
{
    int64_t costs[MOST_LINES + 1][SKETCH_MOST_LETTERS + 1];
    unsigned starts[MOST_LINES + 1][SKETCH_MOST_LETTERS + 1] = {{0}};
    for (unsigned end = 0; end <= text->count; end++)
        for (unsigned line = 0; line <= setting->lines; line++)
            costs[line][end] = line == 0 && end == 0 ? 0 : NO_FIT;
    for (unsigned first = 0; first < text->count; first++) {
        const int64_t toll = toll_of_break(text, first);
        for (unsigned end = first + 1; end <= text->count && toll <= most_toll; end++) {
            const int64_t width = width_of(text, first, end, setting->size);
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

/* The rows that a line's accents take above it, and its tails below. */
static void measure_line(const Text *text, const Setting *setting, unsigned line, int64_t *above,
                         int64_t *below)
{
    *above = *below = 0;
    for (unsigned i = setting->starts[line]; i < setting->starts[line + 1]; i++) {
        const BlockLetter *shape = &text->letters[i].shape;
        *above = integer_clamp(block_rows(shape->above, setting->size), *above, NO_FIT);
        *below = integer_clamp(block_rows(shape->below, setting->size), *below, NO_FIT);
    }
}

static int64_t height_of(const Text *text, const Setting *setting, int64_t capital)
{
    int64_t height = -LINE_GAP;
    for (unsigned line = 0; line < setting->lines; line++) {
        int64_t above, below;
        measure_line(text, setting, line, &above, &below);
        height += LINE_GAP + above + capital + below;
    }
    return height;
}

static int64_t least_capital(const Setting *setting)
{
    return SHORTEST + 3 * setting->size.pen;
}

static int64_t rows_for(const Text *text, const Setting *setting)
{
    return height_of(text, setting, least_capital(setting)) + 2 * (int64_t)SKETCH_HEADROOM;
}

/* The clearest face in which the setting's lines fit a square. Only a large one gets the boldest.
 */
static bool choose_face(const Text *text, int64_t columns, int64_t most_toll, Setting *setting)
{
    const int64_t most_rows = columns > SKETCH_USUAL ? columns : SKETCH_USUAL_ROWS;
    for (size_t face = columns > WIDEST_SUITED ? 0 : USUAL_FACE; face < FACE_COUNT; face++) {
        setting->size = faces[face];
        if (break_lines(text, columns - 2 * (int64_t)SKETCH_MARGIN, most_toll, setting) &&
            rows_for(text, setting) <= most_rows)
            return true;
    }
    return false;
}

static bool keep_words_whole(const Text *text, int64_t columns, Setting *setting)
{
    for (setting->lines = 1; setting->lines <= MOST_LINES; setting->lines++)
        if (choose_face(text, columns, 0, setting))
            return true;
    return false;
}

static bool choose_setting(const Text *text, int64_t columns, Setting *setting)
{
    if (keep_words_whole(text, columns, setting))
        return true;
    for (setting->lines = 2; setting->lines <= MOST_LINES; setting->lines++)
        if (choose_face(text, columns, TOLL_OF_SYLLABLE, setting) ||
            choose_face(text, columns, TOLL_OF_SCRAP, setting))
            return true;
    return false;
}

/* A name that would be broken is worth turning the page for. */
static bool fits_only_turned(const Text *text)
{
    Setting setting = {.lines = 1};
    return choose_face(text, SKETCH_TURNED, 0, &setting) &&
           rows_for(text, &setting) <= SKETCH_TURNED_ROWS &&
           !keep_words_whole(text, SKETCH_USUAL, &setting);
}

/* The usual width for a name. A longer text gets more, to keep its words whole or lest it be a
 * tower. The grid then closes in on the words, so that a short name has wide corridors. */
static int64_t suit_columns(const Text *text)
{
    Setting setting;
    int64_t columns = fits_only_turned(text) ? SKETCH_TURNED : SKETCH_USUAL, widest = 0;
    for (int64_t wider = WIDEST_SUITED; text->count > NAME_LETTERS && wider >= SKETCH_USUAL &&
                                        keep_words_whole(text, wider, &setting);
         wider -= 4)
        columns = wider;
    while (!choose_setting(text, columns, &setting))
        columns += 4;
    for (unsigned line = 0; line < setting.lines; line++)
        widest = integer_clamp(
            width_of(text, setting.starts[line], setting.starts[line + 1], setting.size), widest,
            NO_FIT);
    return integer_clamp(widest + 2 * (int64_t)SKETCH_MARGIN + 2, FEWEST_COLUMNS, columns);
}

uint32_t sketch_words_narrowest(const char *characters)
{
    Text text;
    Setting suited, setting;
    read_text(characters, &text);
    int64_t columns = suit_columns(&text);
    choose_setting(&text, columns, &suited);
    while (choose_setting(&text, columns - 1, &setting) && setting.lines == suited.lines &&
           memcmp(setting.starts, suited.starts, suited.lines * sizeof *suited.starts) == 0)
        columns--;
    return (uint32_t)integer_clamp(columns, FEWEST_NARROWED, NO_FIT);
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
                     BlockSize size, int64_t *top, SpotBounds ends[2])
{
    const unsigned first = setting->starts[line], end = setting->starts[line + 1];
    int64_t above, below;
    measure_line(text, setting, line, &above, &below);
    const int64_t bottom = *top + above + size.height + below - 1;
    int64_t x = (sketch->width - width_of(text, first, end, size)) / 2;
    for (unsigned i = first; i < end; i++) {
        const Letter *letter = &text->letters[i];
        const Spot at = {i > first ? ends[1].high.x + 1 + gap_before(letter, size) : x,
                         *top + above};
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
    BlockSize size = setting.size;
    size.height = integer_clamp(least_capital(&setting) + spare, 0, TALLEST + 3 * size.pen);
    int64_t top = (sketch->height - height_of(&text, &setting, size.height)) / 2;
    SpotBounds last = {{0, 0}, {0, 0}}, ends[2] = {last, last};
    Hand side = TO_LEFT;
    for (unsigned line = 0; line < setting.lines; line++) {
        if (!ink_line(sketch, &text, &setting, line, size, &top, ends))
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
