/* A graded maze lands only near its level, so a rising chapter has to be put in order. Sorting
 * alone would upset the turns of its shapes and styles. Each place therefore takes the easiest
 * maze of its turn that is no easier than the last, and those passed over wait on a shelf for a
 * later place. Every number here decides which mazes a seed gives, and is fixed for ever. */
#include "book/selection.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "book/puzzle_pages.h"
#include "document/chooser.h"
#include "options/wish.h"

enum {
    EASIER_BY = 10,     /* a place takes a maze this far below its level... */
    HARDER_BY = 10,     /* ...and draws again for one that is this far above */
    SCATTER = 5,        /* of graded mazes round their aim; aiming above the last wastes few */
    OUT_OF_REACH = 50,  /* a maze this far off shows that drawing again is no use */
    MOST_DRAWS = 8,     /* for one place */
    MOST_REPEATS = 200, /* for one place, and more as the mazes that are left grow rare */
    REPEATS_A_MAZE = 10,
};

typedef struct {
    Puzzle puzzle;
    Level level; /* as measured */
    uint64_t fingerprint;
    Wish wish;
} Candidate;

typedef struct {
    Chooser chooser;
    const Chapter *chapter;
    SeriesKey key;
    GHashTable *taken; /* the fingerprints of the whole book so far */
    GArray *shelf;     /* of Candidate */
    uint32_t place, draws;
    uint32_t book_count;
} Selection;

/* Of the maze itself, since two seeds can give the same small one. */
static uint64_t fingerprint_of(const Maze *maze)
{
    uint64_t hash = maze->recipe.grid.tiling->id;
    for (uint32_t i = 0; i < maze->grid->wall_count; i++)
        hash = random_mix(hash + 1) ^ (maze->open[i] ? maze->grid->walls[i].cells[0] + 1 : 0);
    for (uint32_t i = 0; i < maze->tunnel_count; i++)
        hash += random_mix(maze->tunnels[i].under + 1);
    return hash;
}

static bool examine(Candidate *candidate, GridCache *grids, Error *error)
{
    Puzzle *puzzle = &candidate->puzzle;
    Maze *maze = maze_create(&puzzle->recipe, grids, error);
    const bool measured = maze && (puzzle->effort || effort_measure(maze, &puzzle->effort, error));
    if (measured) {
        candidate->fingerprint = fingerprint_of(maze);
        candidate->level = effort_level(puzzle->effort);
    }
    maze_destroy(maze);
    return measured;
}

/* A place's first draw is its maze in the chapter's series; each further one has a series too. */
static bool draw(Selection *selection, Wish wish, Candidate *candidate, Error *error)
{
    const Document *document = selection->chooser.document;
    const uint32_t number = options_number(document->options, OPTION_FIRST) + selection->place;
    g_autofree char *branch = g_strdup_printf("draw %u", selection->draws);
    const SeriesKey key =
        selection->draws++ ? series_branch(selection->key, branch) : selection->key;

    candidate->wish = wish;
    return report_progress(document->request->reporter, "choosing", document->puzzles->len,
                           selection->book_count, error) &&
           chooser_choose(&selection->chooser, key, number, wish, &candidate->puzzle, error) &&
           examine(candidate, document->grids, error);
}

static bool is_taken(const Selection *selection, const Candidate *candidate)
{
    return g_hash_table_contains(selection->taken, &candidate->fingerprint);
}

static bool draw_fresh(Selection *selection, Wish wish, Candidate *candidate, Error *error)
{
    for (uint32_t i = 0; i < MOST_REPEATS + REPEATS_A_MAZE * selection->place; i++) {
        if (!draw(selection, wish, candidate, error))
            return false;
        if (!is_taken(selection, candidate))
            return true;
    }
    return error_option(error, "count",
                        "mazes this small are too few: %u are wanted, but after %u different ones "
                        "they only repeat; choose a larger --size or --level, or a lower --count",
                        selection->chapter->puzzles.count, selection->place);
}

static Candidate *on_shelf(const Selection *selection, size_t index)
{
    return &g_array_index(selection->shelf, Candidate, index);
}

static bool same_turn(const Wish *a, const Wish *b)
{
    return a->recipe.grid.tiling == b->recipe.grid.tiling && a->recipe.style == b->recipe.style;
}

/* The easiest on the shelf that may follow `last`, or NULL. Clears out what never will. */
static const Candidate *find_follower(Selection *selection, const Wish *wish, const Candidate *last)
{
    const Candidate *easiest = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < selection->shelf->len; i++) {
        const Candidate *each = on_shelf(selection, i);
        if (each->puzzle.effort < last->puzzle.effort || each->level < wish->level - EASIER_BY ||
            is_taken(selection, each))
            continue;
        Candidate *moved = on_shelf(selection, kept++);
        *moved = *each;
        if (same_turn(&moved->wish, wish) &&
            (!easiest || moved->puzzle.effort < easiest->puzzle.effort))
            easiest = moved;
    }
    g_array_set_size(selection->shelf, kept);
    return easiest;
}

