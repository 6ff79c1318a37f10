#include "layout/lesson_line.h"

static const double LARGEST_CHARACTER = 66; /* points; a theme's usual ones would crowd it */

/* In the cells' own font, so that a letter looks as it does there. */
static void write_line(Layout *panel, WordId word, Type type)
{
    g_autofree char *text = layout_words(panel, word);
    type.font = panel->look.cell_font;
    type.across = ALIGN_CENTRE;
    const double height = layout_height(panel, text, type);
    page_text(panel->page, box_take_top(&panel->room, fmin(height, panel->room.height / 5)), text,
              type);
}

void lesson_line_draw(Layout *panel, LessonPlace place)
{
    const Lesson *lesson = &panel->subject.puzzle->recipe.lesson;
    if (!lesson->kind)
        return;
    const bool is_quiz = lesson_is_quiz(lesson);
    panel->look.marker_size = fmin(panel->look.marker_size, layout_space(panel, LARGEST_CHARACTER));
    const WordId rule = wording_lesson_word(lesson);
    if (place.is_miniature) {
        if (!is_quiz)
            write_line(panel, rule, layout_quiet(panel, 8));
        return;
    }
    Type type = layout_text(panel, place.per_page == 1 ? 16 : place.per_page == 2 ? 13 : 10);
    type.bold = true;
    if (!place.has_title || !panel->subject.design->has_own_instruction)
        write_line(panel, rule, type);
    if (place.per_page == 1 && !place.is_answer)
        write_line(panel, is_quiz ? WORD_QUIZ_HINT : WORD_FIELD_HINT, layout_text(panel, 11));
    box_take_top(&panel->room, layout_space(panel, 4));
}
