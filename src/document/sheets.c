#include "document/sheets.h"

#include "document/printer.h"
#include "document/sheet_layout.h"
#include "document/sheet_page.h"
#include "document/wording.h"

typedef struct {
    Document *document;
    uint32_t per_pupil;
    SheetKind *puzzles, *answers;
} Plan;

static unsigned sheets_per_page(const Options *options)
{
    return options_per_page(options, OPTION_PER_PAGE);
}

uint32_t sheets_count(const Options *options)
{
    return options_has(options, OPTION_COUNT) ? (uint32_t)options_number(options, OPTION_COUNT)
                                              : sheets_per_page(options);
}

static bool only_answers(const Options *options)
{
    return options_command(options) == COMMAND_ANSWER;
}

static unsigned answers_per_page(const Options *options)
{
    return options_has(options, OPTION_ANSWERS_PER_PAGE)
               ? options_per_page(options, OPTION_ANSWERS_PER_PAGE)
               : sheets_per_page(options);
}

/* The piece of `span` that starts `offset` into it and is at most `count` long. */
static Span span_piece(Span span, uint32_t offset, uint32_t count)
{
    return (Span){span.first + offset, MIN(count, span.count - offset)};
}

static void add_pages(const Plan *plan, Span puzzles, const SheetKind *kind, bool blank_backs)
{
    for (uint32_t done = 0; done < puzzles.count; done += kind->per_page) {
        const Leaf leaf = {sheet_page_draw, span_piece(puzzles, done, kind->per_page), kind, 0};
        document_add_leaf(plan->document, leaf);
        if (blank_backs)
            document_turn_leaf(plan->document);
    }
}

static void add_puzzle_pages(const Plan *plan, Span puzzles)
{
    const Options *options = plan->document->options;
    const bool duplex = options_flag(options, OPTION_DUPLEX);
    const uint32_t step = plan->per_pupil ? plan->per_pupil : puzzles.count;

    /* The next day's sheet would put a puzzle's answer on its back. */
    const bool blank_backs = options_flag(options, OPTION_BLANK_BACKS) ||
                             (duplex && options_flag(options, OPTION_PREVIOUS_ANSWER));
    for (uint32_t done = 0; done < puzzles.count; done += step) {
        add_pages(plan, span_piece(puzzles, done, step), plan->puzzles, blank_backs);
        if (duplex && (plan->per_pupil || options_flag(options, OPTION_ANSWERS)))
            document_turn_leaf(plan->document);
    }
}

static void add_parts(const Plan *plan, Part part, uint32_t puzzle_count)
{
    const SheetKind *kind = only_answers(plan->document->options) ? plan->answers : plan->puzzles;
    uint32_t step = puzzle_count;
    if (document_splits(plan->document, part.destination))
        step = plan->per_pupil ? plan->per_pupil : kind->per_page;

    for (uint32_t done = 0; done < puzzle_count; done += step) {
        part.puzzles = span_piece((Span){0, puzzle_count}, done, step);
        document_begin_part(plan->document, part);
        if (part.shows_puzzles)
            add_puzzle_pages(plan, part.puzzles);
        if (part.shows_answers)
            add_pages(plan, part.puzzles, plan->answers, false);
    }
}

static Plan make_plan(Document *document, uint32_t per_pupil, Point extent)
{
    SheetKind *kinds = document_keep(document, g_new(SheetKind, 2), g_free);
    kinds[0] = (SheetKind){false, sheets_per_page(document->options), extent};
    kinds[1] = (SheetKind){true, answers_per_page(document->options), extent};
    return (Plan){document, per_pupil, &kinds[0], &kinds[1]};
}

static Part main_part(const Options *options)
{
    return (Part){
        .destination = OPTION_OUTPUT,
        .shows_puzzles = !only_answers(options),
        .shows_answers = only_answers(options) || options_flag(options, OPTION_ANSWERS),
    };
}

/* The pages are counted by planning them, and then dropped. */
bool sheets_prepare(Document *document, uint32_t puzzle_count, uint32_t per_pupil, Error *error)
{
    const Options *options = document->options;
    const Part part = main_part(options);
    if (options_asked(options, OPTION_ANSWERS_PER_PAGE) && !part.shows_answers &&
        !options_has(options, OPTION_KEY))
        return error_option(error, "answers-per-page",
                            "--answers-per-page has no effect without --answers or --key");

    const Plan plan = make_plan(document, per_pupil, (Point){1, 1});
    add_parts(&plan, part, puzzle_count);
    const uint32_t page_count = document_part(document, 0)->leaves.count;
    document_drop_pages(document);
    return printer_prepare(document, page_count, error);
}

static Box first_frame(const Document *document, SheetKind kind)
{
    const SheetLayout layout = sheet_layout(document, &kind, 1);
    return sheet_frame(&layout, 0);
}

Chooser sheets_chooser(Document *document, Point extent)
{
    const Options *options = document->options;
    Chooser chooser = {.document = document, .options = options, .look = &document->look};
    if (main_part(options).shows_answers || options_has(options, OPTION_KEY))
        chooser.answer_frame =
            first_frame(document, (SheetKind){true, answers_per_page(options), extent});
    chooser.frame =
        only_answers(options)
            ? chooser.answer_frame
            : first_frame(document, (SheetKind){false, sheets_per_page(options), extent});
    return chooser;
}

void sheets_lay_out(Document *document, uint32_t per_pupil, Point extent)
{
    const Options *options = document->options;
    const Plan plan = make_plan(document, per_pupil, extent);
    add_parts(&plan, main_part(options), document->puzzles->len);
    if (options_has(options, OPTION_KEY))
        add_parts(&plan, (Part){.destination = OPTION_KEY, .shows_answers = true},
                  document->puzzles->len);

    /* With no puzzle to fill from, a pupil's name stays out of the metadata. */
    char *title = wording_fill(document, sheet_title(document, only_answers(options)), NULL, NULL);
    document->title = document_keep(document, g_strstrip(title), g_free);
}
