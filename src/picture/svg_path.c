#include "picture/svg_path.h"

#include <string.h>

#include "picture/svg_syntax.h"

typedef struct {
    Page *page;
    const char *text;
    bool relative;
    char previous; /* command, as a capital */
    Point start, at;
    Point control; /* the last of the previous curve */
} Reader;

static bool scan_point(Reader *reader, Point *point)
{
    double n[2];
    if (!svg_scan_numbers(&reader->text, n, 2))
        return false;
    *point = point_add((Point){n[0], n[1]}, reader->relative ? reader->at : (Point){0, 0});
    return true;
}

/* It needs no space after it. */
static bool scan_flag(Reader *reader, bool *flag)
{
    const char digit = svg_peek(&reader->text);
    *flag = digit == '1';
    return (digit == '0' || digit == '1') && reader->text++;
}

static bool read_move(Reader *reader)
{
    if (!scan_point(reader, &reader->start))
        return false;
    page_move(reader->page, reader->at = reader->start);
    return true;
}

static bool read_line(Reader *reader, char command)
{
    Point to = reader->at;
    double *along = command == 'H' ? &to.x : &to.y, number = 0;
    if (command == 'L' ? !scan_point(reader, &to) : !svg_scan_numbers(&reader->text, &number, 1))
        return false;
    if (command != 'L')
        *along = number + (reader->relative ? *along : 0);
    page_line(reader->page, reader->at = to);
    return true;
}

/* S and T leave out the first control point, and mirror the last of a curve of their own kind. */
static bool read_curve(Reader *reader, char command)
{
    const bool cubic = command == 'C' || command == 'S';
    const bool follows_on = strchr(cubic ? "CS" : "QT", reader->previous);
    Point first = follows_on ? point_between(reader->control, reader->at, 2) : reader->at, to;
    if ((command == 'C' || command == 'Q') && !scan_point(reader, &first))
        return false;
    reader->control = first;
    if ((cubic && !scan_point(reader, &reader->control)) || !scan_point(reader, &to))
        return false;
    if (cubic)
        page_curve(reader->page, first, reader->control, to);
    else
        page_curve(reader->page, point_between(reader->at, first, 2.0 / 3),
                   point_between(to, first, 2.0 / 3), to);
    reader->at = to;
    return true;
}

/* Finds the arc on a circle of radius 1 whose chord's middle is at the origin, and stretches that.
 * Radii that are too short grow until they reach. */
static void add_arc(Reader *reader, Point radii, double tilt, bool large, bool clockwise, Point to)
{
    const Point middle = point_between(reader->at, to, 0.5);
    const Point arm = point_rotate(point_subtract(reader->at, middle), -tilt);
    Point from = {arm.x / radii.x, arm.y / radii.y};
    const double growth = fmax(1, point_length(from));
    from = point_scale(from, 1 / growth);

    const double half_chord = fmin(1, point_length(from)), small_sweep = 2 * asin(half_chord);
    const double rise = sqrt(1 - half_chord * half_chord) * (large == clockwise ? 1 : -1);
    const double sweep = (large ? 2 * M_PI - small_sweep : small_sweep) * (clockwise ? 1 : -1);
    const size_t first_step = reader->page->step_count;
    page_line(reader->page, from);
    page_arc(reader->page, point_scale(point_right(point_unit(from)), rise), sweep);

    const Point across = point_polar(growth, tilt);
    const Transform stretch = {point_scale(across, radii.x),
                               point_scale(point_right(across), radii.y), middle};
    steps_transform(reader->page->steps + first_step, reader->page->step_count - first_step,
                    stretch);
}

static bool read_arc(Reader *reader)
{
    double n[3];
    bool large, clockwise;
    Point to;
    if (!svg_scan_numbers(&reader->text, n, 3) || !scan_flag(reader, &large) ||
        !scan_flag(reader, &clockwise) || !scan_point(reader, &to))
        return false;
    if (n[0] == 0 || n[1] == 0 || point_distance(reader->at, to) == 0)
        page_line(reader->page, to);
    else
        add_arc(reader, (Point){fabs(n[0]), fabs(n[1])}, n[2] * M_PI / 180, large, clockwise, to);
    reader->at = to;
    return true;
}

static bool read_command(Reader *reader, char command)
{
    if (command == 'M')
        return read_move(reader);
    if (!reader->previous)
        return false;
    if (reader->previous == 'Z')
        page_move(reader->page, reader->at);
    if (strchr("LHV", command))
        return read_line(reader, command);
    if (strchr("CSQT", command))
        return read_curve(reader, command);
    if (command != 'Z')
        return command == 'A' && read_arc(reader);
    page_close(reader->page);
    reader->at = reader->start;
    return true;
}

bool svg_add_path(Page *page, const char *data)
{
    Reader reader = {.page = page, .text = data};
    for (char next; (next = svg_peek(&reader.text));) {
        /* More numbers repeat the command, and those after a move are lines. */
        char command = reader.previous == 'M' ? 'L' : reader.previous;
        if (g_ascii_isalpha(next)) {
            command = g_ascii_toupper(*reader.text++);
            reader.relative = g_ascii_islower(next);
        } else if (command == 'Z') {
            return false;
        }
        if (!read_command(&reader, command))
            return false;
        reader.previous = command;
    }
    return true;
}