/* Replaces `last` with the maze to follow it. Where none is found in time it takes the nearest to
 * its level, and the final sort moves that one out of its turn. */
static bool choose_follower(Selection *selection, Wish wish, Candidate *last, Error *error)
{
    Wish aim = wish;
    aim.level = CLAMP(MIN(last->level, wish.level + HARDER_BY) + SCATTER, wish.level,
                      level_ceiling(wish.level));
    Candidate nearest = {0}, drawn = {.level = wish.level};
    for (unsigned i = 0;; i++) {
        const Candidate *found = find_follower(selection, &wish, last);
        const Level excess = found ? found->level - wish.level : OUT_OF_REACH;
        if (excess <= HARDER_BY || i == MOST_DRAWS ||
            ABS(drawn.level - wish.level) > OUT_OF_REACH) {
            *last = excess < OUT_OF_REACH ? *found : nearest;
            return true;
        }
        if (!draw_fresh(selection, aim, &drawn, error))
            return false;
        g_array_append_val(selection->shelf, drawn);
        if (i == 0 || ABS(drawn.level - aim.level) < ABS(nearest.level - aim.level))
            nearest = drawn;
    }
}

static int compare_efforts(const void *a, const void *b)
{
    const Puzzle *first = a, *second = b;
    if (first->effort != second->effort)
        return first->effort < second->effort ? -1 : 1;
    return first->number < second->number ? -1 : 1;
}

static bool takes_turns(const Options *options)
{
    return options_get(options, OPTION_SHAPE)->turns.count > 1 ||
           options_get(options, OPTION_STYLE)->turns.count > 1;
}

static bool select_chapter(Selection *selection, Error *error)
{
    Document *document = selection->chooser.document;
    const Options *options = selection->chapter->options;
    const Span span = selection->chapter->puzzles;
    const Range levels = options_get(options, OPTION_LEVEL)->range;
    const bool rises = levels.from < levels.to;

    Candidate chosen = {0};
    for (selection->place = 0; selection->place < span.count; selection->place++) {
        const Wish wish = options_wish(options, selection->place, span.count);
        selection->draws = 0;
        if (!(rises && takes_turns(options) ? choose_follower(selection, wish, &chosen, error)
                                            : draw_fresh(selection, wish, &chosen, error)))
            return false;
        g_hash_table_add(selection->taken, g_memdup2(&chosen.fingerprint, sizeof(uint64_t)));
        chosen.puzzle.number = selection->place;
        if (!document_add_puzzle(document, &chosen.puzzle, error))
            return false;
    }
    if (rises)
        qsort(document_puzzle(document, span.first), span.count, sizeof(Puzzle), compare_efforts);
    return true;
}

static void label_puzzles(const Document *document, const Chapter *chapter)
{
    const Span span = chapter->puzzles;
    for (uint32_t i = 0; i < span.count; i++) {
        Puzzle *puzzle = document_puzzle(document, span.first + i);
        puzzle->number = options_number(document->options, OPTION_FIRST) + span.first + i;
        puzzle->level = options_wish(chapter->options, i, span.count).level;
        puzzle->chapter = chapter->name;
    }
}

static SeriesKey key_of(const Chapter *chapter)
{
    const SeriesKey key = series_key(options_text(chapter->options, OPTION_SEED));
    return chapter->has_own_seed ? key : series_branch(key, chapter->name);
}

/* Points at the line of the key at fault, or else at the chapter. */
static bool blame(const Chapter *chapter, Error *error)
{
    if (error->kind != ERROR_REQUEST)
        return false;
    options_blame(chapter->options, error);
    if (chapter->place && !strstr(error->message, ", line "))
        error_add_prefix(error, "%s: ", chapter->place);
    return false;
}

bool selection_make(Document *document, const Book *book, Error *error)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    const Span last = book_chapter(book, book->chapters->len - 1)->puzzles;
    bool warned_of_corridor = false; /* once is enough for the whole book */
    for (size_t i = 0; i < book->chapters->len; i++) {
        const Chapter *chapter = book_chapter(book, i);
        g_autoptr(GArray) shelf = g_array_new(false, false, sizeof(Candidate));
        Selection selection = {
            .chooser = {.document = document,
                        .options = chapter->options,
                        .look = &chapter->look,
                        .frame = puzzle_frame(document, chapter),
                        .warned_of_corridor = warned_of_corridor},
            .chapter = chapter,
            .key = key_of(chapter),
            .taken = taken,
            .shelf = shelf,
            .book_count = last.first + last.count,
        };
        if (!select_chapter(&selection, error))
            return blame(chapter, error);
        label_puzzles(document, chapter);
        warned_of_corridor = selection.chooser.warned_of_corridor;
    }
    return true;
}
