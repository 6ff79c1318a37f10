#include "book/tips.h"

#include "figure/marker_paint.h"
#include "figure/trail.h"
#include "figure/walls.h"
#include "layout/arrangement.h"
#include "layout/page_frame.h"

/* The examples share one maze, picked for a clear first fork and several short dead ends. */
enum { EXAMPLE_SIZE = 6, EXAMPLE_SEED = 1874 };

typedef struct {
    Page *page;
    const Maze *maze;
    Route answer;
    Fit fit;
    Pen pencil;
} Example;

typedef struct {
    WordId title, text;
    void (*mark)(const Example *example); /* drawn under the walls */
} Tip;

static Point centre_of(const Example *example, uint32_t cell)
{
    return fit_point(&example->fit, grid_centre(example->maze->grid, cell));
}

static bool on_answer(const Example *example, uint32_t cell)
{
    for (uint32_t i = 0; i < example->answer.length; i++)
        if (example->answer.cells[i] == cell)
            return true;
    return false;
}

/* The first exit of `cell` that leaves the answer and does not lead to `back`, or GRID_NONE. */
static uint32_t wrong_turn(const Example *example, uint32_t cell, uint32_t back)
{
    Exit exits[MAX_EXITS];
    const unsigned count = maze_exits(example->maze, cell, exits);
    for (unsigned i = 0; i < count; i++)
        if (exits[i].cell != back && !on_answer(example, exits[i].cell))
            return exits[i].cell;
    return GRID_NONE;
}

/* Two strokes from `corner`, each at 45 degrees to the way back. */
static void add_barbs(Page *page, Point corner, Point back)
{
    const Point side = {-back.y, back.x};
    page_move(page, point_add(corner, point_add(back, side)));
    page_line(page, corner);
    page_line(page, point_add(corner, point_subtract(back, side)));
}

/* The pencil waits at the first fork, while the eye runs on to a dead end. */
static void mark_looking_ahead(const Example *example)
{
    enum { DOTS_A_CELL = 3 };
    Route walked = {example->answer.cells, 1};
    while (wrong_turn(example, walked.cells[walked.length - 1], GRID_NONE) == GRID_NONE)
        walked.length++;
    trail_draw(example->page, example->maze, &walked, &example->fit, example->pencil);

    const double cell_size = example->fit.scale;
    uint32_t cell = walked.cells[walked.length - 1], back = GRID_NONE, next;
    page_circle(example->page, centre_of(example, cell), 0.2 * cell_size);
    for (; (next = wrong_turn(example, cell, back)) != GRID_NONE; back = cell, cell = next)
        for (int i = 0; i < DOTS_A_CELL; i++)
            page_circle(example->page,
                        point_between(centre_of(example, cell), centre_of(example, next),
                                      (double)i / DOTS_A_CELL),
                        0.065 * cell_size);
    page_fill(example->page, example->pencil.color);
    add_barbs(example->page, centre_of(example, cell), (Point){0.17 * cell_size, 0});
    add_barbs(example->page, centre_of(example, cell), (Point){-0.17 * cell_size, 0});
    page_stroke(example->page, example->pencil);
}

static void mark_working_back(const Example *example)
{
    const uint32_t half = example->answer.length / 2;
    const Route rest = {example->answer.cells + half, example->answer.length - half};
    trail_draw(example->page, example->maze, &rest, &example->fit, example->pencil);

    const Point tip = centre_of(example, rest.cells[0]);
    const Point back = point_subtract(centre_of(example, rest.cells[1]), tip);
    add_barbs(example->page, tip, point_scale(back, 0.22));
    page_stroke(example->page, example->pencil);
}

static void mark_dead_ends(const Example *example)
{
    const double side = example->fit.scale;
    for (uint32_t cell = 0; cell < example->maze->grid->cell_count; cell++) {
        const Point centre = centre_of(example, cell);
        if (!on_answer(example, cell))
            page_rectangle(example->page,
                           (Box){centre.x - side / 2, centre.y - side / 2, side, side}, 0);
    }
    page_fill(example->page, color_mix(example->pencil.color, COLOR_WHITE, 0.45));
}

/* Just inside the corner where `wall` ends, going clockwise round the cell. */
static Point inside_corner(const Example *example, uint32_t cell, uint32_t wall)
{
    const Grid *grid = example->maze->grid;
    const uint32_t post = grid->walls[wall].posts[grid->walls[wall].cells[0] == cell];
    const Point corner = fit_point(&example->fit, grid_post(grid, post));
    return point_between(corner, centre_of(example, cell), 0.54);
}

