#include "book/tips.h"

#include "book/furniture.h"
#include "document/wording.h"
#include "page/figure.h"
#include "page/trail.h"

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

static bool draw_tip(const Folio *folio, const Tip *tip, Example *example, Box box, Error *error)
{
    Look look = *folio->look;
    look.wall = 0;
    look.start_label = look.finish_label = "";
    const Maze *maze = example->maze;
    const Box frame = box_take_left(&box, MIN(box.height, 0.36 * box.width));
    example->fit = fit_maze(&maze->recipe, grid_spec_extent(&maze->recipe.grid), frame, &look);
    example->pencil = look_pen(&look, look.answer_color, 0.14 * example->fit.scale);
    tip->mark(example);

    box_take_left(&box, 0.04 * box.width);
    const Type title = look_heading(&look, 5 + 12 * folio->zoom);
    Type text = look_text(&look, 5 + 7.5 * folio->zoom);
    text.down = ALIGN_START;
    text.paragraph = true;
    box_take_top(&box, MAX(0, example->fit.bounds.y - box.y - 0.4 * title.size));
    folio_write(folio, box_take_top(&box, line_height(title)), tip->title, (Subject){0}, title);
    box_take_top(&box, 0.2 * text.size);
    folio_write(folio, box, tip->text, (Subject){0}, text);
    return figure_draw(folio->page, maze, false, frame, &look, &example->fit, error);
}

static bool draw_tips(Folio *folio, Example *example, Error *error)
{
    const Box room = folio->room;
    const unsigned columns = room.width > room.height ? 2 : 1, rows = G_N_ELEMENTS(tips) / columns;
    const double width = room.width / columns, height = room.height / rows;
    unsigned place = 0;
    for (const Tip *tip = tips; tip < tips + G_N_ELEMENTS(tips); tip++) {
        if (!*options_text(folio->document->options, tip->text))
            continue;
        const unsigned column = place % columns, row = place / columns;
        const Box box = {room.x + column * width, room.y + row * height, width, height};
        if (!draw_tip(folio, tip, example, box_inset(box, 0, 0.03 * height), error))
            return false;
        place++;
    }
    folio->page->narrowest_corridor = 0; /* these are no puzzles */
    return true;
}

static void draw_opening(Folio *folio, const Leaf *leaf)
{
    const Document *document = folio->document;
    g_autofree char *title = book_words(document, OPTION_TIPS_TITLE, (Subject){0});
    g_autofree char *instruction = wording_instruction(document, (Span){0, document->puzzles->len});
    folio_foot(folio, leaf, title);
    if (*title)
        page_bookmark(folio->page, title, 0);

    folio->room = box_inset(folio->room, 0.04 * folio->room.width, 0);
    folio_heading(folio, OPTION_TIPS_TITLE);
    Type type = folio_quiet_type(folio, 5 + 7.5 * folio->zoom);
    type.down = ALIGN_START;
    type.paragraph = true;
    page_text(folio->page, box_take_top(&folio->room, 2 * line_height(type)), instruction, type);
}

bool tips_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
               Error *error)
{
    Folio folio = folio_open(document, &document->look, leaf->number, page);
    draw_opening(&folio, leaf);

    const Recipe recipe = {.grid = {&tiling_square, {EXAMPLE_SIZE, 0}, NULL},
                           .style = &style_digging,
                           .seed = EXAMPLE_SEED};
    Maze *maze = maze_create(&recipe, workshop, error);
    Example example = {.page = page, .maze = maze};
    const bool drawn = maze && route_find(maze, maze->start, maze->goal, &example.answer, error) &&
                       draw_tips(&folio, &example, error);
    route_clear(&example.answer);
    maze_destroy(maze);
    return drawn;
}
