#include "cover/plan.h"

#include "base/length.h"
#include "base/limits.h"
#include "cover/back.h"
#include "cover/front.h"
#include "cover/lettering.h"
#include "cover/wrap.h"
#include "layout/whole_page.h"
#include "picture/builtin.h"
#include "printer/rules.h"

static const double SMALLEST_PANEL = 3 * INCH;
static const double LARGEST_SPINE_TEXT = 28;

/* The white patch is a little larger than the barcode, whose place is never exact. */
static const double BARCODE_SLACK = 0.05 * INCH;

static bool check_size(const Settings *settings, const PrinterRules *rules, double spine,
                       Error *error)
{
    const Point trim = settings->paper.size;
    const Point least = {
        fmax(SMALLEST_PANEL, rules->barcode.x + rules->barcode_margin + 2 * BARCODE_SLACK),
        fmax(SMALLEST_PANEL, 2 * (rules->barcode.y + rules->barcode_margin))};
    if (spine == 0 && !settings->press.has_spine && !settings->cover.front_only)
        return error_option(error, "cover",
                            "%s publishes no formula for the spine; take its width from the "
                            "printer's cover template, and give it as in --spine 0.3in",
                            rules->name);
    if (trim.x < least.x || trim.y < least.y)
        return error_option(error, "paper",
                            "a cover needs a --paper of at least %.4g x %.4g in, for its barcode",
                            least.x / INCH, least.y / INCH);
    return fmax(2 * trim.x + spine, trim.y) + 2 * rules->cover_bleed <= LIMIT_PAGE_INCHES * INCH ||
           error_request(error,
                         "the cover would be over the limit of %d in a side; use a smaller --paper "
                         "or --spine",
                         LIMIT_PAGE_INCHES);
}

static void measure_panels(Cover *cover, const PrinterRules *rules, Point trim, double spine)
{
    cover->back = (Box){0, 0, trim.x, trim.y};
    cover->spine = (Box){trim.x, 0, spine, trim.y};
    cover->front = (Box){trim.x + spine, 0, trim.x, trim.y};
    cover->bleed = rules->cover_bleed;
    cover->unit = fmin(trim.x, trim.y * 0.85) / 100;
    cover->safety = fmax(fmax(0.375 * INCH, rules->margin), 5 * cover->unit);
    cover->band = *cover->author ? cover->safety + 7.5 * cover->unit : 0;
    cover->spine_words = box_inset(cover->spine, rules->spine_text_margin, cover->safety);
    cover->spine_words.height -= cover->band;

    const Point corner = {trim.x - rules->barcode_margin, trim.y - rules->barcode_margin};
    const Box barcode = {corner.x - rules->barcode.x, corner.y - rules->barcode.y, rules->barcode.x,
                         rules->barcode.y};
    const double slack = barcode.width > 0 ? BARCODE_SLACK : 0;
    cover->barcode = box_inset(barcode, -slack, -slack);
}

/* The barcode stays beside the spine. */
static void swap_panels(Cover *cover)
{
    const Transform flip = transform_mirror(box_centre(cover->spine).x);
    const Box back = cover->back;
    cover->back = cover->front;
    cover->front = back;
    cover->barcode = transform_box(flip, cover->barcode);
}

/* Any two colours will do: each word takes whichever ink can be read where it stands. */
static Palette choose_palette(Color ground, Color accent)
{
    const Color night = 0x0b1238;
    const double lightness = color_lightness(ground);
    const bool pale = lightness > 0.62;
    const Color shade = color_mix(ground, night, pale ? 0.88 : 0.7);
    const Color words = pale ? shade : COLOR_WHITE;
    return (Palette){
        .ground = ground,
        .pattern = color_mix(ground, lightness > 0.9 ? night : COLOR_WHITE,
                             lightness > 0.9 ? 0.06 : 0.06 + 0.3 * lightness * lightness),
        .shade = shade,
        .accent = accent,
        .on_accent = color_lightness(accent) > 0.55 ? shade : COLOR_WHITE,
        .on_shade = color_lightness(accent) > 0.45 ? accent : color_mix(ground, COLOR_WHITE, 0.5),
        .words = words,
        .highlight = !pale && color_lightness(accent) > lightness + 0.25 ? accent : words,
    };
}

