#include "printer/preflight.h"

#include "base/length.h"
#include "document/lookahead.h"
#include "layout/layout.h"
#include "output/measure.h"
#include "printer/rules.h"

enum { MOST_PROOFS_AHEAD = 16 };

static const double ROUNDING = 0.005; /* points; a page's coordinates are floats */

/* The least of each length on the pages so far. */
typedef struct {
    double outside, inside;
    double thinnest_line, smallest_text, corridor;
    double resolution, most_ink; /* the last is the greatest */
    uint32_t blank_pages, blank_run;
} Survey;

typedef struct {
    const Document *document;
    const PrinterRules *rules;
    Workspace workspace;
    GString *report;
} Preflight;

typedef struct {
    Page *page; /* which the measure points into */
    Measure measure;
} Proof;

static void proof_destroy(Proof *proof)
{
    page_destroy(proof->page);
    g_free(proof);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_destroy)

static Proof *proof_create(const Document *document, size_t leaf, Workspace workspace, Error *error)
{
    Proof *proof = g_new(Proof, 1);
    proof->page = page_create(typesetter_measurer(workspace.tool));
    if (layout_draw(document, document_leaf(document, leaf), workspace.grids, proof->page, error) &&
        measure_page(proof->page, workspace.tool, &proof->measure, error))
        return proof;
    proof_destroy(proof);
    return NULL;
}

static void *prove_ahead(const void *document, size_t leaf, Workspace workspace)
{
    return proof_create(document, leaf, workspace, &(Error){0});
}

static bool check_sizes(const PrinterRules *rules, const Measure *measure, Error *error)
{
    if (measure->thinnest_line < rules->thinnest_line - ROUNDING)
        return error_request(error,
                             "a line is %.2f pt wide, and %s needs %.4g pt; raise --wall or put "
                             "fewer mazes on a page",
                             measure->thinnest_line, rules->name, rules->thinnest_line);
    return measure->smallest_text >= rules->smallest_text - ROUNDING ||
           error_request(error,
                         "text must shrink to %.1f pt to fit, and %s needs %.4g pt; use a larger "
                         "--paper or fewer mazes on a page, or shorten \"%s\"",
                         floor(measure->smallest_text * 10) / 10, rules->name, rules->smallest_text,
                         measure->smallest_words);
}

static double ink_percent(double ink)
{
    return ceil(ink * 100 - ROUNDING);
}

static bool check_inks(const PrinterRules *rules, const Measure *measure, const char *mend,
                       Error *error)
{
    if (measure->palest_fill * 100 < rules->palest_fill - ROUNDING)
        return error_request(error,
                             "a grey fill is %.0f%% black, and %s needs %d%%; use darker "
                             "colours, or white",
                             measure->palest_fill * 100, rules->name, rules->palest_fill);
    return !rules->most_ink || ink_percent(measure->most_ink) <= rules->most_ink ||
           error_request(error, "it takes %.0f%% of ink in places, and %s allows %d%%; %s",
                         ink_percent(measure->most_ink), rules->name, rules->most_ink, mend);
}

static bool check_pictures(const PrinterRules *rules, const Measure *measure, Error *error)
{
    const double found = round(measure->lowest_resolution);
    return found >= rules->least_resolution ||
           error_request(error,
                         "%s has %.0f dpi at the size it is printed, and %s needs %d; use a copy "
                         "with %.1f times the pixels each way, or an SVG",
                         measure->coarsest_picture, found, rules->name, rules->least_resolution,
                         ceil(10 * rules->least_resolution / measure->lowest_resolution) / 10);
}

static bool check_margin(const PrinterRules *rules, const char *edge, double found, double least,
                         Error *error)
{
    return least == 0 || found >= least - ROUNDING ||
           error_request(error,
                         "ink lies %.3f in from the %s, and %s needs %.4g in; raise --margin",
                         found / INCH, edge, rules->name, least / INCH);
}

static bool check_blank_run(const PrinterRules *rules, uint32_t run, bool at_end, Error *error)
{
    const uint32_t most = at_end ? rules->most_blank_pages_at_end : rules->most_blank_pages;
    return most == 0 || run <= most ||
           error_request(error,
                         "%u blank pages %s, and %s allows %u; leave out --blank-backs or --duplex",
                         run, at_end ? "end the book" : "come before it", rules->name, most);
}

