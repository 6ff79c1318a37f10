/* The file is made whole in memory before a byte is sent, so that a failure on its last page can
 * still be an error status, and a slow reader holds no place in a lane. */
#include "server/printing.h"

#include <string.h>

#include "job/job.h"
#include "options/option_files.h"
#include "server/caps.h"
#include "server/guard.h"
#include "server/query.h"

typedef struct {
    const Order *order;
    Turn *turn;
    Reply *reply;
    GPtrArray *warnings; /* also gets them, while a plan is being made */
    GByteArray *file;
    bool overflowed;
} Work;

static void note_warning(void *context, const char *message)
{
    const Work *work = context;
    reply_add_note(work->reply, "Mazepress-Warning", message);
    if (work->warnings)
        g_ptr_array_add(work->warnings, g_strdup(message));
}

static void note_reading(void *context, const char *message)
{
    const Work *work = context;
    reply_add_note(work->reply, "Mazepress-Note", message);
}

static bool carry_on(void *context, G_GNUC_UNUSED const char *stage, G_GNUC_UNUSED size_t done,
                     G_GNUC_UNUSED size_t total)
{
    Work *work = context;
    return !work->overflowed && turn_goes_on(work->turn);
}

/* A large maze moves over before it takes its memory. */
static bool admit_maze(void *context, uint64_t cells)
{
    Work *work = context;
    return cells <= QUICK_CELLS || ticket_move_over(&work->turn->ticket);
}

static bool collect(void *context, const void *bytes, size_t size)
{
    Work *work = context;
    work->overflowed |= work->file->len + size > CAP_REPLY_BYTES;
    if (!work->overflowed)
        g_byte_array_append(work->file, bytes, size);
    return !work->overflowed;
}

static bool set_order(Options *options, const Order *order, Error *error)
{
    if (order->destination != DESTINATION_OUTPUT &&
        !options_set(options, option_name(destination_option(order->destination)), "-", ORIGIN_USER,
                     error))
        return false;
    /* The report is on the whole book, however little of it is written. */
    if (order->wants_report && !options_set(options, "pages", "1", ORIGIN_USER, error))
        return false;
    return options_set(options, "format", order->format->name, ORIGIN_USER, error);
}

static bool check_codes(Command command, const GPtrArray *codes, Error *error)
{
    if (codes->len || !query_takes_codes(command))
        return true;
    return error_option(error, "code", "%s needs a maze's code, as in ?code=7K3Q-F9XA-2MDR",
                        commands[command].name);
}

/* A failure that the server itself brought about needs the server's own words. */
static bool explain_failure(const Work *work, Error *error)
{
    if (work->overflowed)
        return error_request(error,
                             "the server makes files of up to %d MiB; ask for fewer or smaller "
                             "mazes, or use the mazepress command",
                             CAP_REPLY_BYTES / MEBIBYTE);
    return false;
}

/* The kept plan for the same request, or else `fresh`, now made. The caller releases it. */
static Plan *find_or_make(Work *work, Plan *fresh, const Request *request, Error *error)
{
    Plans *plans = &work->turn->shop->plans;
    plan_identify(fresh, work->turn->call->body);
    Plan *kept = plans_find(plans, fresh);
    for (size_t i = 0; kept && i < kept->warnings->len; i++)
        note_warning(work, kept->warnings->pdata[i]);
    if (kept)
        return kept;

    work->warnings = fresh->warnings;
    fresh->document = job_plan(request, error);
    work->warnings = NULL;
    if (!fresh->document)
        return NULL;
    plans_keep(plans, fresh);
    return plan_hold(fresh);
}

static bool run(Work *work, Plan *fresh, GBytes *input, Outcome *outcome, Error *error)
{
    const Reporter reporter = {
        .warn = note_warning, .note = note_reading, .progress = carry_on, .context = work};
    const Request request = {
        .options = fresh->options,
        .arguments = (const char *const *)fresh->codes->pdata,
        .argument_count = fresh->codes->len,
        .input = input,
        .reporter = &reporter,
        .caps = {CAP_MAZES, CAP_CELLS, CAP_PIXELS, admit_maze, work},
    };
    g_autoptr(Plan) plan = find_or_make(work, fresh, &request, error);
    Sink *sink = plan ? sink_create_callback(collect, work, error) : NULL;
    if (!sink)
        return explain_failure(work, error);
    const Range pages = plan == fresh ? plan->document->settings->files.pages
                                      : options_get(fresh->options, OPTION_PAGES)->range;
    const bool done = job_write_plan(plan->document, &request, pages, work->order->destination,
                                     sink, outcome, error);
    sink_destroy(sink);
    return done || explain_failure(work, error);
}

static void deliver_report(const Outcome *outcome, Reply *reply)
{
    const char *report = outcome->report;
    Error error;
    if (report) {
        reply_succeed(reply, MEDIA_TEXT("plain"), g_bytes_new(report, strlen(report)));
    } else {
        error_option(&error, "printer", "a preflight report needs a printer, as in ?printer=kdp");
        reply_error(reply, &error);
    }
}

static void deliver_file(const Order *order, GBytes *file, Reply *reply)
{
    reply_succeed(reply, order->format->media_type, file);
    if (order->format == &format_svg)
        reply->policy = POLICY_PICTURE;

    /* The game in one file is all inline script, which no page of the server's may run. */
    const bool is_for_saving = g_str_has_prefix(order->format->media_type, "text/html");
    const bool is_main = order->destination == DESTINATION_OUTPUT;
    reply_add_header(
        reply, "Content-Disposition", "%s; filename=\"%s%s%s.%s\"",
        is_for_saving ? "attachment" : "inline", commands[order->command].name, is_main ? "" : "-",
        is_main ? "" : option_name(destination_option(order->destination)), order->format->name);
}

static void deliver(Work *work, const Outcome *outcome)
{
    Reply *reply = work->reply;
    reply_add_header(reply, "Mazepress-Pages", "%zu", outcome->page_count);
    reply_add_header(reply, "Mazepress-Mazes", "%zu", outcome->maze_count);
    reply_add_note(reply, "Mazepress-Seed", outcome->seed ? outcome->seed : "");
    if (outcome->advice)
        reply_add_note(reply, "Mazepress-Note", outcome->advice);
    if (work->order->wants_report)
        deliver_report(outcome, reply);
    else
        deliver_file(work->order, g_byte_array_free_to_bytes(g_steal_pointer(&work->file)), reply);
}

void printing_answer(const Order *order, Turn *turn, Reply *reply)
{
    g_auto(Enclosure) enclosure = {0};
    g_autoptr(Plan) plan = plan_create(order->command);
    Error error;
    if ((!order->is_for_game && !options_load_config(plan->options, &error)) ||
        !set_order(plan->options, order, &error) ||
        !query_read(turn->call, plan->options, &enclosure, plan->codes, &error) ||
        !check_codes(order->command, plan->codes, &error)) {
        reply_error(reply, &error);
        return;
    }

    Work work = {order, turn, reply, .file = g_byte_array_new()};
    Outcome outcome = {0};
    if (run(&work, plan, enclosure.input, &outcome, &error))
        deliver(&work, &outcome);
    else
        reply_error(reply, &error);
    outcome_clear(&outcome);
    g_clear_pointer(&work.file, g_byte_array_unref);
}
