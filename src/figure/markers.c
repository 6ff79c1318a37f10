#include "figure/markers.h"

#include "figure/art.h"
#include "picture/builtin.h"

static const double SMALLEST_LABELLED = 14; /* a marker, in points */
static const double STAND_OFF = 0.12;       /* from its door, in its own size */
static const double HEADROOM = 0.5;         /* between the walls and a caption, in small markers */
static const double HALO_PALENESS = 0.78;

typedef struct {
    const Geometry *geometry;
    const Fit *fit;
    const Look *look;
    TextMeasurer *measurer;
} Marking;

static bool boxes_overlap(Box a, Box b)
{
    return a.width > 0 && box_holds(box_inset(a, -b.width / 2, -b.height / 2), box_centre(b));
}

static double wall_reach(const Fit *fit)
{
    return fit->rim / 2 + fit->inset;
}

/* The mouth of a door, or of the road that leaves it. */
static Knot door_mouth(const Geometry *geometry, const Fit *fit, uint32_t door)
{
    const Knot middle = geometry_door(geometry, door);
    return knot_ahead((Knot){fit_point(fit, middle.at), middle.way}, wall_reach(fit) + fit->porch);
}

static bool covers_porch(const Geometry *geometry, const Fit *fit, uint32_t door, Box box)
{
    if (fit->porch == 0 || door == GRID_NONE)
        return false;
    const Knot mouth = door_mouth(geometry, fit, door);
    for (int i = -4; i <= 4; i++)
        for (int back = 0; back < 2; back++)
            if (box_holds(box, knot_ahead(knot_aside(mouth, 0.15 * i * fit->road),
                                          -fit->wall - back * fit->porch / 2)
                                   .at))
                return true;
    return false;
}

bool markers_leave_clear(const Marker markers[2], const Geometry *geometry, const Fit *fit, Box box)
{
    const double reach = wall_reach(fit) + fit->marker / 50;
    const Box grown = box_inset(box, -reach, -reach);
    for (int i = 0; i < 2; i++)
        if (boxes_overlap(markers[i].box, box) || boxes_overlap(markers[i].label, box) ||
            boxes_overlap(markers[i].bubble.box, box) ||
            covers_porch(geometry, fit, geometry->doors[i], grown))
            return false;
    return !geometry_meets(geometry, (Box){(grown.x - fit->bounds.x) / fit->scale,
                                           (grown.y - fit->bounds.y) / fit->scale,
                                           grown.width / fit->scale, grown.height / fit->scale});
}

static bool is_free(const Marking *marking, const Marker markers[2], Box box)
{
    const Box frame = box_inset(marking->fit->frame, box.width / 2 - 1e-6, box.height / 2 - 1e-6);
    return box_holds(frame, box_centre(box)) &&
           markers_leave_clear(markers, marking->geometry, marking->fit, box);
}

static Box keep_within(Box box, Box frame)
{
    box.x = fmax(frame.x, fmin(box.x, frame.x + frame.width - box.width));
    box.y = fmax(frame.y, fmin(box.y, frame.y + frame.height - box.height));
    return box;
}

/* Before a slanting door a box stands farther off, for its corner's sake. */
static Box box_before(Knot mouth, double size, double farther)
{
    const double depth = fmax(0.5 + STAND_OFF, (fabs(mouth.way.x) + fabs(mouth.way.y)) / 2 + 0.04);
    return box_around(knot_ahead(mouth, size * (depth + farther)).at, size, size);
}

/* As large as there is room for, and then as near to the door as it can stand. */
static Marker stand_outside(const Marking *marking, const Marker markers[2], uint32_t door)
{
    static const Point steps[] = {{0, 0},        {0.1, 0},  {0.2, 0},     {0.05, 0.25},
                                  {0.05, -0.25}, {0.35, 0}, {0.15, 0.45}, {0.15, -0.45},
                                  {0.5, 0},      {0.7, 0}};
    enum { SIZES = 14, STEPS = G_N_ELEMENTS(steps) };
    const Fit *fit = marking->fit;
    const Knot mouth = door_mouth(marking->geometry, fit, door);
    Box box = {0};
    for (int i = 0; i < SIZES * STEPS; i++) {
        const int shrinkings = i / STEPS;
        const double size = FIT_MARKER_SHARE * fit->marker * pow(0.8, shrinkings);
        const Point step = steps[i % STEPS];
        box = keep_within(box_before(knot_aside(mouth, step.y * size), size, step.x), fit->frame);
        if (is_free(marking, markers, box))
            break;
    }
    const Point inward = point_unit(point_subtract(mouth.at, box_centre(box)));
    const double to_middle = box_centre(fit->bounds).x - box_centre(box).x;
    return (Marker){box, inward,
                    .faces_left = (fabs(inward.x) > 0.5 ? inward.x : to_middle + 1) < 0};
}

