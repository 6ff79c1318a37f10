#include "figure/cards.h"
#include "figure/cell_text.h"

static const double LARGEST_TYPE = 22, SMALLEST_TYPE = 0.5, SHRINK_STEP = 0.97;

/* These are in ems. */
static const double LINE = 1.6;      /* of Andika, which is tall */
static const double LONG_ANSWER = 5; /* takes two lines if it can */
static const double HEAD = 0.7, GAP = 0.22;

/* How far it is to the edge of a box round 0,0 from a point inside it. */
static double reach(Point size, Point from, Point heading)
{
    const double across = (size.x / 2 - from.x * copysign(1, heading.x)) / (fabs(heading.x) + 1e-9);
    const double down = (size.y / 2 - from.y * copysign(1, heading.y)) / (fabs(heading.y) + 1e-9);
    return fmin(across, down);
}

static double spacing_along(const CardPlan *plan, Point heading)
{
    return plan->spacing + (plan->across - plan->spacing) * fabs(heading.x);
}

Arrow cards_arrow(const CardPlan *plan, Point heading, bool shares_side)
{
    const Point origin = {0, 0}, right = point_right(heading), back = point_scale(heading, -1);
    const double tag_aside = shares_side ? reach(plan->tag, origin, right) + GAP * plan->type : 0;
    const Point lane = point_scale(right, fmin(tag_aside, 0.6 * reach(plan->card, origin, right)));
    const double from = reach(plan->card, lane, heading);
    const double to = spacing_along(plan, heading) - reach(plan->card, lane, back);
    const Point middle =
        point_along(point_scale(right, tag_aside), heading, (from + to - plan->head) / 2);
    return (Arrow){point_along(lane, heading, from), point_along(lane, heading, to),
                   box_around(middle, plan->tag.x, plan->tag.y)};
}

static bool meet(Box a, Box b)
{
    return !box_is_empty(box_intersect(a, b));
}

/* For a card whose every side has two ways. Tags have round ends, so their corners may overlap. */
static bool is_clear(const CardPlan *plan, unsigned sides)
{
    const double corner = sides > 4 ? 0.12 * plan->type : 0;
    Box boxes[1 + 2 * MAX_SIDES] = {box_around((Point){0, 0}, plan->card.x, plan->card.y)};
    for (unsigned i = 0, count = 1; i < 2 * sides; i++, count++) {
        const Point outward = point_polar(1, M_PI / 2 + 2 * M_PI * (i % sides) / sides);
        const Point heading = point_scale(outward, i < sides ? 1 : -1);
        const Arrow arrow = cards_arrow(plan, heading, true);
        const double tag = 2 * reach(plan->tag, (Point){0, 0}, heading);
        if (point_distance(arrow.from, arrow.to) < tag + plan->head + 2 * GAP * plan->type)
            return false;
        const Point centre = point_along(box_centre(arrow.tag), outward,
                                         i < sides ? 0 : spacing_along(plan, outward));
        boxes[count] = box_inset(box_around(centre, plan->tag.x, plan->tag.y), corner, corner);
        for (unsigned other = 0; other < count; other++)
            if (meet(boxes[other], boxes[count]))
                return false;
    }
    return true;
}

/* In ems. */
static Point size_tag(Widths answers)
{
    const bool wraps = answers.width > LONG_ANSWER && answers.word < answers.width;
    if (!wraps)
        return (Point){fmax(answers.width + 0.55, 1.5), 1.35};
    return (Point){fmin(answers.width, (answers.width + answers.word) / 2) + 0.55, 2 * LINE};
}

/* False if the questions do not fit. */
static bool size_card(const LessonSheet *sheet, Widths questions, bool is_square, CardPlan *plan)
{
    const double type = plan->type, margin = 0.7 * type;
    const double widest = is_square ? plan->across - plan->tag.x - plan->head - 2.1 * GAP * type
                                    : 0.6 * plan->spacing;
    const double wanted = fmax(questions.width * type + margin, 0.42 * plan->spacing);
    plan->card = (Point){fmin(wanted, widest), (is_square ? 0.42 : 0.3) * plan->spacing};
    if (questions.word * type + margin > plan->card.x)
        return false;
    if (questions.width * type + margin > plan->card.x)
        plan->card.y = fmax(plan->card.y, text_height(sheet->measurer, questions.widest,
                                                      cell_text_type(sheet->look, type),
                                                      plan->card.x - margin / 2));
    return true;
}

CardPlan cards_plan(const LessonSheet *sheet)
{
    const unsigned sides = grid_side_count(sheet->maze->grid, 0);
    const Widths questions = lesson_measure(sheet, false);
    const Point tag = size_tag(lesson_measure(sheet, true));
    CardPlan plan = {.spacing = sheet->spacing,
                     .across = sheet->spacing * sheet->stretch,
                     .type = fmin(LARGEST_TYPE, sheet->spacing / 5)};
    for (;;) {
        plan.tag = point_scale(tag, plan.type);
        plan.head = HEAD * plan.type;
        if ((size_card(sheet, questions, sides == 4, &plan) && is_clear(&plan, sides)) ||
            plan.type < SMALLEST_TYPE)
            return plan;
        const double least = sheet->look->least_label; /* which is tried on the way down */
        plan.type = fmax(plan.type * SHRINK_STEP, plan.type > least ? least : 0);
    }
}
