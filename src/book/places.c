/* A graded maze lands only near its level, so a rising chapter has to be put in order. Sorting
 * alone would upset the turns of its shapes and styles. Each place therefore takes the easiest
 * maze of its turn that is no easier than the last, and those passed over wait on a shelf for a
 * later place. Every number here decides which mazes a seed gives, and is fixed for ever. */
#include "book/places.h"

#include "base/random.h"

enum {
    EASIER_BY = 10,     /* a place takes a maze this far below its level... */
    HARDER_BY = 10,     /* ...and draws again for one that is this far above */
    SCATTER = 5,        /* of graded mazes round their aim; aiming above the last wastes few */
    OUT_OF_REACH = 50,  /* a maze this far off shows that drawing again is no use */
    MOST_DRAWS = 8,     /* for one place */
    MOST_REPEATS = 200, /* for one place, and more as the mazes that are left grow rare */
    REPEATS_A_MAZE = 10,
};

/* One draw, as it was made ahead on another thread. */
typedef struct {
    SeriesKey key;
    uint32_t number;
    Level level;
    Choice choice;
} Finding;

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

/* A search ahead knows nothing of the mazes before its own, so its draws may differ from the real
 * ones. */
static const Choice *recall(Places *places, Finding wanted)
{
    if (!places->findings || places->recalled == places->findings->len)
        return NULL;
    const Finding *next = &g_array_index(places->findings, Finding, places->recalled);
    if (next->key != wanted.key || next->number != wanted.number || next->level != wanted.level)
        return NULL;
    places->recalled++;
    return &next->choice;
}

static bool find(Places *places, Finding finding, Wish wish, Puzzle *puzzle)
{
    g_autofree Choice *choice =
        chooser_search_ahead(&places->chooser, finding.key, finding.number, wish, places->grids);
    if (!choice)
        return false;
    finding.choice = *choice;
    g_array_append_val(places->findings, finding);
    *puzzle = (Puzzle){.recipe = choice->recipe, .effort = choice->effort};
    return true;
}

/* A place's first draw is its maze in the chapter's series; each further one has a series too. */
static bool draw(Places *places, Wish wish, Candidate *candidate, Error *error)
{
    const Document *document = places->chooser.document;
    const uint32_t number = places->mazes->first + places->place;
    const uint32_t done = places->chooser.chapter->puzzles.first + places->place;
    g_autofree char *branch = g_strdup_printf("draw %u", places->draws);
    const SeriesKey key = places->draws++ ? series_branch(places->key, branch) : places->key;

    const Finding wanted = {key, number, .level = wish.level};
    candidate->wish = wish;
    const bool chosen = places->is_ahead
                            ? find(places, wanted, wish, &candidate->puzzle)
                            : report_progress(document->request.reporter, "choosing", done,
                                              document->puzzles->len, error) &&
                                  chooser_choose(&places->chooser, key, number, wish,
                                                 recall(places, wanted), &candidate->puzzle, error);
    return chosen && examine(candidate, places->grids, error);
}

static bool is_taken(const Places *places, const Candidate *candidate)
{
    return g_hash_table_contains(places->taken, &candidate->fingerprint);
}

static bool draw_fresh(Places *places, Wish wish, Candidate *candidate, Error *error)
{
    for (uint32_t i = 0; i < MOST_REPEATS + REPEATS_A_MAZE * places->place; i++) {
        if (!draw(places, wish, candidate, error))
            return false;
        if (!is_taken(places, candidate))
            return true;
    }
    return error_option(error, "count",
                        "mazes this small are too few: %u are wanted, but after %u different ones "
                        "they only repeat; choose a larger --size or --level, or a lower --count",
                        places->mazes->count, places->place);
}

static Candidate *on_shelf(const Places *places, size_t index)
{
    return &g_array_index(places->shelf, Candidate, index);
}

static bool same_turn(const Wish *a, const Wish *b)
{
    return a->recipe.grid.tiling == b->recipe.grid.tiling && a->recipe.style == b->recipe.style &&
           a->recipe.grid.mask == b->recipe.grid.mask &&
           lesson_pack(&a->recipe.lesson) == lesson_pack(&b->recipe.lesson);
}