static Marker stand_inside(const Marking *marking, uint32_t cell)
{
    const Fit *fit = marking->fit;
    const Disc room = fit_cell(fit, marking->geometry, cell);

    /* A star fits in a circle, but a picture needs the square inside that. */
    const bool is_star = !marking->look->art.finish;
    const double size = fmin(room.radius * (is_star ? 1.75 : 1.3), 2 * fit->marker);
    const double most = fmin(fit->bounds.width, fit->bounds.height) / 5;
    const double halo = fmin(fmax(1.5 * fit->marker, 3 * size), most);
    const bool is_small = size < 0.6 * fit->marker && halo > 1.5 * size;
    return (Marker){box_around(room.centre, size, size),
                    {0, 1},
                    .is_inside = true,
                    .halo = box_around(room.centre, is_small * halo, is_small * halo)};
}

static const char *label_of(const Look *look, int marker)
{
    const char *label = marker == 0 ? look->start_label : look->finish_label;
    return label ? label : "";
}

/* The type and the size of the label of a marker this large. The size is 0 if it has none. */
static Point measure_label(const Marking *marking, int marker, double size, Type *type)
{
    const Look *look = marking->look;
    const double room = marking->fit->marker;
    if (!marking->measurer || !*label_of(look, marker) || size < SMALLEST_LABELLED)
        return (Point){0, 0};
    *type = look_heading(look, fmin(room * 0.44, fmax(12, room / 5)));
    type->size = fmin(type->size, fmax(size * 0.65, look->smallest_text));
    return (Point){text_width(marking->measurer, label_of(look, marker), *type), type->size * 1.4};
}

static Box box_beside(Box marker, Point size, Point side, double gap)
{
    const Point reach = {(marker.width + size.x) / 2 + gap, (marker.height + size.y) / 2 + 0.1};
    return box_around(point_add(box_centre(marker), (Point){side.x * reach.x, side.y * reach.y}),
                      size.x, size.y);
}

static bool try_label(const Marking *marking, Marker markers[2], int index, Point size, Point side)
{
    Marker *marker = &markers[index];
    const Box beside = box_beside(marker->box, size, side, marker->type.size * 0.35);
    const Box box = keep_within(beside, marking->fit->frame);
    if (!is_free(marking, markers, box))
        return false;
    marker->label = box;
    marker->type.across = fabs(side.x) < 1 ? ALIGN_CENTRE : side.x > 0 ? ALIGN_START : ALIGN_END;
    return true;
}

/* Beside the marker, toward the middle of the maze if that side is free, or else below or above
 * it. In a strip too narrow for that, it reads downward. */
static void place_label(const Marking *marking, Marker markers[2], int index)
{
    Marker *marker = &markers[index];
    const Point size = measure_label(marking, index, marker->box.width, &marker->type);
    const Point centre = box_centre(marker->box), middle = box_centre(marking->fit->bounds);
    const double in = centre.x < middle.x + marking->fit->scale ? 1 : -1;
    const double out = centre.y < middle.y ? -1 : 1;
    const double flush = -in * fabs(size.x - marker->box.width) / (size.x + marker->box.width);
    const Point sides[] = {{in, 0},       {-in, 0},   {0, out},  {0, -out},   {flush, out},
                           {flush, -out}, {in, -0.6}, {in, 0.6}, {-in, -0.6}, {-in, 0.6}};
    for (size_t i = 0; size.x > 0 && i < G_N_ELEMENTS(sides); i++)
        if (try_label(marking, markers, index, size, sides[i]))
            return;
    marker->type.turned = true;
    const Point turned = {size.y, size.x + marker->type.size / 2};
    if (size.x > 0 && !try_label(marking, markers, index, turned, (Point){0, -out}))
        try_label(marking, markers, index, turned, (Point){0, out});
}

