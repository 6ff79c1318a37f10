#include "document/sheet_page.h"

#include "document/class_key.h"
#include "document/sheet_layout.h"
#include "document/wording.h"
#include "figure/figure.h"
#include "maze/daily.h"

typedef struct {
    const Document *document;
    const Look *look;
    const SheetKind *kind;
    SheetLayout layout;
    Span puzzles;
    const Puzzle *first;
    GridCache *grids;
    Page *page;
} Sheet;

static const char *words(const Sheet *sheet, OptionId id)
{
    return options_text(sheet->document->options, id);
}

static void print(const Sheet *sheet, Box box, const char *pattern, const Puzzle *puzzle, Type type)
{
    g_autofree char *text = wording_fill(sheet->document, pattern, puzzle, NULL);
    page_text(sheet->page, box, text, type);
}

/* Along the inside of the box's lower edge. */
static void underline(const Sheet *sheet, Box box, double paleness)
{
    const Color color = color_mix(sheet->look->text_color, COLOR_WHITE, paleness);
    const Pen pen = look_pen(sheet->look, color, 0.5 * sheet->layout.zoom);
    const double y = box.y + box.height - pen.width / 2;
    page_move(sheet->page, (Point){box.x + pen.width / 2, y});
    page_line(sheet->page, (Point){box.x + box.width - pen.width / 2, y});
    page_stroke(sheet->page, pen);
}

/* A line to write on, with its label at the left and anything already known after that. */
static void draw_field(const Sheet *sheet, Box box, OptionId label, const char *known)
{
    Type type = look_text(sheet->look, 10 * sheet->layout.zoom);
    type.down = ALIGN_END;
    underline(sheet, box, 0.3);
    box_take_bottom(&box, type.size * 0.2);

    const double width = type.size * (1 + 0.62 * (double)g_utf8_strlen(words(sheet, label), -1));
    print(sheet, box_take_left(&box, fmin(width, box.width / 2)), words(sheet, label), NULL, type);
    box.height += type.size * 0.18; /* larger type has a deeper descent; this evens the baselines */
    type.size *= 1.6;
    type.bold = true;
    page_text(sheet->page, box, known ? known : "", type);
}

static void draw_name_line(const Sheet *sheet)
{
    Box line = sheet->layout.name_line;
    if (line.height == 0)
        return;
    const double width = line.width;
    const char *group = sheet->first->group;
    if (*words(sheet, OPTION_DATE_LABEL)) {
        draw_field(sheet, box_take_right(&line, width * (group ? 0.21 : 0.27)), OPTION_DATE_LABEL,
                   NULL);
        box_take_right(&line, width * 0.04);
    }
    if (group) {
        draw_field(sheet, box_take_right(&line, width * 0.23), OPTION_GROUP_LABEL, group);
        box_take_right(&line, width * 0.04);
    }
    draw_field(sheet, line, OPTION_NAME_LABEL, sheet->first->name);
}

static void draw_words(const Sheet *sheet)
{
    const SheetLayout *layout = &sheet->layout;
    const bool answers = sheet->kind->answers;
    draw_name_line(sheet);
    Type heading = look_heading(sheet->look, 24 * layout->zoom);
    Type line = look_text(sheet->look, 11 * layout->zoom);
    heading.follows_script = line.follows_script = true;
    print(sheet, layout->title, sheet_title(sheet->document, answers), sheet->first, heading);

    g_autofree char *subtitle =
        answers ? wording_fill(sheet->document, sheet_answers_subtitle(sheet->document),
                               sheet->first, NULL)
                : wording_instruction(sheet->document, sheet->puzzles);
    page_text(sheet->page, layout->subtitle, subtitle, line);

    Type footer = look_text(sheet->look, 9 * layout->zoom);
    footer.across = ALIGN_CENTRE;
    print(sheet, layout->footer, words(sheet, OPTION_FOOTER), sheet->first, footer);
}

