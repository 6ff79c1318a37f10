#include "settings/effects.h"

#include <string.h>

#include "options/option_files.h"
#include "output/press.h"
#include "settings/look.h"

static const double PALEST_WALL = 0.93; /* where white is 1 */

static const OptionId cover_options[] = {
    OPTION_COVER_PART,  OPTION_COVER_ART,    OPTION_SPINE,
    OPTION_COVER_STYLE, OPTION_COVER_COLOR,  OPTION_COVER_ACCENT,
    OPTION_COVER_FONT,  OPTION_BADGE_NUMBER, OPTION_BADGE_LABEL,
};

/* A book that is a booklet has these on its own last page too. */
static const OptionId back_options[] = {OPTION_BACK_TEXT, OPTION_BACK_HEADING};

static const OptionId page_options[] = {OPTION_PAGES, OPTION_CROP, OPTION_TRANSPARENT};

static bool check_formats(const Settings *settings, Error *error)
{
    const Options *options = settings->options;
    const Format *format = settings->files.to[DESTINATION_OUTPUT].format;
    const Format *cover = settings->files.to[DESTINATION_COVER].format;
    if (!format)
        return true;

    /* --printer shapes the pages in any format, but --press alone only chooses a writer. */
    if (options_asked(options, OPTION_PRESS) && options_flag(options, OPTION_PRESS) &&
        !settings->press.has_printer && format != &format_press)
        return error_option(error, "press",
                            "--press has no effect on %s; write a PDF, or leave it out",
                            format->name);
    for (size_t i = 0; i < G_N_ELEMENTS(page_options) && format->holds == HOLDS_MAZES; i++) {
        const char *name = option_name(page_options[i]);
        const bool is_off = option_table[page_options[i]].type == TYPE_FLAG &&
                            !options_flag(options, page_options[i]);
        if (options_asked(options, page_options[i]) && !is_off)
            return error_option(error, name, "--%s has no effect on %s, which has no pages", name,
                                format->name);
    }
    if (cover && cover->holds == HOLDS_MAZES)
        return error_option(error, "cover", "%s cannot hold a cover; use PDF, SVG or PNG",
                            cover->name);

    bool has_png = false;
    for (Destination each = 0; each < DESTINATION_COUNT; each++)
        has_png |= settings->files.to[each].format == &format_png;
    return has_png || !options_asked(options, OPTION_DPI) ||
           error_option(error, "dpi", "--dpi has no effect unless the format is PNG");
}

static bool check_splits(const Settings *settings, Error *error)
{
    const FileChoice *files = settings->files.to, *output = &files[DESTINATION_OUTPUT];
    const FileChoice *split = files[DESTINATION_KEY].splits ? &files[DESTINATION_KEY] : output;
    if (settings->command == COMMAND_BOOK && split->splits)
        return error_option(error, split->option,
                            "a book is not split by placeholders; give --%s a plain name, and its "
                            "SVG or PNG pages are numbered",
                            split->option);
    const bool is_bound = settings->press.has_printer || files[DESTINATION_COVER].name;
    return !is_bound || !output->splits ||
           error_option(error, "output",
                        "--%s is for one bound book; take the placeholder out of \"%s\"",
                        settings->press.has_printer ? "printer" : "cover", output->name);
}

/* A book file describes more than any one run writes, so only a flag is refused. */
static bool refuse_if_typed(const Options *options, OptionId id, const char *needed, Error *error)
{
    const char *name = option_table[id].name;
    return options_get(options, id)->origin < ORIGIN_USER ||
           error_option(error, name, "--%s has no effect without %s; add that, or leave it out",
                        name, needed);
}

static bool check_answers(const Settings *settings, Error *error)
{
    return settings->pages.answers || settings->files.to[DESTINATION_KEY].name ||
           refuse_if_typed(settings->options, OPTION_ANSWERS_PER_PAGE, "--answers or --key", error);
}

static bool check_cover(const Settings *settings, Error *error)
{
    const bool is_booklet = settings->paper.use == PAPER_BOOKLET;
    if (is_booklet && options_get(settings->options, OPTION_SPINE)->origin >= ORIGIN_USER)
        return error_option(error, "spine",
                            "a booklet is folded, and has no spine; leave out --spine");
    if (settings->files.to[DESTINATION_COVER].name)
        return true;
    const bool has_back = is_booklet && settings->command == COMMAND_BOOK;
    for (size_t i = 0; i < G_N_ELEMENTS(back_options) && !has_back; i++)
        if (!refuse_if_typed(settings->options, back_options[i], "--cover", error))
            return false;
    for (size_t i = 0; i < G_N_ELEMENTS(cover_options); i++)
        if (!refuse_if_typed(settings->options, cover_options[i], "--cover", error))
            return false;
    return settings->press.has_printer ||
           (settings->press.in_color && options_flag(settings->options, OPTION_PRESS)) ||
           refuse_if_typed(settings->options, OPTION_STOCK, "--printer or --cover", error);
}

