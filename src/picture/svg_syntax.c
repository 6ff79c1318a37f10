#include "picture/svg_syntax.h"

#include <glib.h>
#include <string.h>

static const double LARGEST_NUMBER = 1e5;

char svg_peek(const char **text)
{
    *text += strspn(*text, " ,\t\r\n");
    return **text;
}

static bool scan_number(const char **text, double *number)
{
    char *end;
    svg_peek(text);
    *number = g_ascii_strtod(*text, &end);
    if (end == *text || !(fabs(*number) <= LARGEST_NUMBER))
        return false;
    *text = end;
    return true;
}

bool svg_scan_numbers(const char **text, double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        if (!scan_number(text, &numbers[i]))
            return false;
    return true;
}

bool svg_parse_numbers(const char *text, double *numbers, int count)
{
    return svg_scan_numbers(&text, numbers, count) && !svg_peek(&text);
}

static bool scan_function(const char **text, Transform *transform)
{
    const char *name = *text, *bracket = strchr(name, '(');
    if (!bracket)
        return false;
    double n[6] = {0};
    int count = 0;
    for (*text = bracket + 1; svg_peek(text) != ')'; count++)
        if (count == G_N_ELEMENTS(n) || !scan_number(text, &n[count]))
            return false;
    ++*text;

    if (g_str_has_prefix(name, "translate(") && (count == 1 || count == 2))
        *transform = transform_move((Point){n[0], n[1]});
    else if (g_str_has_prefix(name, "scale(") && (count == 1 || count == 2))
        *transform = (Transform){{n[0], 0}, {0, n[count - 1]}, {0, 0}};
    else if (g_str_has_prefix(name, "rotate(") && (count == 1 || count == 3))
        *transform = transform_turn((Point){n[1], n[2]}, n[0] * M_PI / 180);
    else if (g_str_has_prefix(name, "matrix(") && count == 6)
        *transform = (Transform){{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    else
        return false;
    return true;
}

bool svg_parse_transform(const char *text, Transform *transform)
{
    *transform = TRANSFORM_NONE;
    while (svg_peek(&text)) {
        Transform inner;
        if (!scan_function(&text, &inner))
            return false;
        *transform = transform_then(inner, *transform);
    }
    return true;
}