static char *label_pattern(const Sheet *sheet, const Puzzle *puzzle)
{
    if (puzzle->date != DATE_NONE)
        return wording_date(sheet->document, words(sheet, OPTION_DAILY_LABEL), puzzle->date);
    return g_strdup(words(sheet, sheet->kind->answers ? OPTION_ANSWER_LABEL : OPTION_LABEL));
}

/* The label at the left and the code at the right, on a rule above the maze. */
static void draw_caption(const Sheet *sheet, Box frame, const Puzzle *puzzle)
{
    const double height = sheet->layout.caption;
    if (height == 0)
        return;
    if (sheet->layout.is_class_key) {
        class_key_label(sheet->document, &sheet->layout, frame, puzzle, sheet->page);
        return;
    }
    Box box = {frame.x, frame.y - height, frame.width, height * 0.8};
    underline(sheet, box, 0.6);
    box_take_bottom(&box, height * 0.1);

    Type code = look_text(sheet->look, sheet->layout.caption_size * 0.85);
    Type label = look_text(sheet->look, sheet->layout.caption_size);
    code.across = code.down = label.down = ALIGN_END;
    label.bold = true;

    g_autofree char *text =
        wording_fill(sheet->document, words(sheet, OPTION_CODE_LABEL), puzzle, NULL);
    g_autofree char *pattern = label_pattern(sheet, puzzle);
    const double code_width = code.size * 0.66 * (double)g_utf8_strlen(text, -1);
    const double label_width = label.size * 0.55 * (double)g_utf8_strlen(pattern, -1);

    /* Where the line is too short for both, both give way, but a code stays on one line. */
    const double squeeze = CLAMP(box.width / fmax(code_width + label_width, 1), 0.6, 1);
    code.size = fmax(code.size * squeeze, sheet->look->smallest_text);
    page_text(sheet->page, box_take_right(&box, fmin(code_width * squeeze, box.width * 0.75)), text,
              code);
    box_take_right(&box, code.size / 2);
    print(sheet, box, pattern, puzzle, label);
}

/* The answers to the sheet before, which held as many days as this one can. */
static bool draw_previous_answers(const Sheet *sheet, Error *error)
{
    const Box strip = sheet->layout.previous;
    const int count = (int)MIN(sheet->kind->per_page, sheet->document->puzzles->len);
    const double width = fmin(strip.width / count, strip.height * 1.3);
    Box row = box_around(box_centre(strip), width * count, strip.height);

    Type type = look_text(sheet->look, 9 * sheet->layout.zoom);
    type.across = ALIGN_CENTRE;
    for (int back = count; back > 0; back--) {
        const Date date = sheet->first->date - back;
        const Puzzle puzzle = {.recipe = daily_recipe(date), .date = date};
        g_autofree char *label =
            wording_date(sheet->document, words(sheet, OPTION_PREVIOUS_LABEL), date);
        Box frame = box_inset(box_take_left(&row, width), width * 0.03, 0);
        print(sheet, box_take_top(&frame, *label ? type.size * 1.6 : 0), label, &puzzle, type);
        if (!figure_draw_recipe(sheet->page, &puzzle.recipe, sheet->grids, true, frame, sheet->look,
                                error))
            return error_prefix(error, "the previous answer: ");
    }
    return true;
}

bool sheet_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                     Error *error)
{
    const Sheet sheet = {
        .document = document,
        .look = &document->look,
        .kind = leaf->detail,
        .layout = sheet_layout(document, leaf->detail, leaf->number),
        .puzzles = leaf->puzzles,
        .first = document_puzzle(document, leaf->puzzles.first),
        .grids = grids,
        .page = page,
    };
    draw_words(&sheet);
    for (uint32_t i = 0; i < leaf->puzzles.count; i++) {
        const Puzzle *puzzle = &sheet.first[i];
        const Box frame = sheet_frame(&sheet.layout, i);
        draw_caption(&sheet, frame, puzzle);
        if (!figure_draw_recipe(page, &puzzle->recipe, grids, sheet.kind->answers, frame,
                                sheet.look, error))
            return false;
    }
    return sheet.layout.previous.height == 0 || draw_previous_answers(&sheet, error);
}