static bool survey_page(const Preflight *preflight, const Proof *proof, uint32_t number,
                        Survey *survey, Error *error)
{
    const Measure *measure = &proof->measure;
    if (measure->blank) {
        survey->blank_pages++;
        survey->blank_run++;
        return true;
    }
    const PrinterRules *rules = preflight->rules;
    const bool on_right = document_is_right_page(preflight->document, number);
    const double inside = on_right ? measure->left : measure->right;
    const double outside =
        fmin(on_right ? measure->right : measure->left, fmin(measure->top, measure->bottom));
    const uint32_t blanks_before = survey->blank_run;

    survey->blank_run = 0;
    survey->inside = fmin(survey->inside, inside);
    survey->outside = fmin(survey->outside, outside);
    survey->thinnest_line = fmin(survey->thinnest_line, measure->thinnest_line);
    survey->smallest_text = fmin(survey->smallest_text, measure->smallest_text);
    survey->resolution = fmin(survey->resolution, measure->lowest_resolution);
    if (proof->page->process_color)
        survey->most_ink = fmax(survey->most_ink, measure->most_ink);
    if (proof->page->narrowest_corridor > 0)
        survey->corridor = fmin(survey->corridor, proof->page->narrowest_corridor);
    return check_blank_run(rules, blanks_before, false, error) &&
           check_margin(rules, "binding", inside, rules->inside_margin, error) &&
           check_margin(rules, "edge", outside, rules->margin, error) &&
           check_sizes(rules, measure, error) && check_pictures(rules, measure, error) &&
           check_inks(rules, measure, "use paler colours", error);
}

static bool survey_interior(const Preflight *preflight, Span leaves, Survey *survey, Error *error)
{
    const Document *document = preflight->document;
    *survey = (Survey){INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, 0, 0, 0};
    const Tasks tasks = {
        .count = leaves.first + leaves.count,
        .most_held = MOST_PROOFS_AHEAD,
        .run = prove_ahead,
        .destroy = (GDestroyNotify)proof_destroy,
        .context = document,
        .create_tool = (ToolMaker)typesetter_create,
        .destroy_tool = (GDestroyNotify)typesetter_destroy,
    };
    const unsigned threads =
        document_drawing_threads(document, document_part(document, 0), leaves.count);
    g_autoptr(Lookahead) ahead = lookahead_start(tasks, threads, preflight->workspace);
    for (uint32_t i = 0; i < leaves.count; i++) {
        const uint32_t number = document_leaf(document, leaves.first + i)->number;
        if (!report_progress(document->request.reporter, "checking", i, leaves.count, error))
            return false;
        g_autoptr(Proof) proof = lookahead_take(ahead, leaves.first + i);
        if (!proof)
            proof = proof_create(document, leaves.first + i, preflight->workspace, error);
        if (!proof || !survey_page(preflight, proof, number, survey, error))
            return error_prefix(error, "page %u: ", number);
    }
    return check_blank_run(preflight->rules, survey->blank_run, true, error);
}

static GString *begin_row(const Preflight *preflight, const char *label)
{
    g_string_append_printf(preflight->report, "\n  %-20s", label);
    return preflight->report;
}

/* A length that was measured, if the pages had one, beside the least that is allowed. */
static void add_length(const Preflight *preflight, const char *label, double found, double least,
                       const char *unit, double points)
{
    if (!isfinite(found))
        return;
    g_string_append_printf(begin_row(preflight, label), "%.2f %s", found / points, unit);
    if (least > 0)
        g_string_append_printf(preflight->report, " (at least %.4g)", least / points);
}

static void add_resolution(const Preflight *preflight, const char *label, double found)
{
    if (!isfinite(found))
        return;
    g_string_append_printf(begin_row(preflight, label), "%.0f dpi", found);
    if (preflight->rules->least_resolution)
        g_string_append_printf(preflight->report, " (at least %d)",
                               preflight->rules->least_resolution);
}

static void add_size(const Preflight *preflight, const char *label, Point size)
{
    g_string_append_printf(begin_row(preflight, label), "%.4g x %.4g in", size.x / INCH,
                           size.y / INCH);
}

static void report_trim(const Preflight *preflight, Point side)
{
    const PaperSettings *paper = &preflight->document->settings->paper;
    const Bleed bleed = preflight->document->bleed;
    if (paper->use == PAPER_CROPPED)
        g_string_append(begin_row(preflight, "trim"), "at each page's ink");
    else
        add_size(preflight, "trim", side);
    if (bleed.right > 0)
        g_string_append_printf(preflight->report, ", and %.4g in of bleed%s", bleed.right / INCH,
                               bleed.left > 0 ? "" : "; choose \"bleed\" when you upload it");
    if (paper->use == PAPER_BOOKLET || paper->use == PAPER_TILED)
        add_size(preflight, paper->use == PAPER_BOOKLET ? "folded" : "joined", paper->size);
}