static const char *fill_words(Document *document, WordId word)
{
    const Subject subject = {.design = &document->settings->design};
    return document_keep(document, wording(document, word, subject), g_free);
}

static void choose_words(Cover *cover, Document *document)
{
    cover->back_text = fill_words(document, WORD_BACK_TEXT);
    cover->back_heading = fill_words(document, WORD_BACK_HEADING);
    cover->badge_number = fill_words(document, WORD_BADGE_NUMBER);
    cover->badge_label = fill_words(document, WORD_BADGE_LABEL);
    cover->subtitle = fill_words(document, WORD_COVER_SUBTITLE);
    cover->author = document->settings->design.words[WORD_AUTHOR];
}

static Look choose_look(const Cover *cover, const Settings *settings, const PrinterRules *rules)
{
    const char *font = settings->cover.font;
    return (Look){
        .wall_weight = 1.1,
        .wall_color = cover->palette.shade,
        .font = font,
        .title_font = font,
        .language = settings->design.look.language,
        .text_scale = 1,
        .thinnest_line = fmax(0.5, rules->thinnest_line),
        .smallest_text = fmax(6, rules->smallest_text),
    };
}

/* The first maze's characters, or else the hamster and its flag. A theme's others go on the back.
 */
static void choose_pictures(Cover *cover, const Document *document)
{
    const CoverSettings *settings = &document->settings->cover;
    const Design *design = document_puzzle(document, 0)->design;
    const Artwork *art = &design->look.art;
    cover->look.art = (Artwork){.start = art->start ? art->start : builtin_picture("hamster"),
                                .finish = art->finish ? art->finish : builtin_picture("flag"),
                                .collect = art->collect,
                                .logo = art->logo};
    cover->backdrop = settings->backdrop;
    cover->art = settings->art;
    cover->art_fills_front = cover->art && whole_page_bleeds(document, cover->art);
    cover->extras[0] = cover->look.art.start;
    for (size_t i = 1; design->theme && i < MIN(design->theme->pairs->len, COVER_EXTRAS + 1); i++)
        cover->extras[i - 1] = theme_pair(design->theme, i)->start;
}

/* A shape that the book has, a round one if it can or if it is to stand before a scene, at a size
 * that reads from across a shop. */
static Recipe choose_showpiece(const Document *document, CoverStyle style)
{
    const Span puzzles = document_part(document, 0)->puzzles;
    const Recipe *first = &document_puzzle(document, puzzles.first)->recipe;
    const Tiling *tiling = document->settings->cover.backdrop ? &tiling_circle : first->grid.tiling;
    for (uint32_t i = 0; i < puzzles.count && !tiling->is_round; i++)
        if (document_puzzle(document, puzzles.first + i)->recipe.grid.tiling->is_round)
            tiling = &tiling_circle;

    GridSize size = size_named(tiling, NULL, style == COVER_ELEGANT ? SIZE_MEDIUM : SIZE_SMALL);
    if (tiling->is_round)
        size.columns += document->settings->cover.backdrop ? 0 : 2;
    else if (tiling == &tiling_triangle) /* whose own outline would leave the cover half empty */
        size = size_filling(&(GridSpec){tiling, {17, 1}, NULL}, 1000);
    return (Recipe){.grid = {tiling, size, NULL}, .style = styles[0], .seed = first->seed};
}

static bool has_sample_of(const Cover *cover, const GridSpec *grid)
{
    for (unsigned i = 0; i < cover->sample_count; i++)
        if (cover->samples[i].recipe.grid.tiling == grid->tiling &&
            cover->samples[i].recipe.grid.mask == grid->mask)
            return true;
    return false;
}