/* In a book, any chapter may have a mask. */
static bool check_mask_fill(const Settings *settings, Error *error)
{
    return settings->command == COMMAND_BOOK || options_has(settings->options, OPTION_MASK) ||
           options_has(settings->options, OPTION_REVEAL_PICTURE) ||
           refuse_if_typed(settings->options, OPTION_MASK_FILL, "--mask", error);
}

static bool check_intro(const Settings *settings, Error *error)
{
    return settings_chapter(settings, 0)->name || !options_asked(settings->options, OPTION_INTRO) ||
           error_option(error, "intro",
                        "--intro has no effect on a book with no chapters; add a [chapter] to its "
                        "file, or use --subtitle");
}

static bool check_link_target(const Settings *settings, Error *error)
{
    for (size_t i = 0; i < settings->chapters->len; i++)
        if (settings_chapter(settings, i)->link.url)
            return true;
    return refuse_if_typed(settings->options, OPTION_LINK_TO, "--link", error);
}

static bool fills_nothing(const Settings *settings, const ChapterSettings *chapter)
{
    return settings->command != COMMAND_BOOK && chapter->mazes.fills &&
           options_asked(chapter->options, OPTION_FILL) && !mazes_can_fill(&chapter->mazes);
}

static bool thickens_walls(const Settings *settings, const ChapterSettings *chapter)
{
    return !settings->files.pageless && options_has(chapter->options, OPTION_WALL) &&
           options_get(chapter->options, OPTION_WALL)->length < THINNEST_LINE;
}

static bool hides_walls(const Settings *settings, const ChapterSettings *chapter)
{
    const bool is_on_white = !settings->files.pageless && !settings->files.transparent;
    for (uint32_t i = 0; i < chapter->design_count && is_on_white; i++)
        if (color_lightness(chapter->designs[i].look.wall_color) > PALEST_WALL)
            return true;
    return false;
}

static bool drops_intro(const Settings *settings, const ChapterSettings *chapter)
{
    return !settings->files.pageless && !settings->pages.chapter_pages &&
           *chapter->designs->words[WORD_INTRO];
}

static bool drops_names(const Settings *settings, const ChapterSettings *chapter)
{
    const char *file = settings->files.to[DESTINATION_OUTPUT].name;
    return settings->command == COMMAND_CLASS && !settings->files.pageless &&
           !settings->pages.name_line && !design_mentions(chapter->designs, "{name}") &&
           !(file && strstr(file, "{name}"));
}

static bool links_nowhere(const Settings *settings, const ChapterSettings *chapter)
{
    return !settings->files.pageless && link_is_local(&chapter->link);
}

static const struct {
    bool (*applies)(const Settings *settings, const ChapterSettings *chapter);
    const char *message;
} warnings[] = {
    {fills_nothing, "--fill has no effect on a circle or a silhouette, which keeps its shape"},
    {thickens_walls, "--wall is raised to 0.25 pt, the thinnest line that prints"},
    {hides_walls, "walls this pale will not show on white paper; choose a darker --wall-color"},
    {drops_intro, "an intro is printed on its chapter's opening page, and --no-chapter-pages "
                  "leaves those out"},
    {drops_names, "no pupil's name is printed on these sheets; add --name-line, or put {name} in "
                  "--title"},
    {links_nowhere, "this --link opens only on the computer that serves it; for a phone, give the "
                    "address of a site or a shared studio"},
};

static void warn(const Settings *settings, const Reporter *reporter)
{
    options_report_doubts(settings->options, NULL, reporter);
    for (size_t i = 0; i < settings->chapters->len; i++)
        options_report_doubts(settings_chapter(settings, i)->options, settings->options, reporter);
    for (size_t i = 0; i < G_N_ELEMENTS(warnings); i++) {
        bool applies = false;
        for (size_t j = 0; j < settings->chapters->len && !applies; j++)
            applies = warnings[i].applies(settings, settings_chapter(settings, j));
        if (applies)
            report_warning(reporter, "%s", warnings[i].message);
    }
}

bool effects_check(const Settings *settings, const Reporter *reporter, Error *error)
{
    if (!check_formats(settings, error) || !check_splits(settings, error) ||
        !check_answers(settings, error) || !check_cover(settings, error) ||
        !check_mask_fill(settings, error) || !check_intro(settings, error) ||
        !check_link_target(settings, error) || !secrets_check(settings->options, reporter, error))
        return false;
    warn(settings, reporter);
    return true;
}