/* Clockwise round each cell, which keeps the wall on the left. */
static void mark_following_wall(const Example *example)
{
    const Maze *maze = example->maze;
    uint32_t cell = maze->start, wall = maze->start_door;
    Point at = inside_corner(example, cell, wall);
    page_move(example->page, (Point){at.x, example->fit.bounds.y});
    while (wall != maze->goal_door) {
        at = inside_corner(example, cell, wall);
        page_line(example->page, at);
        wall = grid_side_after(maze->grid, cell, wall, 1);
        if (maze->open[wall] && wall != maze->goal_door)
            cell = grid_across(maze->grid, wall, cell);
    }
    page_line(example->page, (Point){at.x, example->fit.bounds.y + example->fit.bounds.height});
    Pen pen = example->pencil;
    pen.width = MAX(0.7 * pen.width, 1);
    page_stroke(example->page, pen);
}

static const Tip tips[] = {
    {WORD_LOOK_TITLE, WORD_LOOK_TIP, mark_looking_ahead},
    {WORD_BACKWARD_TITLE, WORD_BACKWARD_TIP, mark_working_back},
    {WORD_SHADE_TITLE, WORD_SHADE_TIP, mark_dead_ends},
    {WORD_HAND_TITLE, WORD_HAND_TIP, mark_following_wall},
};

static void draw_example(const Layout *layout, const Tip *tip, Example *example, Box frame)
{
    Look look = look_as_example(&layout->look);
    look.wall_weight = 1.2;
    const Maze *maze = example->maze;
    example->fit = fit_recipe(&maze->recipe, frame, &look);
    example->pencil = look_pen(&look, look.answer_color, 0.14 * example->fit.scale);
    tip->mark(example);
    walls_draw(layout->page, maze, &example->fit, &look);
    markers_draw(layout->page, maze, &example->fit, &look);
}

static Type prose(Type type)
{
    type.across = ALIGN_CENTRE;
    type.down = ALIGN_START;
    type.paragraph = true;
    return type;
}

/* Each tip has room for the longest, so that all the examples come out alike. */
static double tallest_tip(const Layout *layout, Type type, double width)
{
    double height = 0;
    for (const Tip *tip = tips; tip < tips + G_N_ELEMENTS(tips); tip++) {
        g_autofree char *text = layout_words(layout, tip->text);
        height = fmax(height, text_height(layout->page->measurer, text, type, width));
    }
    return height;
}

static void draw_tips(const Layout *layout, Example *example)
{
    const Box room = layout->room;
    const Arrangement arrangement = {room, 0.045 * fmin(room.width, room.height), 2, 2};
    const Type title = type_aligned(layout_heading(layout, 15), ALIGN_CENTRE);
    const Type text = prose(layout_text(layout, 11.5));
    const double words =
        line_height(title) + tallest_tip(layout, text, arrangement_box(&arrangement, 0).width);
    unsigned place = 0;
    for (const Tip *tip = tips; tip < tips + G_N_ELEMENTS(tips); tip++) {
        if (!*layout->subject.design->words[tip->text])
            continue;
        Box box = mirror_box(layout->look.language, arrangement_box(&arrangement, place++), room);
        draw_example(layout, tip, example,
                     box_take_top(&box, MAX(box.height - words, 0.42 * box.height)));
        layout_write(layout, box_take_top(&box, line_height(title)), tip->title, title);
        layout_write(layout, box, tip->text, text);
    }
}

static void draw_opening(Layout *layout)
{
    const Span all = {0, layout->document->puzzles->len};
    g_autofree char *title = layout_words(layout, WORD_TIPS_TITLE);
    g_autofree char *instruction =
        layout->subject.design->tells_story
            ? g_strdup("")
            : wording_instruction(layout->document, all, layout->subject);
    page_frame_foot(layout, title);
    layout_bookmark(layout, title, 0);
    page_frame_heading(layout, title);
    const Type type = prose(layout_quiet(layout, 11.5));
    const double height =
        text_height(layout->page->measurer, instruction, type, layout->room.width);
    page_text(layout->page,
              box_take_top(&layout->room, fmin(height, 3 * line_height(type)) + line_height(type)),
              instruction, type);
}

bool tips_draw(Layout *layout, Error *error)
{
    draw_opening(layout);
    const Recipe recipe = {.grid = {&tiling_square, {EXAMPLE_SIZE, 0}, NULL},
                           .style = &style_digging,
                           .seed = EXAMPLE_SEED};
    Maze *maze = maze_create(&recipe, layout->grids, error);
    Example example = {.page = layout->page, .maze = maze};
    const bool drawn = maze && route_find(maze, maze->start, maze->goal, &example.answer, error);
    if (drawn)
        draw_tips(layout, &example);
    route_clear(&example.answer);
    maze_destroy(maze);
    return drawn;
}
