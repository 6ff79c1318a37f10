#include "job/plan.h"

#include "base/stop.h"
#include "book/planner.h"
#include "document/class_set.h"
#include "document/loose_sheets.h"
#include "document/printer.h"
#include "job/target.h"

static bool (*const planners[COMMAND_COUNT])(Document *, Error *) = {
    [COMMAND_SHEET] = plan_series, [COMMAND_DAILY] = plan_days,  [COMMAND_REPRINT] = plan_codes,
    [COMMAND_ANSWER] = plan_codes, [COMMAND_CLASS] = plan_class,
};

static bool check_formats(Request *request, Error *error)
{
    const Format *format = target_format(request->options, OPTION_OUTPUT, error);
    request->pageless = format && format->holds == HOLDS_MAZES;
    return format && target_check_options(request->options, error);
}

Document *job_plan(Request *request, Error *error)
{
    WATCH_FOR_STOP(request->reporter);
    const Command command = options_command(request->options);
    const bool is_book = command == COMMAND_BOOK;
    if (!is_book && !planners[command]) {
        error_request(error, "the %s command prints nothing", commands[command].name);
        return NULL;
    }

    /* A book file can set any option, so it is read before they are looked at. */
    g_auto(Manuscript) manuscript = {0};
    if ((is_book && !manuscript_open(&manuscript, request, error)) ||
        (!request->pageless && !check_formats(request, error)))
        return NULL;
    g_autoptr(Document) document = document_create(request, error);
    const bool planned = document && (is_book ? plan_book(document, &manuscript, error)
                                              : planners[command](document, error));
    return planned && printer_finish(document, error) ? g_steal_pointer(&document) : NULL;
}
