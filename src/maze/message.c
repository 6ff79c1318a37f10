/* Printed codes depend on every number here. */
#include "maze/message.h"

#include <stdlib.h>

#include "grid/alphabet.h"
#include "maze/route.h"
#include "maze/stages.h"

enum { DRAWS = 12, MOST_RAISES = 24, LETTER_BYTES = 4 };

/* Runs of like letters. A decoy may be another from the run of one of the message's. */
static const struct {
    uint32_t first, last;
} runs[] = {
    {'a', 'z'},       {'A', 'Z'},       {'0', '9'},       {0x3b1, 0x3c1},   {0x391, 0x3a1},
    {0x430, 0x448},   {0x410, 0x428},   {0x5d0, 0x5d9},   {0x62a, 0x63a},   {0x641, 0x648},
    {0x304b, 0x3062}, {0x306a, 0x3082}, {0x30ab, 0x30c2}, {0x30ca, 0x30e2},
};

/* A letter at a crossing would be on two passages, and a goal in the middle has its marker. */
static bool takes_letter(const Maze *maze, uint32_t cell)
{
    return !maze_is_bridge(maze, cell) && (cell != maze->goal || maze->goal_door != GRID_NONE);
}

/* The cells of the route that can take a letter. */
static bool find_places(const Maze *maze, Route *places, Error *error)
{
    if (!route_find(maze, maze->start, maze->goal, places, error))
        return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < places->length; i++)
        if (takes_letter(maze, places->cells[i]))
            places->cells[kept++] = places->cells[i];
    places->length = kept;
    return true;
}

/* Every run is below 0x10000. */
static const char *encode(uint32_t character, char bytes[LETTER_BYTES])
{
    const unsigned more = (character >= 0x80) + (character >= 0x800);
    bytes[more + 1] = '\0';
    for (unsigned i = more; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)((more == 2 ? 0xe0 : more == 1 ? 0xc0 : 0) | character);
    return bytes;
}

/* Mostly the message's own letters, so that none stands out by its script, case or rarity. */
static const char *pick_decoy(const Secret *secret, Random *random, char bytes[LETTER_BYTES])
{
    const Grapheme *like;
    do
        like = &secret->graphemes[random_below(random, secret->count)];
    while (!like->is_hidden);
    const char *rest = like->text;
    const uint32_t character = alphabet_read(&rest);
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
        if (character >= runs[i].first && character <= runs[i].last && random_below(random, 3) == 0)
            return encode(runs[i].first + random_below(random, runs[i].last - runs[i].first + 1),
                          bytes);
    return like->text;
}

/* A walk out from the route, which counts off letters at the route's own pace. */
typedef struct {
    Maze *maze;
    Random random;
    uint32_t letters, length; /* so many in so many cells */
    uint32_t *queue, queued;
    uint32_t *owed; /* per cell: 1 more than the share of a letter that is due, in lengths; or 0 */
} Scatter;

static void write_message(Scatter *scatter, const Route *places)
{
    const Grapheme *next = scatter->maze->recipe.secret.graphemes;
    uint32_t owed = random_below(&scatter->random, scatter->length);
    for (uint32_t i = 0; i < places->length; i++) {
        const uint32_t cell = places->cells[i];
        if ((owed += scatter->letters) >= scatter->length) {
            owed -= scatter->length;
            while (!next->is_hidden)
                next++;
            labels_set_cell(scatter->maze->labels, cell, next++->text);
        }
        scatter->owed[scatter->queue[scatter->queued++] = cell] = owed + 1;
    }
}

static void write_decoys(Scatter *scatter)
{
    Maze *maze = scatter->maze;
    for (uint32_t done = 0; done < scatter->queued && !stop_wanted_at(done); done++) {
        Exit exits[MAX_EXITS];
        for (unsigned i = maze_exits(maze, scatter->queue[done], exits); i-- > 0;) {
            const uint32_t cell = exits[i].cell;
            if (scatter->owed[cell])
                continue;
            uint32_t owed = scatter->owed[scatter->queue[done]];
            owed += takes_letter(maze, cell) ? scatter->letters : 0;
            if (owed > scatter->length) {
                char bytes[LETTER_BYTES];
                owed -= scatter->length;
                labels_set_cell(maze->labels, cell,
                                pick_decoy(&maze->recipe.secret, &scatter->random, bytes));
            }
            scatter->owed[scatter->queue[scatter->queued++] = cell] = owed;
        }
    }
}

