#include "book/tips.h"

#include "book/furniture.h"
#include "document/wording.h"
#include "figure/markers.h"
#include "figure/trail.h"
#include "figure/walls.h"
#include "page/frames.h"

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
    OptionId title, text;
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
    {OPTION_LOOK_TITLE, OPTION_LOOK_TIP, mark_looking_ahead},
    {OPTION_BACKWARD_TITLE, OPTION_BACKWARD_TIP, mark_working_back},
    {OPTION_SHADE_TITLE, OPTION_SHADE_TIP, mark_dead_ends},
    {OPTION_HAND_TITLE, OPTION_HAND_TIP, mark_following_wall},
};

static void draw_example(const Folio *folio, const Tip *tip, Example *example, Box frame)
{
    Look look = *folio->look;
    look.wall = 0;
    look.wall_weight = 1.2;
    look.start_label = look.finish_label = "";
    const Maze *maze = example->maze;
    example->fit = fit_recipe(&maze->recipe, frame, &look);
    example->pencil = look_pen(&look, look.answer_color, 0.14 * example->fit.scale);
    tip->mark(example);
    walls_draw(folio->page, maze, &example->fit, &look);
    markers_draw(folio->page, maze, &example->fit, &look);
}

static Type prose(Type type)
{
    type.across = ALIGN_CENTRE;
    type.down = ALIGN_START;
    type.paragraph = true;
    return type;
}

static double count_lines(double ems, Type type, double width)
{
    return ceil(ems * type.size / width);
}

/* Each tip has room for the longest, so that all the examples come out alike. */
static double longest_tip(const Folio *folio)
{
    double ems = 0;
    for (const Tip *tip = tips; tip < tips + G_N_ELEMENTS(tips); tip++)
        ems = MAX(ems, estimate_ems(options_text(folio->document->options, tip->text)));
    return ems;
}

static void draw_tip(const Folio *folio, const Tip *tip, Example *example, Box box)
{
    Type title = look_heading(folio->look, 4 + 11 * folio->zoom);
    title.across = ALIGN_CENTRE;
    const Type text = prose(look_text(folio->look, 5 + 6.5 * folio->zoom));
    const double words =
        line_height(title) + count_lines(longest_tip(folio), text, box.width) * line_height(text);
    draw_example(folio, tip, example,
                 box_take_top(&box, MAX(box.height - words, 0.42 * box.height)));
    folio_write(folio, box_take_top(&box, line_height(title)), tip->title, (Subject){0}, title);
    folio_write(folio, box, tip->text, (Subject){0}, text);
}

static void draw_tips(const Folio *folio, Example *example)
{
    const Arrangement arrangement = {2, 2};
    unsigned place = 0;
    for (const Tip *tip = tips; tip < tips + G_N_ELEMENTS(tips); tip++)
        if (*options_text(folio->document->options, tip->text))
            draw_tip(folio, tip, example, frames_box(folio->room, arrangement, place++));
}

static void draw_opening(Folio *folio, const Leaf *leaf)
{
    const Document *document = folio->document;
    g_autofree char *title = book_words(document, OPTION_TIPS_TITLE, (Subject){0});
    g_autofree char *instruction = wording_instruction(document, (Span){0, document->puzzles->len});
    folio_foot(folio, leaf, title);
    folio_bookmark(folio, title, 0);
    folio_heading(folio, title);
    const Type type = prose(folio_quiet_type(folio, 5 + 6.5 * folio->zoom));
    const double lines = count_lines(estimate_ems(instruction), type, folio->room.width) + 1;
    page_text(folio->page, box_take_top(&folio->room, MIN(lines, 4) * line_height(type)),
              instruction, type);
}

bool tips_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
               Error *error)
{
    Folio folio = folio_open(document, &document->look, leaf->number, page);
    draw_opening(&folio, leaf);

    const Recipe recipe = {.grid = {&tiling_square, {EXAMPLE_SIZE, 0}, NULL},
                           .style = &style_digging,
                           .seed = EXAMPLE_SEED};
    Maze *maze = maze_create(&recipe, grids, error);
    Example example = {.page = page, .maze = maze};
    const bool drawn = maze && route_find(maze, maze->start, maze->goal, &example.answer, error);
    if (drawn)
        draw_tips(&folio, &example);
    route_clear(&example.answer);
    maze_destroy(maze);
    return drawn;
}
