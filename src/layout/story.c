#include "layout/story.h"

#include "figure/collectibles.h"

static double story_size(unsigned per_page)
{
    return per_page == 1 ? 16 : per_page == 2 ? 12.5 : per_page == 4 ? 10 : 9;
}

bool story_is_told(const Layout *layout)
{
    const Span puzzles = layout->leaf->puzzles;
    for (uint32_t i = 0; i < puzzles.count; i++)
        if (document_puzzle(layout->document, puzzles.first + i)->design->tells_story)
            return true;
    return false;
}

void story_draw(Layout *panel, uint32_t index, unsigned per_page)
{
    g_autofree char *story = wording_instruction(panel->document, (Span){index, 1}, panel->subject);
    const Type type = type_aligned(layout_text(panel, story_size(per_page)), ALIGN_CENTRE);
    page_text(panel->page, box_take_top(&panel->room, layout_height(panel, story, type)), story,
              type);
    box_take_top(&panel->room, *story ? 0.4 * type.size : 0);
}

CollectLine story_reserve_collect_line(Layout *panel, unsigned per_page)
{
    if (!panel->look.art.collect || !*panel->subject.design->words[WORD_COLLECT_INSTRUCTION])
        return (CollectLine){0};
    const Type type = layout_text(panel, fmax(0.8 * story_size(per_page), 8.5));
    Box room = panel->room;
    const Box line = box_take_bottom(&room, 1.8 * type.size);
    box_take_bottom(&room, 0.4 * type.size);

    /* With no line there must be nothing to collect, whatever the maze's true size. */
    const Fit least = fit_recipe(&panel->subject.puzzle->recipe, room, &panel->look);
    if (!collectibles_fit(&panel->look, least.corridor * 1.5)) {
        panel->look.art.collect = NULL;
        return (CollectLine){0};
    }
    panel->room = room;
    return (CollectLine){line, type};
}

void story_draw_collect_line(const Layout *panel, CollectLine line, unsigned count)
{
    if (count == 0 || box_is_empty(line.box))
        return;
    g_autofree char *words = layout_words(panel, WORD_COLLECT_INSTRUCTION);
    const double step = fmin(1.15 * line.box.height, 0.4 * line.box.width / count);
    const double gap = line.type.size / 3, pictures = gap + step * count;
    const double width =
        fmin(text_width(panel->page->measurer, words, line.type), line.box.width - pictures);
    Box row = box_around(box_centre(line.box), width + pictures, line.box.height);
    page_text(panel->page, box_take_left(&row, width), words, line.type);
    box_take_left(&row, gap);
    for (unsigned i = 0; i < count; i++)
        page_picture(panel->page, panel->look.art.collect,
                     box_inset(box_take_left(&row, step), 0.1 * step, 0),
                     look_placing(&panel->look));
}
