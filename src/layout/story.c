#include "layout/story.h"

#include "layout/wings.h"

/* A maze may have much more than the least corridor that fit_recipe() vouches for. */
static const double MOST_GAIN = 2.5;

static double story_size(unsigned per_page)
{
    return per_page == 1 ? 16 : per_page == 2 ? 12.5 : per_page == 4 ? 10 : 9;
}

/* Of their size at one maze a page. */
static double character_share(unsigned per_page)
{
    return per_page == 1 ? 1 : per_page == 2 ? 0.5 : per_page == 4 ? 0.38 : 0.26;
}

bool story_is_told(const Layout *layout)
{
    const Span puzzles = layout->leaf->puzzles;
    for (uint32_t i = 0; i < puzzles.count; i++)
        if (document_puzzle(layout->document, puzzles.first + i)->design->tells_story)
            return true;
    return false;
}

static void draw_story_line(Layout *panel, uint32_t index, unsigned per_page)
{
    g_autofree char *story = wording_instruction(panel->document, (Span){index, 1}, panel->subject);
    const Type type = type_aligned(layout_text(panel, story_size(per_page)), ALIGN_CENTRE);
    page_text(panel->page, box_take_top(&panel->room, layout_height(panel, story, type)), story,
              type);
    box_take_top(&panel->room, *story ? 0.4 * type.size : 0);
}

static void reserve_collect_line(Layout *panel, Story *story, unsigned per_page)
{
    const Fit least = fit_recipe(&story->puzzle->recipe, panel->room, &panel->look);
    if (!collectibles_fit(&panel->look, MOST_GAIN * least.corridor))
        panel->look.art.collect = NULL;
    if (!panel->look.art.collect || !*panel->subject.design->words[WORD_COLLECT_INSTRUCTION])
        return;
    story->collect_type = layout_text(panel, fmax(0.8 * story_size(per_page), 8.5));
    story->collect_line = box_take_bottom(&panel->room, 1.8 * story->collect_type.size);
    box_take_bottom(&panel->room, 0.6 * story->collect_type.size);
}

Story story_begin(Layout *panel, uint32_t index, unsigned per_page)
{
    Story story = {.puzzle = panel->subject.puzzle};
    const bool has_secret = panel->subject.chapter->settings->mazes.secrets.kind;
    if (story_is_told(panel) || (has_secret && panel->document->settings->command == COMMAND_BOOK))
        draw_story_line(panel, index, per_page);
    panel->look.marker_size *= character_share(per_page) * fmax(panel->zoom, 1) * panel->squeeze;
    if (has_secret) /* whose maze needs the room more */
        panel->look.marker_size *= 0.4;
    if (panel->look.art.collect)
        reserve_collect_line(panel, &story, per_page);
    story.wing = wings_reserve(panel);
    return story;
}

/* Its words, and then the picture as often as it lies in the maze. */
static void draw_collect_line(const Layout *panel, Box line, Type type, unsigned count)
{
    const Mirror mirror = mirror_begin(panel->page, panel->look.language, line);
    g_autofree char *words = layout_words(panel, WORD_COLLECT_INSTRUCTION);
    const double step = fmin(1.15 * line.height, 0.4 * line.width / count);
    const double gap = type.size / 3, pictures = gap + step * count;
    const double width =
        fmin(text_width(panel->page->measurer, words, type), line.width - pictures);
    Box row = box_around(box_centre(line), width + pictures, line.height);
    page_text(panel->page, box_take_left(&row, width), words, type);
    box_take_left(&row, gap);
    for (unsigned i = 0; i < count; i++)
        page_picture(panel->page, panel->look.art.collect,
                     box_inset(box_take_left(&row, step), 0.1 * step, 0),
                     look_placing(&panel->look));
    mirror_end(panel->page, mirror);
}

void story_finish(const Layout *layout, const Story *story, const Figure *figure)
{
    if (!story->puzzle)
        return;
    const Layout panel = layout_for_puzzle(layout, story->puzzle, figure->fit.frame);
    if (story->wing > 0)
        wings_draw(&panel, figure, story->wing);
    if (figure->collectibles.count > 0 && !box_is_empty(story->collect_line))
        draw_collect_line(&panel, story->collect_line, story->collect_type,
                          figure->collectibles.count);
}