static Sample take_sample(const Cover *cover, const Puzzle *puzzle)
{
    Look look = look_as_example(&puzzle->design->look);
    look.marker_size = puzzle->design->look.marker_size;
    look.corridor = 0;
    look.wall_weight = cover->look.wall_weight;
    look.thinnest_line = cover->look.thinnest_line;
    return (Sample){puzzle->recipe, look};
}

/* One of the book's own mazes from each third of it, in a new shape where there is one. */
static void choose_samples(Cover *cover, const Document *document)
{
    const Span puzzles = document_part(document, 0)->puzzles;
    const Puzzle *all = document_puzzle(document, puzzles.first);
    const uint32_t count = MIN(COVER_SAMPLES, puzzles.count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t end = puzzles.count * (i + 1) / count;
        uint32_t index = puzzles.count * i / count;
        while (index + 1 < end && has_sample_of(cover, &all[index].recipe.grid))
            index++;
        cover->samples[cover->sample_count++] = take_sample(cover, &all[index]);
    }
}

/* The title and the author if both can be read, or else the title, or else nothing. Capitals have
 * no tails, so they fit a narrower spine. */
static void set_spine(Cover *cover, Document *document)
{
    const char *title = document->title;
    char *both = g_strjoin("   \u2022   ", title, *cover->author ? cover->author : NULL, NULL);
    const char *texts[] = {document_keep(document, both, g_free), title,
                           document_keep(document, g_utf8_strup(title, -1), g_free)};
    const Box box = cover->spine_words;
    const double size = fmax(fmin(box.width * 0.95, LARGEST_SPINE_TEXT), cover->look.smallest_text);
    Type type = cover_type(cover, size, COLOR_BLACK);
    type.turned = true;
    for (size_t i = 0; i < G_N_ELEMENTS(texts) && box.width > 0 && *title; i++) {
        if (text_measure(document->measurer, box, texts[i], type).size >=
            cover->look.smallest_text) {
            cover->spine_text = texts[i];
            cover->spine_size = type.size;
            return;
        }
    }
}

static void destroy_cover(void *cover)
{
    g_strfreev(((Cover *)cover)->title.lines);
    g_free(cover);
}

static Cover *design_cover(Document *document, const PrinterRules *rules)
{
    const CoverSettings *settings = &document->settings->cover;
    Cover *cover = document_keep(document, g_new0(Cover, 1), destroy_cover);
    cover->style = settings->style;
    cover->palette = choose_palette(settings->color, settings->accent);
    cover->look = choose_look(cover, document->settings, rules);
    cover->front_only = settings->front_only;
    choose_words(cover, document);
    choose_pictures(cover, document);
    cover->showpiece = choose_showpiece(document, cover->style);
    choose_samples(cover, document);
    measure_panels(cover, rules, document->settings->paper.size, document->spine.width);
    if (document_is_bound_on_right(document))
        swap_panels(cover);
    cover_fit_front_text(cover, document->title, document->measurer);
    cover_fit_back_text(cover, document->measurer);
    if (document->spine.allows_text)
        set_spine(cover, document);
    return cover;
}

bool cover_plan(Document *document, Error *error)
{
    const PressSettings *press = &document->settings->press;
    const Point trim = document->settings->paper.size;
    const uint32_t pages = document_part(document, 0)->leaves.count;
    PrinterRules rules;
    if (!printer_rules_load(press, trim, pages, &rules, error))
        return false;
    document->spine.width = printer_spine(press, &rules, pages);
    document->spine.allows_text = pages >= (uint32_t)rules.spine_text_from;
    if (!check_size(document->settings, &rules, document->spine.width, error))
        return false;

    const Cover *cover = design_cover(document, &rules);
    document->spine.has_text = cover->spine_size > 0;
    document_begin_part(document, (Part){.destination = DESTINATION_COVER});
    document_add_leaf(document, (Leaf){.draw = cover_draw, .detail = cover});
    return true;
}
