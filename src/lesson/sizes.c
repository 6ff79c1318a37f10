#include "lesson/sizes.h"

#include <string.h>

static const GridSize field_sizes[LESSON_TOP_LEVEL] = {
    {5, 5},   {5, 6},   {6, 7},   {7, 8},   {8, 9},   {9, 10},  {10, 11},
    {11, 12}, {12, 13}, {13, 14}, {14, 15}, {15, 16}, {16, 18},
};

static const GridSize quiz_sizes[LESSON_TOP_LEVEL] = {
    {3, 4}, {4, 4}, {4, 5}, {5, 5}, {5, 6}, {6, 6},  {6, 7},
    {7, 7}, {7, 8}, {8, 8}, {8, 9}, {9, 9}, {9, 10},
};

/* A hexagon has more neighbours to keep clear of. */
static uint32_t share_of_cells(const GridSpec *spec, unsigned of_squares, unsigned of_hexagons)
{
    const unsigned percent = spec->tiling == &tiling_square ? of_squares : of_hexagons;
    return (uint32_t)(grid_spec_cells(spec) * percent / 100);
}

uint32_t lesson_usual_route(const GridSpec *spec)
{
    return share_of_cells(spec, 36, 30);
}

uint32_t lesson_longest_route(const GridSpec *spec)
{
    return share_of_cells(spec, 47, 38);
}

GridSize lesson_size(const Lesson *lesson, const Tiling *tiling, unsigned level)
{
    enum { ROOM_TO_WIND = 5 };
    if (lesson_is_quiz(lesson))
        return quiz_sizes[level - 1];
    const uint32_t period = lesson->kind->period ? lesson->kind->period(lesson) : 0;
    const GridSize *size = &field_sizes[level - 1];
    while (lesson->kind->takes == TAKES_ALPHABET &&
           size->columns + size->rows + ROOM_TO_WIND > period)
        size--;
    while (size < &field_sizes[LESSON_TOP_LEVEL - 1] &&
           lesson_longest_route(&(GridSpec){tiling, *size, NULL}) < period)
        size++;
    return *size;
}

static bool check_size(const Lesson *lesson, const GridSpec *spec, Error *error)
{
    const GridSize size = spec->size;
    const uint64_t cells = grid_spec_cells(spec);
    if (cells < LESSON_FEWEST_CELLS || cells > LESSON_MOST_CELLS ||
        (size.rows && (size.columns < LESSON_FEWEST_COLUMNS || size.rows < LESSON_FEWEST_COLUMNS)))
        return error_option(error, "size",
                            "a lesson has from %d to %d cells, and at least %d each way; use a "
                            "size such as 6x7, or leave it to --level",
                            LESSON_FEWEST_CELLS, LESSON_MOST_CELLS, LESSON_FEWEST_COLUMNS);
    if (lesson->kind->takes != TAKES_TEXT || !lesson->words ||
        lesson->kind->period(lesson) <= lesson_longest_route(spec))
        return true;
    const GridSize fitting = lesson_size(lesson, spec->tiling, 1);
    return error_option(error, "size",
                        "this size has room for %u letters, not %u; use --size %ux%u, or fewer "
                        "letters",
                        lesson_longest_route(spec), lesson->kind->period(lesson), fitting.columns,
                        fitting.rows);
}

bool lesson_check_grid(const Lesson *lesson, const GridSpec *spec, Error *error)
{
    if (spec->tiling != &tiling_square && spec->tiling != &tiling_hexagon)
        return error_option(error, "shape",
                            "a lesson needs cells with room to write in; use --shape square or "
                            "--shape hexagon");
    if (spec->mask)
        return error_option(error, "mask",
                            "a lesson takes no silhouette; leave out --mask or --mask-text");
    return check_size(lesson, spec, error);
}

/* In tenths of the type's size. Only a character's first byte counts. */
static uint32_t width_of_byte(unsigned char byte)
{
    if (byte >= 0x80)
        return byte < 0xc0 ? 0 : byte < 0xe3 ? 7 : 10;
    if (strchr(" .,'!fijlt", byte))
        return 3;
    return strchr("mwMW", byte) ? 9 : byte >= 'A' && byte <= 'Z' ? 7 : 6;
}

/* Of the narrowest box that holds the text in so many lines. */
static uint32_t width_in_lines(const char *text, uint32_t lines)
{
    uint32_t all = 0, word = 0, widest_word = 0;
    for (; *text; text++) {
        all += width_of_byte(*text);
        word = *text == ' ' ? 0 : word + width_of_byte(*text);
        widest_word = word > widest_word ? word : widest_word;
    }
    const uint32_t wrapped = all / lines + widest_word / 2;
    return wrapped > all ? all : wrapped > widest_word ? wrapped : widest_word;
}

static uint32_t widest(const Labels *labels, const uint32_t *texts, uint32_t count, uint32_t lines)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t width = width_in_lines(labels->pool + texts[i], lines);
        most = width > most ? width : most;
    }
    return most;
}

/* A sum is never wrapped. */
uint32_t lesson_spacing(const Lesson *lesson, const Grid *grid, const Labels *labels)
{
    const uint32_t lines = lesson->words ? 3 : 1;
    const bool is_square = grid->spec.tiling == &tiling_square;
    const uint32_t label = widest(labels, labels->cells, grid->cell_count, lines);
    if (!lesson_is_quiz(lesson))
        return (label > 12 ? label : 12) * (is_square ? 128 : 132) / 100;
    const uint32_t answer = widest(labels, labels->ways, grid->first_side[grid->cell_count], 2);
    return is_square ? label + answer + 21 : label + 2 * answer + 18;
}