static bool bubble_is_clear(const Marking *marking, const Marker markers[2], const Bubble *bubble)
{
    const double berth = bubble->character / 25;
    const Box body = box_inset(bubble->box, -berth, -berth);
    const Box tip = box_around(bubble_tip(bubble), 2 * berth, 2 * berth);
    return is_free(marking, markers, bubble->box) && is_free(marking, markers, tip) &&
           markers_leave_clear(markers, marking->geometry, marking->fit, body);
}

/* On the way from a corner of the frame to the goal, as near to the maze as it can stand. */
static Bubble slide_inward(const Marking *marking, const Marker markers[2], Bubble bubble,
                           Point corner)
{
    enum { STEPS = 40 };
    const Point size = {bubble.box.width, bubble.box.height};
    const Box track = box_inset(marking->fit->frame, size.x / 2, size.y / 2);
    const Point from = point_add(box_centre(track),
                                 (Point){corner.x * track.width / 2, corner.y * track.height / 2});
    Bubble found = {0};
    for (int i = 0; i < STEPS; i++) {
        bubble.box =
            box_around(point_between(from, bubble.target, (double)i / STEPS), size.x, size.y);
        if (!bubble_is_clear(marking, markers, &bubble))
            break;
        found = bubble;
    }
    return found;
}

/* There is none unless it can be much larger than the goal itself. */
static Bubble find_bubble(const Marking *marking, const Marker markers[2])
{
    static const Point corners[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Box goal = markers[1].box;
    for (double size = FIT_MARKER_SHARE * marking->fit->marker;
         size >= fmax(1.25 * goal.width, 2 * SMALLEST_LABELLED);) {
        const Bubble plan = bubble_plan(size, box_centre(goal), marking->look, marking->measurer);
        for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
            const Bubble bubble = slide_inward(marking, markers, plan, corners[i]);
            if (bubble.box.width > 0)
                return bubble;
        }
        size *= 0.93;
    }
    return (Bubble){0};
}

void markers_place(Marker markers[2], const Geometry *geometry, const Fit *fit, const Look *look,
                   TextMeasurer *measurer)
{
    const Marking marking = {geometry, fit, look, measurer};
    const bool has_exit = geometry->doors[1] != GRID_NONE;
    markers[0] = markers[1] = (Marker){0};
    if (look->markers == MARKERS_NONE)
        return;
    markers[0] = stand_outside(&marking, markers, geometry->doors[0]);
    markers[1] = has_exit ? stand_outside(&marking, markers, geometry->doors[1])
                          : stand_inside(&marking, geometry->maze->goal);
    for (int i = 0; i < 1 + has_exit; i++)
        place_label(&marking, markers, i);
    if (!has_exit && look->art.finish && look->marker_size > 0 &&
        !geometry->maze->recipe.lesson.kind)
        markers[1].bubble = find_bubble(&marking, markers);
}

static Box walls_at(const Geometry *geometry, const Fit *fit)
{
    const Box bounds = {0, 0, geometry->extent.x * fit->scale, geometry->extent.y * fit->scale};
    return box_inset(bounds, -fit_overhang(fit), -fit_overhang(fit));
}

/* All that is drawn, round walls that start at 0,0. `widths` are those of the markers with any
 * labels that must stand above or below them. */
static Box ink_at(const Geometry *geometry, const Fit *fit, const double widths[2])
{
    const double size = FIT_MARKER_SHARE * fit->marker;
    const double farther =
        geometry->grid->spec.tiling == &tiling_hexagon ? 0.2 : 0; /* past its zigzag */
    Box ink = box_inset(walls_at(geometry, fit), 0, -HEADROOM * fmin(size, SMALLEST_LABELLED));
    for (int i = 0; i < 2 && geometry->doors[i] != GRID_NONE; i++) {
        const Knot mouth = door_mouth(geometry, fit, geometry->doors[i]);
        Box box = box_before(mouth, size, farther);
        box.x -= mouth.way.x < 0 ? widths[i] - size : 0;
        box.width = widths[i];
        ink = box_union(ink, box);
        for (int side = -1; side <= 1; side += 2)
            ink = box_union(ink, box_around(knot_aside(mouth, side * 0.6 * fit->road).at, fit->wall,
                                            fit->wall));
    }
    return ink;
}

