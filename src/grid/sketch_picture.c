/* Printed codes depend on every number here. */
#include "grid/sketch_picture.h"

#include "grid/sketch_threads.h"

enum {
    PEN = 2,
    FEWEST_COLUMNS = 16,
    USUAL_COLUMNS = 44,
    SAMPLES = 4,      /* each way in a cell */
    LEAST_INKED = 10, /* of its samples; over half, since the pen adds a cell to every stroke */
    BORDER = 2 * SKETCH_MARGIN + PEN - 1,
    HEAD_AND_FOOT = 2 * SKETCH_HEADROOM + PEN - 1,
};

/* The places for the pen. A tall picture stands in a square, so that the grid is no tower. */
static Spot fit(const Mask *picture, int64_t columns)
{
    const int64_t width = picture->width, height = picture->height, side = columns - BORDER;
    const int64_t longer = width > height ? width : height;
    return (Spot){integer_clamp(side * width / longer, 1, side),
                  integer_clamp(side * height / longer, 1, side)};
}

/* Letters from a font need cells enough for their strokes. */
static uint32_t fewest_columns(const Mask *picture)
{
    const uint32_t longer = picture->width > picture->height ? picture->width : picture->height;
    const uint32_t for_letters = picture->least_across * longer / picture->width + BORDER;
    return for_letters > FEWEST_COLUMNS ? for_letters : FEWEST_COLUMNS;
}

bool sketch_picture_size(const Mask *picture, uint32_t columns, GridSize *size)
{
    const uint32_t fewest = fewest_columns(picture);
    const uint32_t usual =
        picture->least_across || picture->is_word ? SKETCH_USUAL - 4 : USUAL_COLUMNS;
    size->columns = (uint32_t)integer_clamp(columns ? columns : usual, fewest, UINT32_MAX);
    size->rows = (uint32_t)fit(picture, size->columns).y + HEAD_AND_FOOT;
    return !columns || columns >= fewest;
}

static uint8_t count_inked(const Mask *picture, const Sketch *shape, Spot cell)
{
    unsigned inked = 0;
    for (int64_t down = 0; down < SAMPLES; down++) {
        const int64_t y =
            (2 * (cell.y * SAMPLES + down) + 1) * picture->height / (shape->height * SAMPLES * 2);
        for (int64_t across = 0; across < SAMPLES; across++) {
            const int64_t x = (2 * (cell.x * SAMPLES + across) + 1) * picture->width /
                              (shape->width * SAMPLES * 2);
            inked += picture->inside[y * picture->width + x];
        }
    }
    return (uint8_t)inked;
}

/* A drawing of thin lines would vanish, so the bar comes down until half its ink is kept. */
static void sample(const Mask *picture, Sketch *shape)
{
    uint64_t at_least[SAMPLES * SAMPLES + 1] = {0};
    for (Spot cell = {0, 0}; cell.y < shape->height; cell.y++)
        for (cell.x = 0; cell.x < shape->width; cell.x++) {
            const uint8_t inked = *sketch_at(shape, cell) = count_inked(picture, shape, cell);
            at_least[inked] += inked;
        }
    for (unsigned inked = SAMPLES * SAMPLES; inked > 0; inked--)
        at_least[inked - 1] += at_least[inked];
    unsigned bar = at_least[0] ? (picture->least_across ? SAMPLES * SAMPLES : LEAST_INKED) : 0;
    while (2 * at_least[bar] < at_least[0])
        bar--;
    for (int64_t i = 0; i < shape->width * shape->height; i++)
        shape->marks[i] = shape->marks[i] >= bar ? SKETCH_INK : SKETCH_PAPER;
}

bool sketch_picture(Sketch *sketch, const Mask *picture, Random *random)
{
    const Spot size = fit(picture, sketch->width);
    Sketch shape;
    if (!sketch_create(&shape, size.x, size.y))
        return false;
    sample(picture, &shape);
    const bool joined = sketch_join(&shape);
    const Spot at = {(sketch->width - size.x - 1) / 2, (sketch->height - size.y - 1) / 2};
    const SpotBounds bounds = sketch_stamp(sketch, &shape, at, PEN);
    sketch_clear(&shape);
    thread_in(sketch, bounds, random);
    thread_out(sketch, bounds, TO_RIGHT, random);
    return joined;
}
