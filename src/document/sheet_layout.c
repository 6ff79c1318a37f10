/* --fill and --corridor choose a seed's maze by these frames, so the figures here are pinned by
 * the frozen vectors. */
#include "document/sheet_layout.h"

#include <string.h>

static const double USUAL_WIDTH = 500; /* of Letter or A4 inside its margins, near enough */

static bool prints(const Document *document, OptionId words)
{
    return *options_text(document->options, words) != '\0';
}

static bool is_daily(const Document *document)
{
    return options_command(document->options) == COMMAND_DAILY;
}

const char *sheet_title(const Document *document, bool answers)
{
    OptionId words = is_daily(document) ? OPTION_DAILY_TITLE : OPTION_SHEET_TITLE;
    if (answers && prints(document, OPTION_ANSWERS_TITLE))
        words = OPTION_ANSWERS_TITLE;
    else if (answers || options_has(document->options, OPTION_TITLE))
        words = OPTION_TITLE;
    return options_text(document->options, words);
}

const char *sheet_answers_subtitle(const Document *document)
{
    const char *title = options_text(document->options, OPTION_TITLE);
    const bool is_one_pupils = strstr(title, "{name}"); /* and a page of answers is for many */
    return prints(document, OPTION_ANSWERS_TITLE) && !is_one_pupils ? title : "";
}

/* Room for a text that shrinks to a legible size and then wraps. */
static double text_height(const char *text, double line, double legible, double width)
{
    if (!*text)
        return 0;
    double lines = ceil((double)g_utf8_strlen(text, -1) * legible * 0.58 / width);
    for (const char *c = text; (c = strchr(c, '\n')); c++)
        lines++;
    return fmax(line, lines * legible * 1.4);
}

static Box take_words(Box *area, bool top, const char *text, double line, double legible)
{
    const double height = fmin(text_height(text, line, legible, area->width), area->height / 4);
    return (top ? box_take_top : box_take_bottom)(area, height);
}

static void take_header(const Document *document, bool answers, SheetLayout *layout)
{
    const double unit = layout->zoom * document->look.text_scale;
    const double legible = fmax(8 * unit, document->look.smallest_text);
    const double top = layout->body.y;
    const bool named = !answers && options_flag(document->options, OPTION_NAME_LINE);
    const bool instructs =
        prints(document, OPTION_INSTRUCTION) || prints(document, OPTION_LOOPS_INSTRUCTION);
    const char *subtitle = instructs ? "an instruction" : "";

    layout->name_line = box_take_top(&layout->body, named ? 26 * unit : 0);
    box_take_top(&layout->body, named ? 10 * unit : 0);
    layout->title =
        take_words(&layout->body, true, sheet_title(document, answers), 31 * unit, legible * 1.4);
    layout->subtitle =
        take_words(&layout->body, true, answers ? sheet_answers_subtitle(document) : subtitle,
                   17 * unit, legible);
    box_take_top(&layout->body, layout->body.y > top ? 10 * unit : 0);
}

static void take_foot(const Document *document, bool answers, SheetLayout *layout)
{
    const double unit = layout->zoom * document->look.text_scale;
    layout->footer =
        take_words(&layout->body, false, options_text(document->options, OPTION_FOOTER), 13 * unit,
                   fmax(7 * unit, document->look.smallest_text));
    box_take_bottom(&layout->body, layout->footer.height > 0 ? 6 * unit : 0);

    const bool previous = !answers && options_flag(document->options, OPTION_PREVIOUS_ANSWER);
    layout->previous = box_take_bottom(&layout->body, previous ? layout->body.height * 0.23 : 0);
    box_take_bottom(&layout->body, previous ? 8 * unit : 0);
}

static bool has_captions(const Document *document, bool answers)
{
    const OptionId label = answers ? OPTION_ANSWER_LABEL : OPTION_LABEL;
    return prints(document, OPTION_CODE_LABEL) ||
           prints(document, is_daily(document) ? OPTION_DAILY_LABEL : label);
}

SheetLayout sheet_layout(const Document *document, const SheetKind *kind, uint32_t page_number)
{
    SheetLayout layout = {.body = document_area(document, page_number)};
    const double side = fmin(layout.body.width, layout.body.height) / USUAL_WIDTH;
    layout.zoom = side > 1.2 ? sqrt(side / 1.2) : pow(fmin(side, 1), 0.6);
    take_header(document, kind->answers, &layout);
    take_foot(document, kind->answers, &layout);

    layout.caption_size = layout.zoom * (kind->per_page < 4 ? 11 : kind->per_page < 9 ? 10 : 9);
    layout.is_class_key = kind->answers && options_command(document->options) == COMMAND_CLASS;
    if (has_captions(document, kind->answers))
        layout.caption = (layout.is_class_key ? 3.4 : 2.1) *
                         look_text(&document->look, layout.caption_size).size;
    layout.arrangement = frames_arrange(layout.body, kind->per_page, kind->extent, layout.caption);
    return layout;
}

Box sheet_frame(const SheetLayout *layout, unsigned index)
{
    Box frame = frames_box(layout->body, layout->arrangement, index);
    (layout->is_class_key ? box_take_bottom : box_take_top)(&frame, layout->caption);
    return frame;
}
