#include "printer/binding.h"

#include "base/length.h"
#include "output/format.h"
#include "printer/rules.h"

/* Ink that only touches a margin can be flagged, once a previewer has rounded it to pixels. */
static const double CLEARANCE = 0.01 * INCH;

static uint32_t padded_count(const PrinterRules *rules, uint32_t pages, bool ends_blank)
{
    pages += rules->last_page_blank && !ends_blank;
    return pages + (rules->even_pages && pages % 2);
}

/* The page count decides the rules, and the rules pad the page count. */
static bool load_rules(const Settings *settings, uint32_t *pages, bool ends_blank,
                       PrinterRules *rules, Error *error)
{
    if (!printer_rules_load(&settings->press, settings->paper.size, *pages, rules, error))
        return false;
    *pages = padded_count(rules, *pages, ends_blank);
    return printer_rules_load(&settings->press, settings->paper.size, *pages, rules, error);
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

/* A list may be out of date, and some printers cut other sizes on request. */
static void warn_of_trim(const Document *document)
{
    const Point trim = point_scale(document->settings->paper.size, 1 / INCH);
    if (document->printer->lacks_trim)
        report_warning(document->request.reporter,
                       "%.4g x %.4g in is not a trim that %s is known to offer; ask the printer, "
                       "or choose another --paper",
                       trim.x, trim.y, document->printer->name);
}

static bool check_page_count(const Document *document, uint32_t pages, Error *error)
{
    const PrinterRules *rules = document->printer;
    const bool may_spread = !document->settings->pages.blank_backs;
    if (pages < (uint32_t)rules->fewest_pages)
        return error_request(error,
                             "%s%s binds at least %d pages, and this book has %u; add mazes%s",
                             document->settings->press.in_color ? "with this --stock, " : "",
                             rules->name, rules->fewest_pages, pages,
                             may_spread ? ", or spread them out with --blank-backs" : "");
    return rules->most_pages == 0 || pages <= (uint32_t)rules->most_pages ||
           error_request(error,
                         "%s binds at most %d pages of this size on %s paper, and this book has "
                         "%u; use fewer mazes, or raise --per-page or --answers-per-page",
                         rules->name, rules->most_pages, document->settings->press.stock_name,
                         pages);
}

/* A game is never bound, so the printer in config.ini has no cause to refuse it. */
static bool check_bindable(const Document *document, uint32_t pages, Error *error)
{
    const FileChoice *to = document->settings->files.to;
    if (to[DESTINATION_OUTPUT].format == &format_html && !to[DESTINATION_COVER].name)
        return true;
    return check_trim(document->printer, document->settings->paper.size, error) &&
           check_page_count(document, pages, error);
}

static bool check_asked(const PrinterRules *rules, const char *name, const Value *asked,
                        double least, const char *unit, double points, Error *error)
{
    return !asked || asked->length > least - 1e-6 ||
           error_option(error, name,
                        "%s needs a %s of at least %.4g %s, not %s; raise --%s or leave it out",
                        rules->name, name, least / points, unit, asked->text, name);
}

/* These decide mazes, so they go for ever by the rules for a book whose last page is not blank. */
static bool raise_limits(Document *document, Error *error)
{
    const PressSettings *press = &document->settings->press;
    const Value *wall = press->wall && press->wall->length > 0 ? press->wall : NULL;
    uint32_t pages = document_part(document, 0)->leaves.count;
    PrinterRules rules;
    if (!load_rules(document->settings, &pages, false, &rules, error) ||
        !check_asked(&rules, "margin", press->margin, rules.margin, "in", INCH, error) ||
        !check_asked(&rules, "wall", wall, rules.thinnest_line, "pt", 1, error))
        return false;
    document->margin = fmax(document->margin, rules.margin + CLEARANCE);
    document->inside_margin = fmax(document->margin, rules.inside_margin + CLEARANCE);
    document->thinnest_line = rules.thinnest_line;
    document->smallest_text = rules.smallest_text;
    return true;
}

/* The interior is the first part, and a key may follow it. */
static void pad_interior(Document *document, uint32_t pages)
{
    for (Span *leaves = &document_part(document, 0)->leaves; leaves->count < pages;
         leaves->count++) {
        const Leaf blank = {.number = leaves->count + 1};
        g_array_insert_val(document->leaves, leaves->count, blank);
        for (size_t later = 1; later < document->parts->len; later++)
            document_part(document, later)->leaves.first++;
    }
}

/* All the pages of a file are the same size, so one that bleeds gives bleed to all. */
static Bleed choose_bleed(const Document *document)
{
    const PrinterRules *rules = document->printer;
    double outer = rules->bleed;
    for (uint32_t i = 0; i < document_part(document, 0)->leaves.count; i++)
        outer = fmax(outer, document_leaf(document, i)->bleeds ? rules->art_bleed : 0);
    return (Bleed){rules->bleed, outer, outer, outer};
}

bool binding_apply(Document *document, Error *error)
{
    const Settings *settings = document->settings;
    if (!settings->press.has_printer)
        return true;
    uint32_t pages = document_part(document, 0)->leaves.count;
    PrinterRules *rules = document_keep(document, g_new0(PrinterRules, 1), g_free);
    document->printer = rules;
    if (!load_rules(settings, &pages, !document_leaf(document, pages - 1)->draw, rules, error) ||
        !check_bindable(document, pages, error) || !raise_limits(document, error) ||
        !printer_check_spine(&settings->press, rules, pages, error))
        return false;
    pad_interior(document, pages);
    for (uint32_t i = 0; i < pages; i++)
        document_leaf(document, i)->is_bound = true;
    document->bleed = choose_bleed(document);
    document->advised_margin = rules->advised_inside_margin + CLEARANCE;
    warn_of_trim(document);
    return true;
}
