#include "book/selection.h"

#include "book/maze_pages.h"
#include "book/places.h"
#include "document/lookahead.h"

/* There is a task for each chapter, and then one for each puzzle. A chained chapter can only be
 * searched whole, so those go first, bar the one that the book begins with at once. */
static void *search_ahead(const void *context, size_t task, Workspace workspace)
{
    const Chooser *choosers = context;
    const Document *document = choosers->document;
    if (task < document->chapters->len) {
        const MazeSettings *mazes = choosers[task].mazes;
        if (task == 0 || !places_are_chained(mazes))
            return NULL;
        return places_search_ahead(&choosers[task], (Span){0, mazes->count}, workspace.grids);
    }
    const uint32_t puzzle = task - document->chapters->len;
    const Chapter *chapter = document_chapter_of(document, puzzle);
    const Chooser *chooser = &choosers[chapter->number - 1];
    if (places_are_chained(chooser->mazes))
        return NULL;
    return places_search_ahead(chooser, (Span){puzzle - chapter->puzzles.first, 1},
                               workspace.grids);
}

static void take_findings(Places *places, Lookahead *ahead, uint32_t place)
{
    const Chapter *chapter = places->chooser.chapter;
    const size_t first_task = places->chooser.document->chapters->len + chapter->puzzles.first;
    if (!places_are_chained(places->mazes))
        places_learn(places, lookahead_take(ahead, first_task + place));
    else if (place == 0)
        places_learn(places, lookahead_take(ahead, chapter->number - 1));
}

static int compare_efforts(const void *a, const void *b)
{
    const Puzzle *first = a, *second = b;
    if (first->effort != second->effort)
        return first->effort < second->effort ? -1 : 1;
    return first->number < second->number ? -1 : 1;
}

static bool select_chapter(const Chooser *chooser, GHashTable *taken, Lookahead *ahead,
                           Error *error)
{
    Document *document = chooser->document;
    const Span puzzles = chooser->chapter->puzzles;
    g_autoptr(GArray) selected = g_array_new(false, false, sizeof(Puzzle));
    g_auto(Places) places = places_begin(chooser, taken, document->grids);
    for (uint32_t i = 0; i < puzzles.count; i++) {
        take_findings(&places, ahead, i);
        if (!places_fill(&places, i, error) ||
            !document_admit(document, &places.chosen.puzzle.recipe.grid, error))
            return chapter_blame(chooser->chapter->settings, error);
        g_array_append_val(selected, places.chosen.puzzle);
        g_array_index(selected, Puzzle, i).number = i;
    }
    if (mazes_rise(chooser->mazes))
        g_array_sort(selected, compare_efforts);
    for (uint32_t i = 0; i < puzzles.count; i++)
        puzzle_take_maze(document_puzzle(document, puzzles.first + i),
                         &g_array_index(selected, Puzzle, i));
    return true;
}

bool selection_make(Document *document, Error *error)
{
    const Settings *settings = document->settings;
    const bool has_answers = settings->pages.answers || settings->files.to[DESTINATION_KEY].name;
    const size_t count = document->chapters->len;
    Chooser *choosers = document_keep(document, g_new(Chooser, count), g_free);
    for (size_t i = 0; i < count; i++) {
        choosers[i] = chooser_create(document, document_chapter(document, i));
        maze_pages_measure(&choosers[i], &book_puzzles, has_answers ? &book_answers : NULL);
    }

    const Tasks tasks = {count + document->puzzles->len, .run = search_ahead,
                         .destroy = (GDestroyNotify)g_array_unref, .context = choosers};
    g_autoptr(Lookahead) ahead = lookahead_start_choosing(tasks, document);
    g_autoptr(GHashTable) taken = places_create_taken();
    for (size_t i = 0; i < count; i++)
        if (!select_chapter(&choosers[i], taken, ahead, error))
            return false;
    return true;
}
