#include "layout/border.h"

/* In points on Letter paper. */
static const double MOTIF = 23, MOTIF_PITCH = 82, DOT_PITCH = 12, WAVE_LENGTH = 26;
static const double LINE_BAND = 7, GAP = 11;

static const double TILT = 0.2; /* of the motifs, to one side and then the other */

/* The middle of the band, cut into steps that land on its corners. */
typedef struct {
    Box box;
    int across, down;
} Track;

/* Each side has a multiple of `group` steps. */
static Track lay_track(Box box, double pitch, int group)
{
    return (Track){box, group * (int)fmax(1, round(box.width / pitch / group)),
                   group * (int)fmax(1, round(box.height / pitch / group))};
}

static int count_steps(const Track *track)
{
    return 2 * (track->across + track->down);
}

/* Clockwise from the top left corner. */
static Point track_point(const Track *track, double step)
{
    const Box box = track->box;
    const double half = track->across + track->down;
    const bool is_back = step >= half;
    const double rest = is_back ? step - half : step;
    const Point along = {fmin(rest / track->across, 1) * box.width,
                         fmax((rest - track->across) / track->down, 0) * box.height};
    return is_back ? point_subtract((Point){box.x + box.width, box.y + box.height}, along)
                   : point_add((Point){box.x, box.y}, along);
}

static Color soft_color(const Look *look)
{
    return color_mix(look->wall_color, COLOR_WHITE, 0.45);
}

static void draw_line(const Layout *layout, Box box, double scale)
{
    const Look *look = &layout->look;
    const double gap = 2 * scale;
    page_rectangle(layout->page, box_inset(box, -gap, -gap), 8 * gap);
    page_stroke(layout->page, look_pen(look, look->accent_color, 2 * scale));
    page_rectangle(layout->page, box_inset(box, gap, gap), 6 * gap);
    page_stroke(layout->page, look_pen(look, look->accent_color, 0.7 * scale));
}

/* A dashed line is far shorter in a file than so many circles. Its ends are half a step past the
 * outer dots, so that no viewer's rounding loses one. */
static Dash add_dotted(Page *page, Point from, Point to, int dots)
{
    const double step = point_distance(from, to) / dots;
    page_move(page, from);
    page_line(page, to);
    return (Dash){.off = step, .offset = step / 2};
}

static void draw_dots(const Layout *layout, Box box, double scale)
{
    const Track track = lay_track(box, DOT_PITCH * scale, 1);
    Pen pen = look_pen(&layout->look, layout->look.accent_color, 4.5 * scale);
    for (int side = 0, step = 0; side < 4; side++) {
        const int dots = side % 2 ? track.down : track.across;
        const Point from = track_point(&track, step), to = track_point(&track, step += dots);
        const Point back = point_scale(point_subtract(from, to), 0.5 / dots);
        pen.dash = add_dotted(layout->page, point_add(from, back), point_add(to, back), dots);
        page_stroke(layout->page, pen);
    }
}

static void draw_waves(const Layout *layout, Box box, double scale)
{
    const Track track = lay_track(box, WAVE_LENGTH * scale, 1);
    page_move(layout->page, track_point(&track, 0));
    for (int i = 0; i < count_steps(&track); i++) {
        const Point from = track_point(&track, i), to = track_point(&track, i + 1);
        const Point aside = point_right(point_unit(point_subtract(to, from)));
        page_curve(layout->page, point_along(point_between(from, to, 0.36), aside, -8 * scale),
                   point_along(point_between(from, to, 0.64), aside, 8 * scale), to);
    }
    page_close(layout->page);
    page_stroke(layout->page, look_pen(&layout->look, layout->look.accent_color, 1.8 * scale));
}

static void draw_motif(const Layout *layout, const Picture *picture, Point centre, double size,
                       double tilt)
{
    /* However it is turned, it stays within the band. */
    const double side = size / (cos(tilt) + fabs(sin(tilt)));
    page_begin_group(layout->page, transform_turn(centre, tilt));
    page_picture(layout->page, picture, box_around(centre, side, side),
                 look_placing(&layout->look));
    page_end_group(layout->page);
}

/* The dots that lead from each motif to the next, which are evenly spaced along a side. */
static void draw_leaders(const Layout *layout, const Track *track, double scale)
{
    Pen pen = look_pen(&layout->look, soft_color(&layout->look), 2.8 * scale);
    for (int side = 0, step = 0; side < 4; side++) {
        for (const int corner = step + (side % 2 ? track->down : track->across); step < corner;
             step++)
            pen.dash = add_dotted(layout->page, track_point(track, step + 0.26),
                                  track_point(track, step + 0.74), 4);
        page_stroke(layout->page, pen);
    }
}

/* The first is in every corner. */
static void draw_motifs(const Layout *layout, Box box, double scale)
{
    const Border *border = &layout->look.art.border;
    const Track track = lay_track(box, MOTIF_PITCH * scale, (int)border->motif_count);
    for (int i = 0; i < count_steps(&track); i++) {
        const Picture *motif = border->motifs[i % border->motif_count];
        const double tilt = !motif->drawing ? 0 : i / border->motif_count % 2 ? TILT : -TILT;
        draw_motif(layout, motif, track_point(&track, i), MOTIF * scale, tilt);
    }
    draw_leaders(layout, &track, scale);
}

/* It keeps its shape, and is turned if the page lies the other way. */
static Box draw_picture_frame(const Layout *layout)
{
    const Border *border = &layout->look.art.border;
    const Picture *picture = border->motifs[0];
    const Box room = layout->room;
    const bool turns = (picture->size.x > picture->size.y) != (room.width > room.height);
    const Transform turn = turns ? transform_turn(box_centre(room), M_PI / 2) : TRANSFORM_NONE;
    const Box place = picture_place(picture, transform_box(turn, room), (Placing){0});
    page_begin_group(layout->page, turn);
    page_picture(layout->page, picture, place, look_placing(&layout->look));
    page_end_group(layout->page);
    return transform_box(
        turn, transform_box(transform_between((Box){0, 0, 1, 1}, place), border->window));
}

void border_draw(Layout *layout)
{
    static void (*const drawers[])(const Layout *, Box, double) = {
        [BORDER_LINE] = draw_line,
        [BORDER_DOTS] = draw_dots,
        [BORDER_WAVES] = draw_waves,
        [BORDER_PICTURES] = draw_motifs,
    };
    const BorderKind kind = layout->look.art.border.kind;
    const double side = fmin(layout->room.width, layout->room.height);
    const double scale = fmin(layout->zoom, side / 300) * layout->squeeze;
    if (kind == BORDER_NONE || scale <= 0)
        return;
    if (kind == BORDER_FRAME) {
        layout->room = draw_picture_frame(layout);
    } else {
        const double band = (kind == BORDER_PICTURES ? MOTIF : LINE_BAND) * scale;
        drawers[kind](layout, box_inset(layout->room, band / 2, band / 2), scale);
        layout->room = box_inset(layout->room, band, band);
    }
    layout->room = box_inset(layout->room, GAP * scale, GAP * scale);
}
