#include "layout/arrangement.h"

Box arrangement_box(const Arrangement *arrangement, unsigned index)
{
    const Box area = arrangement->area;
    const double gutter = arrangement->gutter;
    const double width = (area.width + gutter) / arrangement->columns;
    const double height = (area.height + gutter) / arrangement->rows;
    const unsigned column = index % arrangement->columns, row = index / arrangement->columns;
    return (Box){area.x + column * width, area.y + row * height, width - gutter, height - gutter};
}

void arrangement_choose(Arrangement *arrangement, unsigned count, Point extent, double caption)
{
    Arrangement trial = *arrangement;
    double largest = -INFINITY;
    for (trial.columns = 1; trial.columns <= count; trial.columns++) {
        trial.rows = count / trial.columns;
        const Box box = arrangement_box(&trial, 0);
        const double scale = fmin(box.width / extent.x, (box.height - caption) / extent.y);
        if (count % trial.columns == 0 && (trial.columns == 1 || scale > largest)) {
            largest = scale;
            *arrangement = trial;
        }
    }
}