Box markers_room(const Geometry *geometry, const Fit *fit, const Look *look, TextMeasurer *measurer)
{
    const Marking marking = {geometry, fit, look, measurer};
    const Box frame = fit->frame;
    const double size = FIT_MARKER_SHARE * fit->marker;
    double widths[2] = {size, size};
    for (int i = 0; i < 2 && geometry->doors[i] != GRID_NONE; i++) {
        Type type;
        if (fabs(geometry_door(geometry, geometry->doors[i]).way.x) > 0.8)
            widths[i] = CLAMP(measure_label(&marking, i, size, &type).x + 1, size, 2 * size);
    }
    Fit tried = fit_scaled(fit, 0);
    double step = fmin(frame.width / geometry->extent.x, frame.height / geometry->extent.y);
    for (int halvings = 0; halvings < 20; halvings++) {
        const Fit larger = fit_scaled(fit, tried.scale + (step /= 2));
        const Box ink = ink_at(geometry, &larger, widths);
        if (ink.width <= frame.width && ink.height <= frame.height)
            tried = larger;
    }

    /* The walls stand in the middle of the frame, or as near it as the markers allow. */
    const Box walls = walls_at(geometry, &tried), ink = ink_at(geometry, &tried, widths);
    const Box centred = box_around(box_centre(frame), walls.width, walls.height);
    const Point lead = {walls.x - ink.x, walls.y - ink.y};
    const Box placed =
        keep_within((Box){centred.x - lead.x, centred.y - lead.y, ink.width, ink.height}, frame);
    return (Box){placed.x + lead.x, placed.y + lead.y, walls.width, walls.height};
}

static void add_arrow(Page *page, const Marker *marker)
{
    static const Point outline[] = {{0.5, 0},       {0, 0.42},  {0, 0.16}, {-0.47, 0.16},
                                    {-0.47, -0.16}, {0, -0.16}, {0, -0.42}};
    const Point along = point_scale(marker->inward, marker->box.width);
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
        const Point on_axis = point_along(box_centre(marker->box), along, outline[i].x);
        (i ? page_line : page_move)(page, point_along(on_axis, point_right(along), outline[i].y));
    }
    page_close(page);
}

bool markers_may_mirror(const Picture *picture)
{
    return builtin_picture(picture->name) == picture;
}

static void paint_marker(Page *page, Marker marker, bool is_start, const Look *look)
{
    const Picture *picture = is_start ? look->art.start : look->art.finish;
    if (picture && (look->markers == MARKERS_HAMSTER || marker.is_inside)) {
        Placing placing = look_placing(look);
        placing.mirrored = is_start && marker.faces_left && markers_may_mirror(picture);
        placing.lean = marker.is_inside ? (Point){0, 0} : marker.inward;
        page_picture(page, picture, marker.box, placing);
        return;
    }
    if (look->markers == MARKERS_HAMSTER &&
        !marker.is_inside) /* a solid sign is heavier than a picture */
        marker.box = box_inset(marker.box, marker.box.width / 4, marker.box.height / 4);
    if (is_start)
        add_arrow(page, &marker);
    else
        art_add_star(page, box_centre(marker.box), marker.box.width / 2);
    page_fill(page, look->accent_color);
}

Color markers_tint(const Look *look)
{
    return look_tint(look, look->accent_color, HALO_PALENESS);
}

void markers_paint_ground(Page *page, const Marker markers[2], const Look *look)
{
    const Box halo = markers[1].halo;
    if (halo.width > 0) {
        page_circle(page, box_centre(halo), halo.width / 2);
        page_fill(page, markers_tint(look));
    }
}

void markers_paint(Page *page, const Marker markers[2], const Look *look)
{
    for (int i = 0; i < 2; i++)
        if (markers[i].box.width > 0)
            paint_marker(page, markers[i], i == 0, look);
    if (markers[1].bubble.box.width > 0)
        bubble_paint(page, &markers[1].bubble, markers_tint(look), look);
    for (int i = 0; i < 2; i++)
        page_text(page, markers[i].label, label_of(look, i), markers[i].type);
}

void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    const Geometry geometry = geometry_plain(maze);
    Marker markers[2];
    markers_place(markers, &geometry, fit, look, page->measurer);
    markers_paint(page, markers, look);
}
