#include "document/printer.h"

#include "base/length.h"
#include "document/cover.h"
#include "document/printer_rules.h"
#include "options/catalogue.h"

/* Ink that only touches a margin can be flagged, once a previewer has rounded it to pixels. */
static const double CLEARANCE = 0.01 * INCH;

static const OptionId cover_options[] = {
    OPTION_SPINE,        OPTION_COVER_STYLE,  OPTION_COVER_COLOR,
    OPTION_COVER_ACCENT, OPTION_COVER_FONT,   OPTION_BACK_TEXT,
    OPTION_BACK_HEADING, OPTION_BADGE_NUMBER, OPTION_BADGE_LABEL,
};

static uint32_t padded_count(const PrinterRules *rules, uint32_t pages, bool ends_blank)
{
    pages += rules->last_page_blank && !ends_blank;
    return pages + (rules->even_pages && pages % 2);
}

static bool check_one_book(const Document *document, const char *option, Error *error)
{
    return !document_splits(document, OPTION_OUTPUT) ||
           error_option(error, "output",
                        "--%s is for one bound book; take the placeholder out of \"%s\"", option,
                        options_text(document->options, OPTION_OUTPUT));
}

/* The page count decides the rules, and the rules pad the page count. */
static bool load_rules(Document *document, uint32_t *pages, bool ends_blank, Error *error)
{
    const Options *options = document->options;
    const char *text = document->printer /* a pipe can be read only once */
                           ? document->printer->text
                           : document_keep(document, printer_rules_read(options, error), g_free);
    PrinterRules *rules = document_keep(document, g_new0(PrinterRules, 1), g_free);
    if (!text || !printer_rules_load(options, text, document->paper, *pages, rules, error))
        return false;
    *pages = padded_count(rules, *pages, ends_blank);
    document->printer = rules;
    return printer_rules_load(options, text, document->paper, *pages, rules, error);
}

static bool check_trim(const PrinterRules *rules, Point trim, Error *error)
{
    const Point under = point_subtract(rules->smallest_trim, trim);
    const Point over = point_subtract(trim, rules->largest_trim);
    const bool small = fmax(under.x, under.y) > TRIM_TOLERANCE;
    const bool large = rules->largest_trim.x > 0 && fmax(over.x, over.y) > TRIM_TOLERANCE;
    const Point limit = small ? rules->smallest_trim : rules->largest_trim;
    return (!small && !large) ||
           error_option(error, "paper",
                        "%s trims books to at %s %.4g in wide and %.4g in tall, and this one is "
                        "%.4g x %.4g in; choose another --paper",
                        rules->name, small ? "least" : "most", limit.x / INCH, limit.y / INCH,
                        trim.x / INCH, trim.y / INCH);
}

static bool check_page_count(const Document *document, uint32_t pages, Error *error)
{
    const PrinterRules *rules = document->printer;
    const bool may_spread = !options_flag(document->options, OPTION_BLANK_BACKS);
    if (pages < (uint32_t)rules->fewest_pages)
        return error_request(error, "%s binds at least %d pages, and this book has %u; add mazes%s",
                             rules->name, rules->fewest_pages, pages,
                             may_spread ? ", or spread them out with --blank-backs" : "");
    return rules->most_pages == 0 || pages <= (uint32_t)rules->most_pages ||
           error_request(error,
                         "%s binds at most %d pages of this size on %s paper, and this book has "
                         "%u; use fewer mazes, or raise --per-page or --answers-per-page",
                         rules->name, rules->most_pages,
                         stock_name(options_get(document->options, OPTION_STOCK)->choice), pages);
}

/* A length from a template or from config.ini is raised without a word. */
static bool check_asked(const Document *document, OptionId id, double least, const char *unit,
                        double points, Error *error)
{
    const Value *value = options_get(document->options, id);
    const char *name = option_table[id].name;
    const bool is_automatic = id == OPTION_WALL && value->length == 0;
    return !options_asked(document->options, id) || is_automatic || value->length > least - 1e-6 ||
           error_option(error, name,
                        "%s needs a %s of at least %.4g %s, not %s; raise --%s or leave it out",
                        document->printer->name, name, least / points, unit, value->text, name);
}

bool printer_prepare(Document *document, uint32_t page_count, Error *error)
{
    if (!options_has(document->options, OPTION_PRINTER))
        return true;
    if (!check_one_book(document, "printer", error) ||
        !load_rules(document, &page_count, false, error))
        return false;
    const PrinterRules *rules = document->printer;
    if (!check_trim(rules, document->paper, error) ||
        !check_page_count(document, page_count, error) ||
        !check_asked(document, OPTION_MARGIN, rules->margin, "in", INCH, error) ||
        !check_asked(document, OPTION_WALL, rules->thinnest_line, "pt", 1, error))
        return false;

    document->margin = fmax(document->margin, rules->margin + CLEARANCE);
    document->inside_margin =
        fmax(fmax(document->inside_margin, document->margin), rules->inside_margin + CLEARANCE);
    document->look.thinnest_line = fmax(document->look.thinnest_line, rules->thinnest_line);
    document->look.smallest_text = fmax(document->look.smallest_text, rules->smallest_text);
    return true;
}

/* A book file describes its cover whether or not this run writes it, so only a flag is refused. */
static bool refuse_if_typed(const Options *options, OptionId id, const char *needed, Error *error)
{
    const char *name = option_table[id].name;
    return options_get(options, id)->origin < ORIGIN_USER ||
           error_option(error, name, "--%s has no effect without %s; add that, or leave it out",
                        name, needed);
}

static bool check_effects(const Options *options, Error *error)
{
    if (options_has(options, OPTION_COVER))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(cover_options); i++)
        if (!refuse_if_typed(options, cover_options[i], "--cover", error))
            return false;
    return options_has(options, OPTION_PRINTER) ||
           refuse_if_typed(options, OPTION_STOCK, "--printer or --cover", error);
}

/* The interior is the first part, and a key may follow it. */
static bool pad_interior(Document *document, Error *error)
{
    Span *leaves = &document_part(document, 0)->leaves;
    const Leaf *last = &g_array_index(document->leaves, Leaf, leaves->count - 1);
    uint32_t pages = leaves->count;
    if (!load_rules(document, &pages, !last->draw, error) ||
        !check_page_count(document, pages, error))
        return false;

    for (; leaves->count < pages; leaves->count++) {
        const Leaf blank = {.number = leaves->count + 1};
        g_array_insert_val(document->leaves, leaves->count, blank);
        for (size_t later = 1; later < document->parts->len; later++)
            document_part(document, later)->leaves.first++;
    }
    document->bleed = document->printer->bleed;
    return true;
}

bool printer_finish(Document *document, Error *error)
{
    const bool has_printer = options_has(document->options, OPTION_PRINTER);
    const bool has_cover = options_has(document->options, OPTION_COVER);
    if (!check_effects(document->options, error))
        return false;
    return (!has_printer || pad_interior(document, error)) &&
           (!has_cover ||
            (check_one_book(document, "cover", error) && cover_plan(document, error)));
}

bool printer_wants_press(const Options *options, OptionId destination)
{
    const Value *press = options_get(options, OPTION_PRESS);
    const Origin implied = options_get(options, OPTION_PRINTER)->origin;
    const bool declined =
        !press->flag && press->origin > ORIGIN_DEFAULT && press->origin >= implied;
    return !declined && (press->flag || implied > ORIGIN_DEFAULT || destination == OPTION_COVER);
}
