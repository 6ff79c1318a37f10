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
    return per_page == 1 ? 1 : per_page == 2 ? 0.58 : per_page == 4 ? 0.45 : 0.32;
}

bool story_is_told(const Layout *layout)
{
    const Span puzzles = layout->leaf->puzzles;
    for (uint32_t i = 0; i < puzzles.count; i++)
        if (document_puzzle(layout->document, puzzles.first + i)->design->tells_story)
            return true;
    return false;
}

void story_draw_line(Layout *panel, uint32_t index, unsigned per_page)
{
    const Design *design = panel->subject.design;
    const bool has_secret = panel->subject.chapter->settings->mazes.secrets.kind;
    if (!story_is_told(panel) &&
        !(has_secret && panel->document->settings->command == COMMAND_BOOK))
        return;
    if (design->has_story && panel->look.markers != design->look.markers)
        return; /* its characters have given way to arrows */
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

Story story_begin(Layout *panel, unsigned per_page)
{
    Story story = {.puzzle = panel->subject.puzzle};
    const bool has_secret = panel->subject.chapter->settings->mazes.secrets.kind;
    panel->look.marker_size *= character_share(per_page) * fmax(panel->zoom, 1) * panel->squeeze;
    if (has_secret) /* whose maze needs the room more */
        panel->look.marker_size *= 0.49;
    if (panel->look.art.collect)
        reserve_collect_line(panel, &story, per_page);
    story.wing = wings_reserve(panel);
    return story;
}

static double collect_step(const Story *story, unsigned count)
{
    return fmin(1.15 * story->collect_line.height, 0.4 * story->collect_line.width / count);
}

/* The part of the line that its words and pictures take, in its middle. */
static Box collect_row(const Layout *panel, const Story *story, unsigned count)
{
    const Box line = story->collect_line;
    const Type type = story->collect_type;
    g_autofree char *words = layout_words(panel, WORD_COLLECT_INSTRUCTION);
    const double width = text_width(panel->page->measurer, words, type) + type.size / 3 +
                         collect_step(story, count) * count;
    return box_around(box_centre(line), fmin(width, line.width), line.height);
}

/* As near to the middle as it is clear of the figure, which then keeps its scenery off it. */
static bool share_row(const Layout *panel, const Story *story, Figure *figure)
{
    enum { STEPS = 8 };
    if (figure->collectibles.count == 0)
        return true;
    const Box middle = collect_row(panel, story, figure->collectibles.count);
    const double slack = middle.x - story->collect_line.x, berth = story->collect_type.size / 2;
    for (int i = 0; i <= 2 * STEPS; i++) {
        const int steps = i % 2 ? -(i + 1) / 2 : i / 2;
        const Box row = {middle.x + slack * steps / STEPS, middle.y, middle.width, middle.height};
        if (figure_is_clear(figure, box_inset(row, -2 * berth, -berth))) {
            figure->words = row;
            return true;
        }
    }
    return false;
}

/* A finish below the maze leaves room beside it for the line, and the maze is then the larger. */
bool story_place(const Layout *layout, const Story *story, const Maze *maze, const Frame *frame,
                 Figure *figure, Error *error)
{
    TextMeasurer *measurer = layout->page->measurer;
    if (!box_is_empty(story->collect_line) && story->wing == 0 && frame->look.marker_size > 0 &&
        maze->goal_door != GRID_NONE) {
        const Layout panel = layout_for_puzzle(layout, story->puzzle, frame->box);
        if (!figure_place(figure, maze, box_union(frame->box, story->collect_line), &frame->look,
                          measurer, error))
            return false;
        if (share_row(&panel, story, figure))
            return true;
        figure_clear(figure);
    }
    return figure_place(figure, maze, frame->box, &frame->look, measurer, error);
}

/* Its words, and then the picture as often as it lies in the maze. */
static void draw_collect_line(const Layout *panel, const Story *story, const Figure *figure)
{
    const unsigned count = figure->collectibles.count;
    const double step = collect_step(story, count);
    Box row = box_is_empty(figure->words) ? collect_row(panel, story, count) : figure->words;
    const Mirror mirror = mirror_begin(panel->page, panel->look.language, row);
    g_autofree char *words = layout_words(panel, WORD_COLLECT_INSTRUCTION);
    Box pictures = box_take_right(&row, step * count);
    box_take_right(&row, story->collect_type.size / 3);
    page_text(panel->page, row, words, story->collect_type);
    for (unsigned i = 0; i < count; i++)
        page_picture(panel->page, panel->look.art.collect,
                     box_inset(box_take_left(&pictures, step), 0.1 * step, 0),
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
        draw_collect_line(&panel, story, figure);
}
