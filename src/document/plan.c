#include "document/plan.h"

#include "document/loose_sheets.h"
#include "document/printer.h"

static bool (*const planners[COMMAND_COUNT])(Document *, Error *) = {
    [COMMAND_SHEET] = plan_series,
    [COMMAND_DAILY] = plan_days,
    [COMMAND_REPRINT] = plan_codes,
    [COMMAND_ANSWER] = plan_codes,
};

Document *document_plan(const Request *request, Error *error)
{
    const Command command = options_command(request->options);
    if (!planners[command]) {
        error_request(error, "the %s command prints nothing", commands[command].name);
        return NULL;
    }
    g_autoptr(Document) document = document_create(request, error);
    if (!document || !planners[command](document, error) || !printer_finish(document, error))
        return NULL;
    return g_steal_pointer(&document);
}
