/* Square mazes in ASCII: each cell is three characters by one, between posts drawn as "+". */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "maze/code.h"
#include "output/solved.h"

enum { CELL_WIDTH = 4, CELL_HEIGHT = 2 };

typedef struct {
    char *characters;
    size_t columns, rows;
} Screen;

/* Posts, and the middles of walls and cells, all fall exactly on a character. */
static char *character_at(const Screen *screen, Point point)
{
    return &screen->characters[(long)(point.y * CELL_HEIGHT) * screen->columns +
                               (long)(point.x * CELL_WIDTH)];
}

static void draw_walls(const Screen *screen, const Maze *maze)
{
    static const char across[2][CELL_WIDTH] = {"---", "   "}, down[] = "| ";
    const Grid *grid = maze->grid;
    for (uint32_t post = 0; post < grid->post_count; post++)
        *character_at(screen, grid_post(grid, post)) = '+';
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        const Point from = grid_post(grid, grid->walls[wall].posts[0]);
        const Point to = grid_post(grid, grid->walls[wall].posts[1]);
        char *middle = character_at(screen, point_between(from, to, 0.5));
        if (from.y == to.y)
            memcpy(middle - 1, across[maze->open[wall]], CELL_WIDTH - 1);
        else
            *middle = down[maze->open[wall]];
    }
}

/* The two walls that a tunnel passes under become "===" or ":". */
static void draw_tunnels(const Screen *screen, const Maze *maze)
{
    for (size_t mouth = 0; mouth < 2 * (size_t)maze->tunnel_count; mouth++) {
        const Tunnel *tunnel = &maze->tunnels[mouth / 2];
        const uint32_t wall = grid_wall_between(maze->grid, tunnel->under, tunnel->ends[mouth % 2]);
        char *middle = character_at(screen, grid_wall_middle(maze->grid, wall));
        if (*middle == '-')
            memset(middle - 1, '=', CELL_WIDTH - 1);
        else
            *middle = ':';
    }
}

static void draw_answer(const Screen *screen, const Grid *grid, const Route *route)
{
    for (uint32_t i = 1; i < route->length; i++) {
        const uint32_t wall = grid_wall_between(grid, route->cells[i - 1], route->cells[i]);
        *character_at(screen, grid_centre(grid, route->cells[i])) = '*';
        if (wall != GRID_NONE)
            *character_at(screen, grid_wall_middle(grid, wall)) = '*';
    }
}

static void write_screen(const Screen *screen, Sink *sink)
{
    for (size_t row = 0; row < screen->rows; row++) {
        const char *line = &screen->characters[row * screen->columns];
        size_t length = screen->columns;
        while (length > 0 && line[length - 1] == ' ')
            length--;
        sink_write(sink, line, length);
        sink_write(sink, "\n", 1);
    }
}

static bool write_maze(const Content *content, const Solved *solved, Sink *sink, Error *error)
{
    const Maze *maze = solved->maze;
    const Grid *grid = maze->grid;
    Screen screen = {.columns = (size_t)grid->width * CELL_WIDTH + 1,
                     .rows = (size_t)grid->height * CELL_HEIGHT + 1};
    screen.characters = memory_reserve(screen.columns, screen.rows);
    if (!screen.characters)
        return error_no_memory(error);

    memset(screen.characters, ' ', screen.columns * screen.rows);
    draw_walls(&screen, maze);
    draw_tunnels(&screen, maze);
    if (!content->shows_puzzles)
        draw_answer(&screen, grid, &solved->solution);
    *character_at(&screen, grid_centre(grid, maze->start)) = 'S';
    *character_at(&screen, grid_centre(grid, maze->goal)) = 'F';

    char code[CODE_SIZE];
    code_format(&maze->recipe, code);
    const char *name = solved->puzzle->name;
    sink_print(sink, "%s%u  %s%s%s\n", solved->index ? "\n" : "", solved->puzzle->number, code,
               name ? "  " : "", name ? name : "");
    write_screen(&screen, sink);
    free(screen.characters);
    return true;
}

static bool write_txt(const Content *content, Sink *sink, Error *error)
{
    for (size_t i = 0; i < content->puzzle_count; i++) {
        const Tiling *tiling = content->puzzles[i].recipe.grid.tiling;
        if (content->puzzles[i].recipe.lesson.kind)
            return error_option(error, "lesson",
                                "text cannot show a lesson; write it as PDF, SVG, PNG%s or JSON",
                                lesson_is_quiz(&content->puzzles[i].recipe.lesson) ? "" : ", HTML");
        if (content->puzzles[i].recipe.secret.kind == SECRET_MESSAGE)
            return error_option(
                error, "message",
                "text cannot show a message; write it as PDF, SVG, PNG, HTML or JSON");
        if (tiling != &tiling_square)
            return error_option(
                error, "shape",
                "text shows only square mazes; write a %s as PDF, SVG, PNG, HTML or JSON",
                tiling->name);
    }
    if (content->shows_puzzles && !unsolved_write_each(content, write_maze, sink, error))
        return false;

    Content answers = *content;
    answers.shows_puzzles = false;
    if (content->shows_puzzles && content->shows_answers)
        sink_write(sink, "\f\n", 2);
    return !content->shows_answers || solved_write_each(&answers, write_maze, sink, error);
}

const Format format_txt = {"txt", "text/plain; charset=utf-8", HOLDS_MAZES, write_txt};
