#include "output/measure.h"

#include "output/inks.h"
#include "output/press.h"

/* A sharper corner than this is cut off, in PDF and Cairo alike. */
enum { MITRE_LIMIT = 10 };

typedef struct {
    Point least, most;
} Bounds;

/* Follows a path with a pen. */
typedef struct {
    Bounds *bounds;
    double reach; /* half the pen's width */
    bool sharp;
    Point start, at;
    Point first_heading, heading; /* zero until the subpath has a length */
} Tracer;

static void include(Bounds *bounds, Point point, double reach)
{
    bounds->least.x = MIN(bounds->least.x, point.x - reach);
    bounds->least.y = MIN(bounds->least.y, point.y - reach);
    bounds->most.x = MAX(bounds->most.x, point.x + reach);
    bounds->most.y = MAX(bounds->most.y, point.y + reach);
}

static void include_square_end(const Tracer *tracer, Point end, Point outward)
{
    const Point tip = point_along(end, outward, tracer->reach), across = {outward.y, -outward.x};
    include(tracer->bounds, point_along(tip, across, tracer->reach), 0);
    include(tracer->bounds, point_along(tip, across, -tracer->reach), 0);
}

static void include_mitre(const Tracer *tracer, Point leaving)
{
    const double ratio = 2 / point_length(point_add(tracer->heading, leaving));
    const Point outward = point_unit(point_subtract(tracer->heading, leaving));
    if (ratio <= MITRE_LIMIT)
        include(tracer->bounds, point_along(tracer->at, outward, tracer->reach * ratio), 0);
}

/* Goes to `to`, setting out toward `first` and arriving from `last`. */
static void advance(Tracer *tracer, Point first, Point last, Point to)
{
    if (tracer->sharp && point_distance(tracer->at, to) > 0) {
        const Point leaving = point_unit(point_subtract(first, tracer->at));
        if (point_length(tracer->heading) > 0)
            include_mitre(tracer, leaving);
        else
            tracer->first_heading = leaving;
        tracer->heading = point_unit(point_subtract(to, last));
    }
    include(tracer->bounds, tracer->at, tracer->reach);
    include(tracer->bounds, to, tracer->reach);
    tracer->at = to;
}

static void end_subpath(Tracer *tracer, bool closed)
{
    if (closed)
        advance(tracer, tracer->start, tracer->at, tracer->start);
    if (point_length(tracer->heading) == 0)
        return;
    if (closed) {
        include_mitre(tracer, tracer->first_heading);
    } else {
        include_square_end(tracer, tracer->start, point_scale(tracer->first_heading, -1));
        include_square_end(tracer, tracer->at, tracer->heading);
    }
    tracer->heading = (Point){0};
}

static Point curve_point(const Point curve[4], double t)
{
    const Point middle = point_between(curve[1], curve[2], t);
    return point_between(point_between(point_between(curve[0], curve[1], t), middle, t),
                         point_between(middle, point_between(curve[2], curve[3], t), t), t);
}

/* Includes the places where the curve turns back along `axis`: the roots of its derivative. */
static void include_turns(const Tracer *tracer, const Point curve[4], Point axis)
{
    double slopes[3];
    for (int i = 0; i < 3; i++)
        slopes[i] = point_dot(point_subtract(curve[i + 1], curve[i]), axis);
    const double a = slopes[0] - 2 * slopes[1] + slopes[2], b = slopes[1] - slopes[0];
    const double discriminant = b * b - a * slopes[0];
    if (discriminant < 0)
        return;
    const double q = -(b + copysign(sqrt(discriminant), b));
    const double roots[] = {a != 0 ? q / a : 0, q != 0 ? slopes[0] / q : 0};
    for (size_t i = 0; i < G_N_ELEMENTS(roots); i++)
        if (roots[i] > 0 && roots[i] < 1)
            include(tracer->bounds, curve_point(curve, roots[i]), tracer->reach);
}

static Point step_point(const Step *step)
{
    return (Point){step->x, step->y};
}

static void trace_curve(Tracer *tracer, const Step steps[3])
{
    const Point curve[] = {tracer->at, step_point(steps), step_point(steps + 1),
                           step_point(steps + 2)};
    include_turns(tracer, curve, (Point){1, 0});
    include_turns(tracer, curve, (Point){0, 1});
    advance(tracer, curve[1], curve[2], curve[3]);
}

static void include_path(Bounds *bounds, const Page *page, const Item *item)
{
    const bool stroked = item->kind == ITEM_STROKE;
    Tracer tracer = {.bounds = bounds,
                     .reach = stroked ? item->pen.width / 2 : 0,
                     .sharp = stroked && item->pen.sharp};
    const Step *step = &page->steps[item->first_step];
    for (const Step *end = step + item->step_count; step < end; step++) {
        if (step->kind == STEP_LINE) {
            advance(&tracer, step_point(step), tracer.at, step_point(step));
        } else if (step->kind == STEP_CURVE) {
            trace_curve(&tracer, step);
            step += 2;
        } else {
            end_subpath(&tracer, step->kind == STEP_CLOSE);
            if (step->kind == STEP_MOVE)
                tracer.start = tracer.at = step_point(step);
        }
    }
    end_subpath(&tracer, false);
}

static bool measure_text(const Item *item, Typesetter *typesetter, Bounds *bounds, Measure *measure,
                         Error *error)
{
    SetText set;
    if (!typesetter_set(typesetter, item, &set, error) || !press_check_text(&set, error))
        return false;
    if (set.ink.width <= 0 || set.ink.height <= 0)
        return true;
    include(bounds, (Point){set.ink.x, set.ink.y}, 0);
    include(bounds, (Point){set.ink.x + set.ink.width, set.ink.y + set.ink.height}, 0);
    if (set.size < measure->smallest_text) {
        measure->smallest_text = set.size;
        measure->smallest_words = item->text;
    }
    return true;
}

bool measure_page(const Page *page, Typesetter *typesetter, Measure *measure, Error *error)
{
    Bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    *measure = (Measure){.thinnest_line = INFINITY, .smallest_text = INFINITY};
    for (size_t i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_TEXT && !measure_text(item, typesetter, &bounds, measure, error))
            return false;
        if (item->kind == ITEM_STROKE || item->kind == ITEM_FILL)
            include_path(&bounds, page, item);
        if (item->kind == ITEM_STROKE)
            measure->thinnest_line = MIN(measure->thinnest_line, item->pen.width);
        if (item->kind != ITEM_LINK && item->kind != ITEM_BOOKMARK) {
            const Color color = item->kind == ITEM_TEXT ? item->type.color : item->pen.color;
            measure->most_ink = fmax(measure->most_ink, inks_total(inks_separate(color)));
        }
    }
    measure->blank = bounds.least.x > bounds.most.x;
    measure->left = bounds.least.x - page->bleed;
    measure->top = bounds.least.y - page->bleed;
    measure->right = page->size.x - page->bleed - bounds.most.x;
    measure->bottom = page->size.y - page->bleed - bounds.most.y;
    return true;
}
