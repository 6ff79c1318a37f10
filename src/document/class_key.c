#include "document/class_key.h"

#include "document/sheets.h"
#include "document/wording.h"
#include "figure/fit.h"

static void append_part(GString *line, const char *part)
{
    g_string_append_printf(line, "%s%s", *part && line->len > 0 ? " · " : "", part);
}

static void append_words(GString *line, const Document *document, OptionId words,
                         const Puzzle *puzzle)
{
    char level[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(level, sizeof level, "%g", (double)puzzle->level / LEVEL_UNIT);
    g_autofree char *text = wording_fill(document, options_text(document->options, words), puzzle,
                                         (Placeholder[]){{"level", level}, {0}});
    append_part(line, text);
}

void class_key_label(const Document *document, const SheetLayout *layout, Box frame,
                     const Puzzle *puzzle, Page *page)
{
    g_autoptr(GString) who = g_string_new(NULL), what = g_string_new(NULL);
    append_part(who,
                puzzle->name ? puzzle->name : options_text(document->options, OPTION_SPARE_LABEL));
    append_part(who, puzzle->group ? puzzle->group : "");
    if (sheets_count(document->options) > 1)
        append_words(what, document, OPTION_ANSWER_LABEL, puzzle);
    append_words(what, document, OPTION_LEVEL_LABEL, puzzle);
    append_words(what, document, OPTION_CODE_LABEL, puzzle);

    /* Close under its own maze, so that it cannot be taken for the title of the next. */
    const Look *look = &document->look;
    const Fit fit = fit_recipe(&puzzle->recipe, frame, look);
    const double top =
        fmin(fit.bounds.y + fit.bounds.height + fit.marker + fit.wall, frame.y + frame.height);
    Box box = {frame.x, top, frame.width, layout->caption};

    Type name = look_text(look, layout->caption_size * 1.15);
    Type details = look_text(look, layout->caption_size * 0.85);
    name.across = details.across = ALIGN_CENTRE;
    name.bold = true;
    page_text(page, box_take_top(&box, box.height * 0.62), who->str, name);
    page_text(page, box, what->str, details);
}
