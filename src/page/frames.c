#include "page/frames.h"

Box frames_box(Box area, Arrangement arrangement, unsigned index)
{
    const double gutter = fmin(area.width, area.height) * 0.045;
    const double width = (area.width + gutter) / arrangement.columns;
    const double height = (area.height + gutter) / arrangement.rows;
    const unsigned column = index % arrangement.columns, row = index / arrangement.columns;
    return (Box){area.x + column * width, area.y + row * height, width - gutter, height - gutter};
}

Arrangement frames_arrange(Box area, unsigned count, Point extent, double caption)
{
    Arrangement best = {1, count};
    double largest = -INFINITY;
    for (unsigned columns = 1; columns <= count; columns++) {
        if (count % columns)
            continue;
        const Arrangement arrangement = {columns, count / columns};
        const Box frame = frames_box(area, arrangement, 0);
        const double scale = fmin(frame.width / extent.x, (frame.height - caption) / extent.y);
        if (scale > largest) {
            largest = scale;
            best = arrangement;
        }
    }
    return best;
}