/* The easiest on the shelf that may follow `last`, or NULL. Clears out what never will. */
static const Candidate *find_follower(Places *places, const Wish *wish, const Candidate *last)
{
    const Candidate *easiest = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < places->shelf->len; i++) {
        const Candidate *each = on_shelf(places, i);
        if (each->puzzle.effort < last->puzzle.effort || each->level < wish->level - EASIER_BY ||
            is_taken(places, each))
            continue;
        Candidate *moved = on_shelf(places, kept++);
        *moved = *each;
        if (same_turn(&moved->wish, wish) &&
            (!easiest || moved->puzzle.effort < easiest->puzzle.effort))
            easiest = moved;
    }
    g_array_set_size(places->shelf, kept);
    return easiest;
}

/* Replaces `last` with the maze to follow it. Where none is found in time it takes the nearest to
 * its level, and the final sort moves that one out of its turn. */
static bool choose_follower(Places *places, Wish wish, Candidate *last, Error *error)
{
    Wish aim = wish;
    aim.level = CLAMP(MIN(last->level, wish.level + HARDER_BY) + SCATTER, wish.level,
                      level_ceiling(wish.level));
    Candidate nearest = {0}, drawn = {.level = wish.level};
    for (unsigned i = 0;; i++) {
        const Candidate *found = find_follower(places, &wish, last);
        const Level excess = found ? found->level - wish.level : OUT_OF_REACH;
        if (excess <= HARDER_BY || i == MOST_DRAWS ||
            ABS(drawn.level - wish.level) > OUT_OF_REACH) {
            *last = excess < OUT_OF_REACH ? *found : nearest;
            return true;
        }
        if (!draw_fresh(places, aim, &drawn, error))
            return false;
        g_array_append_val(places->shelf, drawn);
        if (i == 0 || ABS(drawn.level - aim.level) < ABS(nearest.level - aim.level))
            nearest = drawn;
    }
}

bool places_are_chained(const MazeSettings *mazes)
{
    return mazes_rise(mazes) &&
           (mazes->shapes.count > 1 || mazes->styles.count > 1 || mazes->masks->list_length > 1);
}

Places places_begin(const Chooser *chooser, GHashTable *taken, GridCache *grids)
{
    return (Places){
        .chooser = *chooser,
        .mazes = chooser->mazes,
        .key = chooser->chapter->settings->series,
        .taken = taken,
        .shelf = g_array_new(false, false, sizeof(Candidate)),
        .grids = grids,
    };
}

void places_clear(Places *places)
{
    g_array_unref(places->shelf);
    g_clear_pointer(&places->findings, g_array_unref);
}

bool places_fill(Places *places, uint32_t place, Error *error)
{
    const Wish wish = mazes_wish(places->mazes, place);
    places->place = place;
    places->draws = 0;
    if (!(places_are_chained(places->mazes) ? choose_follower(places, wish, &places->chosen, error)
                                            : draw_fresh(places, wish, &places->chosen, error)))
        return false;
    g_hash_table_add(places->taken, g_memdup2(&places->chosen.fingerprint, sizeof(uint64_t)));
    return true;
}

GHashTable *places_create_taken(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

GArray *places_search_ahead(const Chooser *chooser, Span span, GridCache *grids)
{
    g_autoptr(GHashTable) taken = places_create_taken();
    g_auto(Places) places = places_begin(chooser, taken, grids);
    places.is_ahead = true;
    places.findings = g_array_new(false, false, sizeof(Finding));
    for (uint32_t place = span.first; place < span.first + span.count; place++)
        if (!places_fill(&places, place, &(Error){0}))
            break;
    return g_steal_pointer(&places.findings);
}

void places_learn(Places *places, GArray *findings)
{
    g_clear_pointer(&places->findings, g_array_unref);
    places->findings = findings;
    places->recalled = 0;
}
