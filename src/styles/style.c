#include "styles/style.h"

#include <stddef.h>

const Style *const styles[] = {&style_digging, NULL};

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
