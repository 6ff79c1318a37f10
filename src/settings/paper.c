#include "settings/paper.h"

#include "base/length.h"
#include "options/catalogue.h"

static const double FOLD_MARGIN = 10 * MILLIMETRE; /* clear of the staples and the paper's curl */
static const double SMALLEST_TILE = 70 * MILLIMETRE;

/* Each of these decides how pages go onto paper, so a run has only one. */
static const struct {
    OptionId id;
    PaperUse use;
} uses[] = {
    {OPTION_PRINTER, PAPER_PLAIN},
    {OPTION_BOOKLET, PAPER_BOOKLET},
    {OPTION_TILE, PAPER_TILED},
    {OPTION_CROP, PAPER_CROPPED},
};

static bool is_on(const Options *options, OptionId id)
{
    return option_table[id].type == TYPE_FLAG ? options_flag(options, id)
                                              : options_has(options, id);
}

static bool choose_use(const Options *options, PaperUse *use, Error *error)
{
    const char *chosen = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
        const char *name = option_name(uses[i].id);
        if (!is_on(options, uses[i].id))
            continue;
        if (chosen)
            return error_option(error, name, "--%s does not go with --%s; leave one of them out",
                                name, chosen);
        chosen = name;
        *use = uses[i].use;
    }
    return true;
}

static void size_page(const Options *options, PaperSettings *paper)
{
    Point size = options_has(options, OPTION_PAPER) ? options_get(options, OPTION_PAPER)->paper
                                                    : paper_of_locale();
    const bool is_booklet = paper->use == PAPER_BOOKLET;
    if (is_booklet)
        size = (Point){fmax(size.x, size.y) / 2, fmin(size.x, size.y)};
    const bool turn = options_flag(options, OPTION_LANDSCAPE) && size.x < size.y;
    paper->size = turn ? (Point){size.y, size.x} : size;
    paper->opens_upward = is_booklet && turn;
    paper->inside_margin = fmax(paper->margin, is_booklet ? FOLD_MARGIN : 0);
    if (paper->opens_upward)
        paper->margin = paper->inside_margin;
}

static bool check_tile(const Options *options, const PaperSettings *paper, Error *error)
{
    const Point tile = paper->tile, page = paper->size;
    if (fmin(tile.x, tile.y) < SMALLEST_TILE)
        return error_option(error, "tile",
                            "a tile of %s is too small for its marks; 70 mm is the least",
                            options_text(options, OPTION_TILE));
    return fmin(page.x, page.y) > fmin(tile.x, tile.y) + 1 ||
           fmax(page.x, page.y) > fmax(tile.x, tile.y) + 1 ||
           error_option(
               error, "tile",
               "the page fits on one sheet of %s; give the poster's size, as in --paper a1",
               options_text(options, OPTION_TILE));
}

bool paper_resolve(const Options *options, PaperSettings *paper, Error *error)
{
    *paper = (PaperSettings){.margin = options_get(options, OPTION_MARGIN)->length,
                             .tile = options_get(options, OPTION_TILE)->paper};
    if (!choose_use(options, &paper->use, error))
        return false;
    size_page(options, paper);
    if (paper->margin + paper->inside_margin + 5 * MILLIMETRE > fmin(paper->size.x, paper->size.y))
        return error_option(error, "margin",
                            "a margin of %s leaves no room on this paper; use a smaller --margin "
                            "or a larger --paper",
                            options_text(options, OPTION_MARGIN));
    return paper->use != PAPER_TILED || check_tile(options, paper, error);
}