static bool write_all(Maze *maze, const Route *places)
{
    const uint32_t cells = maze->grid->cell_count;
    Scatter scatter = {maze, random_start(maze->recipe.seed, STREAM_MESSAGE),
                       secret_count_hidden(&maze->recipe.secret), places->length,
                       .queue = calloc(cells, 2 * sizeof(uint32_t))};
    const bool has_room = scatter.queue && (maze->labels = labels_create(maze->grid));
    if (has_room) {
        scatter.owed = scatter.queue + cells;
        write_message(&scatter, places);
        write_decoys(&scatter);
    }
    free(scatter.queue);
    return has_room && !maze->labels->out_of_memory && !stop_has_come();
}

bool message_write(Maze *maze, Error *error)
{
    Route places;
    if (!find_places(maze, &places, error))
        return false;
    const bool written =
        places.length < secret_count_hidden(&maze->recipe.secret)
            ? error_option(error, "message", "this maze's route is too short for the message")
            : write_all(maze, &places) || error_gave_up(error);
    route_clear(&places);
    return written;
}

typedef struct {
    Choose *choose;
    SeriesKey key;
    uint32_t number;
    GridCache *grids;
    uint32_t letters;
} Hunt;

static bool count_places(const Recipe *recipe, GridCache *grids, uint32_t *count, Error *error)
{
    Route places = {NULL, 0};
    Maze *maze = maze_create(recipe, grids, error);
    const bool found = maze && find_places(maze, &places, error);
    *count = places.length;
    route_clear(&places);
    maze_destroy(maze);
    return found;
}

/* Draws until a route is long enough, or shows that none will be. `longest` gets the best. */
static bool draw(const Hunt *hunt, const Wish *wish, Choice *choice, uint32_t *longest,
                 Error *error)
{
    *longest = 0;
    SeriesKey key = hunt->key;
    for (unsigned i = 0; i < DRAWS && *longest < hunt->letters; i++) {
        uint32_t count;
        if (!holding_choose(hunt->choose, key, hunt->number, wish, hunt->grids, choice, error) ||
            !count_places(&choice->recipe, hunt->grids, &count, error))
            return false;
        *longest = count > *longest ? count : *longest;
        if (i >= DRAWS / 4 && 2 * *longest < hunt->letters)
            break;
        key = series_branch(key, "longer");
    }
    return true;
}

static void enlarge(Wish *wish, const Choice *last)
{
    GridSize *size = &wish->recipe.grid.size;
    if (wish->level != LEVEL_NONE && !size->columns && wish->level + LEVEL_UNIT <= LEVEL_HIGHEST) {
        wish->level += LEVEL_UNIT;
        return;
    }
    size->columns = last->recipe.grid.size.columns + last->recipe.grid.size.columns / 6 + 1;
    size->rows += size->rows ? size->rows / 6 + 1 : 0;
}

static bool refuse(const Hunt *hunt, uint32_t longest, GridSize enough, Error *error)
{
    if (enough.rows)
        return error_option(error, "size",
                            "routes at this size hold about %u letters, and the message has %u; "
                            "shorten it, or try --size %ux%u",
                            longest, hunt->letters, enough.columns, enough.rows);
    return error_option(error, "size",
                        "routes at this size hold about %u letters, and the message has %u; "
                        "shorten it, or try --size %u",
                        longest, hunt->letters, enough.columns);
}

bool message_choose(Choose *choose, SeriesKey key, uint32_t number, const Wish *wish,
                    GridCache *grids, Choice *choice, Error *error)
{
    const Hunt hunt = {choose, key, number, grids, secret_count_hidden(&wish->recipe.secret)};
    Wish tried = *wish;
    tried.recipe.secret = (Secret){.kind = SECRET_NONE};
    uint32_t as_asked;
    if (!draw(&hunt, &tried, choice, &as_asked, error))
        return false;
    for (uint32_t longest = as_asked, raises = 0; longest < hunt.letters; raises++) {
        if (raises == MOST_RAISES)
            return error_option(error, "message",
                                "routes like these hold about %u letters; shorten the message",
                                as_asked);
        enlarge(&tried, choice);
        if (!draw(&hunt, &tried, choice, &longest, error))
            return false;
    }
    if (as_asked < hunt.letters && wish->recipe.grid.size.columns && !wish->is_size_loose)
        return refuse(&hunt, as_asked, tried.recipe.grid.size, error);
    choice->recipe.secret = wish->recipe.secret;
    choice->raised = tried.level != wish->level;
    return recipe_check(&choice->recipe, error);
}
