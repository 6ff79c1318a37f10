#include "document/wording.h"

#include <string.h>

#include "maze/code.h"

static const Placeholder *placeholder_at(const char *text, const Placeholder *placeholders)
{
    for (; *text == '{' && placeholders && placeholders->name; placeholders++) {
        const size_t length = strlen(placeholders->name);
        if (strncmp(text + 1, placeholders->name, length) == 0 && text[length + 1] == '}')
            return placeholders;
    }
    return NULL;
}

static char *replace(const char *pattern, const Placeholder *first, const Placeholder *second)
{
    GString *filled = g_string_new(NULL);
    while (*pattern) {
        const Placeholder *found = placeholder_at(pattern, first);
        found = found ? found : placeholder_at(pattern, second);
        if (found)
            g_string_append(filled, found->text);
        else
            g_string_append_c(filled, *pattern);
        pattern += found ? strlen(found->name) + 2 : 1;
    }
    return g_string_free(filled, FALSE);
}

char *wording_fill(const Document *document, const char *pattern, const Puzzle *puzzle,
                   const Placeholder *more)
{
    if (!strchr(pattern, '{'))
        return g_strdup(pattern);

    char code[CODE_SIZE] = "", number[16] = "";
    if (puzzle) {
        code_format(&puzzle->recipe, code);
        g_snprintf(number, sizeof number, "%u", puzzle->number);
    }
    g_autofree char *date =
        wording_date(document, options_text(document->options, OPTION_DATE_FORMAT),
                     puzzle && puzzle->date != DATE_NONE ? puzzle->date : document->today);
    const Placeholder usual[] = {
        {"n", number},
        {"date", date},
        {"code", code},
        {"name", puzzle && puzzle->name ? puzzle->name : ""},
        {0},
    };
    return replace(pattern, more, usual);
}

/* From a list with commas between; a list that is too short gives the number instead. */
static void append_name(GString *text, const char *list, unsigned index)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    if (index < g_strv_length(names))
        g_string_append(text, g_strstrip(names[index]));
    else
        g_string_append_printf(text, "%u", index + 1);
}

static void append_field(GString *text, const Options *options, char field, CalendarDay day)
{
    if (field == 'A')
        append_name(text, options_text(options, OPTION_WEEKDAYS), day.weekday);
    else if (field == 'B')
        append_name(text, options_text(options, OPTION_MONTHS), day.month - 1);
    else if (field == 'Y')
        g_string_append_printf(text, "%04d", day.year);
    else if (field == 'e')
        g_string_append_printf(text, "%d", day.day);
    else
        g_string_append_printf(text, "%02d", field == 'm' ? day.month : day.day);
}

char *wording_date(const Document *document, const char *pattern, Date date)
{
    GString *text = g_string_new(NULL);
    for (const char *c = pattern; *c; c++) {
        if (c[0] == '%' && c[1] && strchr("ABYemd", c[1]))
            append_field(text, document->options, *++c, date_split(date));
        else
            g_string_append_c(text, *c);
    }
    return g_string_free(text, FALSE);
}

static const Placeholder marker_names[][3] = {
    [MARKERS_NONE] = {{"start", "the start"}, {"finish", "the finish"}},
    [MARKERS_ARROWS] = {{"start", "the arrow"}, {"finish", "the star"}},
    [MARKERS_HAMSTER] = {{"start", "the hamster"}, {"finish", "the flag"}},
};

char *wording_instruction(const Document *document, Span puzzles)
{
    bool loops = false, weave = false;
    for (uint32_t i = 0; i < puzzles.count; i++) {
        const Recipe *recipe = &document_puzzle(document, puzzles.first + i)->recipe;
        loops |= recipe->braid > 0;
        weave |= recipe->weave > 0;
    }
    const Options *options = document->options;
    /* One that was typed for this run is meant for these mazes, loops or not. */
    const bool typed = options_get(options, OPTION_INSTRUCTION)->origin == ORIGIN_USER &&
                       !options_asked(options, OPTION_LOOPS_INSTRUCTION);
    const char *task =
        options_text(options, loops && !typed ? OPTION_LOOPS_INSTRUCTION : OPTION_INSTRUCTION);
    const char *hint = weave ? options_text(options, OPTION_WEAVE_INSTRUCTION) : "";
    g_autofree char *both = g_strstrip(g_strjoin(" ", task, hint, NULL));
    return wording_fill(document, both, document_puzzle(document, puzzles.first),
                        marker_names[document->look.markers]);
}
