/* A graded maze lands only near its level, so a rising chapter has to be put in order. Sorting
 * alone would upset the turns of its shapes and styles. Each place therefore takes the easiest
 * maze of its turn that is no easier than the last, and those passed over wait on a shelf for a
 * later place. Every number here decides which mazes a seed gives, and is fixed for ever. */
#include "book/selection.h"

#include <stdlib.h>

#include "base/random.h"
#include "book/maze_pages.h"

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
    const MazeSettings *mazes;
    SeriesKey key;
    GHashTable *taken; /* the fingerprints of the whole book so far */
    GArray *shelf;     /* of Candidate */
    uint32_t place, draws;
} Selection;

/* Of the maze itself, since two seeds can give the same small one. */
static uint64_t fingerprint_of(const Maze *maze)
{
    uint64_t hash = maze->recipe.grid.tiling->id;
    for (uint32_t i = 0; i < maze->grid->wall_count; i++)
        hash = random_mix(hash + 1) ^ (maze->open[i] ? maze->grid->walls[i].cells[0] + 1 : 0);
    for (uint32_t i = 0; i < maze->tunnel_count; i++)
        hash += random_mix(maze->tunnels[i].under + 1);
    return maze->recipe.lesson.kind ? hash ^ random_mix(maze->recipe.seed) : hash;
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
    const uint32_t number = selection->mazes->first + selection->place;
    const uint32_t done = selection->chooser.chapter->puzzles.first + selection->place;
    g_autofree char *branch = g_strdup_printf("draw %u", selection->draws);
    const SeriesKey key =
        selection->draws++ ? series_branch(selection->key, branch) : selection->key;

    candidate->wish = wish;
    return report_progress(document->request.reporter, "choosing", done, document->puzzles->len,
                           error) &&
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
                        selection->mazes->count, selection->place);
}

static Candidate *on_shelf(const Selection *selection, size_t index)
{
    return &g_array_index(selection->shelf, Candidate, index);
}

static bool same_turn(const Wish *a, const Wish *b)
{
    return a->recipe.grid.tiling == b->recipe.grid.tiling && a->recipe.style == b->recipe.style &&
           a->recipe.grid.mask == b->recipe.grid.mask &&
           lesson_pack(&a->recipe.lesson) == lesson_pack(&b->recipe.lesson);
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

static bool select_in_order(Selection *selection, Puzzle *selected, Error *error)
{
    const MazeSettings *mazes = selection->mazes;
    const bool takes_turns =
        mazes->shapes.count > 1 || mazes->styles.count > 1 || mazes->masks->list_length > 1;
    Candidate chosen = {0};
    for (selection->place = 0; selection->place < mazes->count; selection->place++) {
        const Wish wish = mazes_wish(mazes, selection->place);
        selection->draws = 0;
        if (!(mazes_rise(mazes) && takes_turns ? choose_follower(selection, wish, &chosen, error)
                                               : draw_fresh(selection, wish, &chosen, error)) ||
            !document_admit(selection->chooser.document, &chosen.puzzle.recipe.grid, error))
            return false;
        g_hash_table_add(selection->taken, g_memdup2(&chosen.fingerprint, sizeof(uint64_t)));
        selected[selection->place] = chosen.puzzle;
        selected[selection->place].number = selection->place;
    }
    if (mazes_rise(mazes))
        qsort(selected, mazes->count, sizeof *selected, compare_efforts);
    return true;
}

static bool select_chapter(Document *document, Chapter *chapter, GHashTable *taken, Error *error)
{
    const Settings *settings = document->settings;
    const bool has_answers = settings->pages.answers || settings->files.to[DESTINATION_KEY].name;
    g_autoptr(GArray) shelf = g_array_new(false, false, sizeof(Candidate));
    g_autofree Puzzle *selected = g_new0(Puzzle, chapter->puzzles.count);
    Selection selection = {
        .chooser = chooser_create(document, chapter),
        .mazes = &chapter->settings->mazes,
        .key = chapter->settings->series,
        .taken = taken,
        .shelf = shelf,
    };
    maze_pages_measure(&selection.chooser, &book_puzzles, has_answers ? &book_answers : NULL);
    if (!select_in_order(&selection, selected, error))
        return chapter_blame(chapter->settings, error);
    for (uint32_t i = 0; i < chapter->puzzles.count; i++)
        puzzle_take_maze(document_puzzle(document, chapter->puzzles.first + i), &selected[i]);
    return true;
}

bool selection_make(Document *document, Error *error)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (size_t i = 0; i < document->chapters->len; i++)
        if (!select_chapter(document, document_chapter(document, i), taken, error))
            return false;
    return true;
}
