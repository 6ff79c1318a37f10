#include "job/plan.h"

#include "base/stop.h"
#include "book/planner.h"
#include "cover/plan.h"
#include "document/wording.h"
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
    /* With no puzzle to fill it from, a pupil's name stays out of the metadata. */
    const Subject subject = {.design = &document->settings->design};
    document->title = document_keep(document, wording(document, WORD_TITLE, subject), g_free);
    return g_steal_pointer(&document);
}

bool plan_mazes(Document *document, Error *error)
{
    WATCH_FOR_STOP(document->request.reporter);
    const bool has_cover = document->settings->files.to[DESTINATION_COVER].name;
    return (planner_of(document)->choose_mazes(document, error) &&
            (!has_cover || cover_plan(document, error))) ||
           settings_blame(document->settings, error);
}

Document *plan_document(const Request *request, TextMeasurer *measurer, Error *error)
{
    g_autoptr(Document) document = plan_pages(request, measurer, error);
    return document && plan_mazes(document, error) ? g_steal_pointer(&document) : NULL;
}