static void report_margins(const Preflight *preflight, const Survey *survey)
{
    const PrinterRules *rules = preflight->rules;
    add_length(preflight, "inside margin", survey->inside, rules->inside_margin, "in", INCH);
    if (survey->inside < rules->advised_inside_margin)
        g_string_append_printf(preflight->report, "; %.4g is advised, but the mazes need the room",
                               rules->advised_inside_margin / INCH);
    add_length(preflight, "outer margins", survey->outside, rules->margin, "in", INCH);
}

static void report_interior(const Preflight *preflight, Interior interior, const Survey *survey)
{
    const PrinterRules *rules = preflight->rules;
    g_string_append_printf(begin_row(preflight, "pages"), "%u", interior.sides);
    if (survey->blank_pages && preflight->document->settings->paper.use == PAPER_PLAIN)
        g_string_append_printf(preflight->report, ", %u of them blank", survey->blank_pages);
    report_trim(preflight, interior.side_size);
    if (document_is_bound_on_right(preflight->document))
        g_string_append(begin_row(preflight, "binding"), "on the right; tell the printer so");
    if (preflight->document->settings->paper.use != PAPER_CROPPED)
        report_margins(preflight, survey);
    add_length(preflight, "thinnest line", survey->thinnest_line, rules->thinnest_line, "pt", 1);
    add_length(preflight, "smallest text", survey->smallest_text, rules->smallest_text, "pt", 1);
    add_length(preflight, "narrowest corridor", survey->corridor, 0, "mm", MILLIMETRE);
    add_resolution(preflight, "lowest resolution", survey->resolution);
    if (survey->most_ink > 0)
        g_string_append_printf(begin_row(preflight, "colour"), "CMYK, at most %.0f%% ink",
                               ink_percent(survey->most_ink));
}

static void report_spine(const Preflight *preflight, uint32_t pages)
{
    const double spine =
        printer_spine(&preflight->document->settings->press, preflight->rules, pages);
    GString *row = begin_row(preflight, "spine");
    if (spine > 0)
        g_string_append_printf(row, "%.3f in", spine / INCH);
    else
        g_string_append(row, "ask the printer, and give it to --spine for a cover");
}

static bool check_interior(const Preflight *preflight, Interior interior, Error *error)
{
    Survey survey;
    if (!survey_interior(preflight, interior.leaves, &survey, error))
        return false;
    report_interior(preflight, interior, &survey);
    return true;
}

static const char *describe_spine(Spine spine)
{
    if (!spine.allows_text)
        return "too few pages for text";
    return spine.has_text ? "with text" : "too narrow for its text";
}

static void report_cover_spine(const Preflight *preflight)
{
    const Spine spine = preflight->document->spine;
    g_string_append_printf(begin_row(preflight, "spine"), "%.3f in, %s", spine.width / INCH,
                           describe_spine(spine));
    if (!preflight->document->printer && !preflight->document->settings->press.has_spine)
        g_string_append(preflight->report, "; an estimate without --printer or --spine");
}

static bool check_cover(const Preflight *preflight, const Part *part, Error *error)
{
    const PrinterRules *rules = preflight->rules;
    g_autoptr(Proof) proof =
        proof_create(preflight->document, part->leaves.first, preflight->workspace, error);
    if (!proof || !check_sizes(rules, &proof->measure, error) ||
        !check_pictures(rules, &proof->measure, error) ||
        !check_inks(rules, &proof->measure, "use a paler --cover-color", error))
        return error_prefix(error, "the cover: ");

    const Box sheet = page_sheet(proof->page);
    const Point size = {sheet.width / INCH, sheet.height / INCH};
    const bool front_only = preflight->document->settings->cover.front_only;
    if (!front_only)
        report_cover_spine(preflight);
    g_string_append_printf(begin_row(preflight, "cover"), "%.3f x %.3f in%s, at most %.0f%% ink",
                           size.x, size.y, front_only ? " for the front alone" : " with bleed",
                           ink_percent(proof->measure.most_ink));
    add_resolution(preflight, "cover resolution", proof->measure.lowest_resolution);
    return true;
}

char *preflight_run(const Document *document, Interior interior, const Part *cover,
                    Typesetter *typesetter, Error *error)
{
    static const PrinterRules no_rules;
    g_autoptr(GString) report = g_string_new("Preflight");
    const PrinterRules *rules = document->printer ? document->printer : &no_rules;
    const Preflight preflight = {document, rules, {document->grids, typesetter}, report};

    if (document->printer)
        g_string_append_printf(report, " for %s, on %s paper", rules->name,
                               document->settings->press.stock_name);
    if ((interior.leaves.count > 0 && !check_interior(&preflight, interior, error)) ||
        (cover && !check_cover(&preflight, cover, error)))
        return NULL;
    if (!cover && document->printer)
        report_spine(&preflight, interior.leaves.count);
    return g_strconcat(report->str, "\n", NULL);
}
