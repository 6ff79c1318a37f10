#include "maze/recipe.h"

#include <stdio.h>

#include "maze/reveal.h"
#include "maze/teaching.h"
#include "maze/walk_limit.h"

/* A blind walk takes about cells times length over width steps to cross a thin grid. */
enum { MOST_WANDERING_STEPS = 100000000 };

const char *symmetry_name(size_t index)
{
    static const char *const names[SYMMETRY_COUNT] = {"none", "mirror", "turn"};
    return index < SYMMETRY_COUNT ? names[index] : NULL;
}

static bool refuse_style(const Recipe *recipe, Error *error)
{
    char fitting[256] = "";
    size_t length = 0;
    for (const Style *const *style = styles; *style && length < sizeof fitting; style++)
        if (style_fits(*style, &recipe->grid))
            length += (size_t)snprintf(fitting + length, sizeof fitting - length, "%s%s",
                                       length ? ", " : "", (*style)->name);
    const bool masked = recipe->grid.mask;
    return error_option(error, "style",
                        "the %s style needs a full rectangle of square cells; the styles that fit "
                        "%s%s are %s",
                        recipe->style->name, masked ? "a mask" : "the shape ",
                        masked ? "" : recipe->grid.tiling->name, fitting);
}

static bool is_too_thin_to_wander(const GridSpec *spec)
{
    const Point extent = grid_spec_extent(spec);
    const double thinness = fmax(extent.x / extent.y, extent.y / extent.x);
    return (double)grid_spec_cells(spec) * thinness > MOST_WANDERING_STEPS;
}

static bool check_kinds(const Recipe *recipe, Error *error)
{
    const char *extra = recipe->weave      ? "weave"
                        : recipe->braid    ? "braid"
                        : recipe->symmetry ? "symmetry"
                                           : NULL;
    if (recipe->style && recipe->style->is_one_way && extra)
        return error_option(error, extra,
                            "a labyrinth is one plain way, and takes no --%s; leave that out, or "
                            "use another --style",
                            extra);
    if (recipe->secret.kind == SECRET_MESSAGE && recipe->braid)
        return error_option(
            error, "braid",
            "a message needs a maze with one route; leave out --braid or --message");
    return !secret_is_drawn(&recipe->secret) || reveal_check(recipe, error);
}

bool recipe_check(const Recipe *recipe, Error *error)
{
    const Style *style = recipe->style;
    if (recipe->lesson.kind)
        return teaching_check(recipe, error) && grid_spec_check(&recipe->grid, error);
    if (!grid_spec_check(&recipe->grid, error))
        return false;
    if (style && !style_fits(style, &recipe->grid))
        return refuse_style(recipe, error);
    if (style && style->wanders && is_too_thin_to_wander(&recipe->grid))
        return walk_limit_refuse(style, error);
    if (recipe->weave > 100 || recipe->braid > 100)
        return error_option(error, recipe->weave > 100 ? "weave" : "braid",
                            "a percentage is at most 100");
    if (recipe->weave && recipe->grid.tiling != &tiling_square)
        return error_option(
            error, "weave",
            "only square cells can weave; use --shape square, or leave out --weave");
    return check_kinds(recipe, error);
}
