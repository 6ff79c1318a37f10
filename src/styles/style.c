#include "styles/style.h"

#include <stddef.h>

const Style *const styles[] = {
    &style_digging,       &style_stick_toppling, &style_wall_growing,
    &style_kruskal,       &style_prim,           &style_wilson,
    &style_aldous_broder, &style_hunt_and_kill,  &style_growing_tree,
    &style_eller,         &style_sidewinder,     &style_binary_tree,
    &style_division,      &style_labyrinth,      NULL,
};

const Style *style_with_id(unsigned id)
{
    const Style *const *style = styles;
    while (*style && (*style)->id != id)
        style++;
    return *style;
}

bool style_fits(const Style *style, const GridSpec *spec)
{
    return !style->needs_rectangle || (spec->tiling == &tiling_square && !spec->mask);
}
