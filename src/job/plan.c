#include "job/plan.h"

#include <string.h>

#include "base/stop.h"
#include "book/planner.h"
#include "cover/plan.h"
#include "document/wording.h"
#include "layout/maze_trials.h"
#include "paper/sides.h"
#include "printer/binding.h"
#include "sheet/class_set.h"
#include "sheet/loose_sheets.h"

static const Planner *const planners[COMMAND_COUNT] = {
    [COMMAND_SHEET] = &planner_series,  [COMMAND_DAILY] = &planner_days,
    [COMMAND_REPRINT] = &planner_codes, [COMMAND_ANSWER] = &planner_codes,
    [COMMAND_BOOK] = &planner_book,     [COMMAND_CLASS] = &planner_class,
};

const Planner *planner_of(const Document *document)
{
    return planners[document->settings->command];
}

static bool differs_by_maze(const char *pattern, Command command)
{
    static const char *const of_one_maze[] = {"{name}", "{first}", "{group}",
                                              "{n}",    "{code}",  "{level}"};
    for (size_t i = 0; i < G_N_ELEMENTS(of_one_maze); i++)
        if (strstr(pattern, of_one_maze[i]))
            return true;
    return command == COMMAND_DAILY && strstr(pattern, "{date}");
}

/* A title such as "Maze for {name}" names each sheet, and with its gap unfilled names nothing. */
static char *title_of_whole(const Document *document)
{
    const Settings *settings = document->settings;
    if (differs_by_maze(settings->design.words[WORD_TITLE], settings->command))
        return g_strdup("");
    return wording(document, WORD_TITLE, (Subject){.design = &settings->design});
}

Document *plan_pages(const Request *request, TextMeasurer *measurer, Error *error)
{
    WATCH_FOR_STOP(request->reporter);
    g_autoptr(Document) document = document_create(request, measurer, error);
    if (!document)
        return NULL;
    if (!planner_of(document)->add_pages(document, error) || !binding_apply(document, error) ||
        !sides_plan(document, error)) {
        settings_blame(document->settings, error);
        return NULL;
    }
    document->title = document_keep(document, title_of_whole(document), g_free);
    return g_steal_pointer(&document);
}

static void word_lessons(Document *document)
{
    for (uint32_t i = 0; i < document->puzzles->len; i++) {
        Puzzle *puzzle = document_puzzle(document, i);
        if (!puzzle->recipe.lesson.kind)
            continue;
        const WordId word = puzzle->design->has_own_instruction
                                ? WORD_INSTRUCTION
                                : wording_lesson_word(&puzzle->recipe.lesson);
        const Subject subject = {.design = puzzle->design, .puzzle = puzzle};
        puzzle->instruction = document_keep(document, wording(document, word, subject), g_free);
    }
}

bool plan_mazes(Document *document, Error *error)
{
    WATCH_FOR_STOP(document->request.reporter);
    const bool has_cover = document->settings->files.to[DESTINATION_COVER].name;
    if (!planner_of(document)->choose_mazes(document, error) ||
        !maze_pages_check_links(document, error) || (has_cover && !cover_plan(document, error)))
        return settings_blame(document->settings, error);
    word_lessons(document);
    return true;
}

Document *plan_document(const Request *request, TextMeasurer *measurer, Error *error)
{
    g_autoptr(Document) document = plan_pages(request, measurer, error);
    return document && plan_mazes(document, error) ? g_steal_pointer(&document) : NULL;
}
