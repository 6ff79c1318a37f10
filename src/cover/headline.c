#include "cover/headline.h"

#include <pango/pango.h>
#include <string.h>

enum { MOST_LINES = 12, TRIAL_SIZE = 100 };

static const double TIGHTEST_PITCH = 0.96; /* of the size */
static const double WORTH_A_LINE = 1.1;    /* times as large */
/* How far a line would stray from its even length to end at a space, and at a pause. */
static const double SPACE_PULL = 0.55, PAUSE_PULL = 0.95;

typedef struct {
    const char *text;
    long length; /* in characters */
    const PangoLogAttr *attributes;
} Title;

/* Of a break before this character. A pause is punctuation and a space, as in "Mazes: a book". */
static double pull(const Title *title, long at)
{
    if (at < 2 || !title->attributes[at - 1].is_white)
        return 0;
    const gunichar before = g_utf8_get_char(g_utf8_offset_to_pointer(title->text, at - 2));
    return g_unichar_ispunct(before) ? PAUSE_PULL : SPACE_PULL;
}

/* Where the first of `lines` even lines from `start` ends. */
static long find_break(const Title *title, long start, int lines)
{
    const double even = (double)(title->length - start) / lines;
    long best = title->length;
    double least = INFINITY;
    for (long at = start + 1; lines > 1 && at < title->length; at++) {
        if (!title->attributes[at].is_line_break)
            continue;
        /* The space at a break is on neither line, and of two that tie the first is the longer. */
        const double miss = fabs((double)(at - start) - 0.5 - even) - even * pull(title, at);
        if (miss <= least) {
            least = miss;
            best = at;
        }
    }
    return best;
}

static GStrv split(const Title *title, int count)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    long start = 0;
    for (int i = 0; i < count && start < title->length; i++) {
        const long end = find_break(title, start, count - i);
        g_autofree char *line = g_utf8_substring(title->text, start, end);
        g_strv_builder_add(lines, g_strstrip(line));
        start = end;
    }
    return g_strv_builder_end(lines);
}

/* Takes the lines over. */
static Headline size_lines(TextMeasurer *measurer, GStrv lines, Type type, Point room)
{
    Type trial = type;
    trial.size = TRIAL_SIZE;
    trial.across = ALIGN_START;
    double widest = 1, pitch = TIGHTEST_PITCH; /* in ems */
    for (char **line = lines; *line; line++) {
        const Box ink = text_measure(measurer, (Box){0, 0, 1e6, 1e6}, *line, trial).ink;
        widest = fmax(widest, (ink.x + ink.width) / TRIAL_SIZE + 0.1);
        pitch = fmax(pitch, ink.height / TRIAL_SIZE + 0.06);
    }
    const double height = pitch * fmax(1, g_strv_length(lines));
    const double size = fmin(type.size, fmin(room.x / widest, room.y / height));
    return (Headline){lines, size, pitch * size};
}

Headline headline_set(TextMeasurer *measurer, const char *text, Type type, Point room)
{
    const long length = g_utf8_strlen(text, -1);
    PangoLogAttr *attributes = g_new0(PangoLogAttr, length + 1);
    pango_get_log_attrs(text, (int)strlen(text), -1, NULL, attributes, (int)length + 1);
    const Title title = {text, length, attributes};

    Headline best = size_lines(measurer, split(&title, 1), type, room);
    for (int count = 2; count <= MOST_LINES && count <= length + 1; count++) {
        const Headline trial = size_lines(measurer, split(&title, count), type, room);
        const bool is_better = trial.size > best.size * WORTH_A_LINE;
        g_strfreev(is_better ? best.lines : trial.lines);
        best = is_better ? trial : best;
    }
    g_free(attributes);
    return best;
}
