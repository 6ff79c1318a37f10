#include "figure/scenery.h"

#include "base/length.h"

/* Smaller than the markers and well away from them, so that none is taken for the finish. */
static const double LARGEST = 0.14; /* of the frame's side */
static const double SMALLEST = 9 * MILLIMETRE;
static const double SHRINK = 0.87;
static const double MARKER_BERTH = 0.45; /* in the marker's own size */
static const double BERTH = 0.1;         /* likewise, from all else */

/* A corner, and how far along from it toward the middle, in the largest picture's size. */
static const struct {
    Point corner;
    double along, size;
} spots[] = {
    {{-1, 1}, 0, 1},      {{1, -1}, 0, 1},     {{1, 1}, 0, 1},       {{-1, -1}, 0, 1},
    {{-1, 1}, 1.15, 0.7}, {{1, 1}, 1.15, 0.7}, {{1, -1}, 1.15, 0.7}, {{-1, -1}, 1.15, 0.7},
};

typedef struct {
    const Figure *figure;
    Box stage;
    Box taken[MOST_SCENERY];
    unsigned count;
} Scene;

static Box grown(Box box, double share)
{
    const double by = share * fmax(box.width, box.height);
    return box_inset(box, -by, -by);
}

static bool is_free(const Scene *scene, Box box)
{
    const Marker *markers = scene->figure->markers;
    const Box signs[] = {markers[0].box, markers[0].label, markers[1].box, markers[1].label,
                         markers[1].bubble.box};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (!box_is_empty(box_intersect(grown(signs[i], MARKER_BERTH), box)))
            return false;
    if (!box_is_empty(box_intersect(scene->figure->words, grown(box, MARKER_BERTH))))
        return false;
    for (unsigned i = 0; i < scene->count; i++)
        if (!box_is_empty(box_intersect(scene->taken[i], grown(box, BERTH))))
            return false;
    return figure_is_clear(scene->figure, grown(box, BERTH));
}

/* As large as there is room for; empty if there is none. */
static Box find_room(const Scene *scene, const Picture *picture, size_t spot)
{
    const Box frame = scene->figure->fit.frame;
    const double largest = LARGEST * fmin(frame.width, frame.height);
    const Box stage = box_inset(scene->stage, spots[spot].along * largest, 0);
    const Point corner = spots[spot].corner;
    for (double size = spots[spot].size * largest;
         size >= fmax(SMALLEST, 0.6 * spots[spot].size * largest);) {
        const Box square = {stage.x + (stage.width - size) * (1 + corner.x) / 2,
                            stage.y + (stage.height - size) * (1 + corner.y) / 2, size, size};
        const Box box = picture_place(picture, square, (Placing){.lean = corner});
        if (is_free(scene, box))
            return box;
        size *= SHRINK;
    }
    return (Box){0};
}

/* The frame, less what lies far from the maze, as beside one of another shape. */
static Box stage_of(const Figure *figure)
{
    const Box frame = figure->fit.frame;
    const double reach = 1.25 * LARGEST * fmin(frame.width, frame.height);
    return box_intersect(box_inset(figure->fit.bounds, -reach, -reach), frame);
}

void scenery_paint(Page *page, const Figure *figure)
{
    const Scenery *scenery = &figure->look.art.scenery;
    Scene scene = {figure, stage_of(figure), .count = 0};
    for (size_t spot = 0; spot < G_N_ELEMENTS(spots) && scene.count < scenery->count; spot++) {
        const Picture *picture = scenery->pictures[scene.count];
        const Box box = find_room(&scene, picture, spot);
        if (!box_is_empty(box)) {
            page_picture(page, picture, box, look_placing(&figure->look));
            scene.taken[scene.count++] = box;
        }
    }
}
