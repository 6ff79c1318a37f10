#include "terminal/animation.h"

#include <stdlib.h>
#include <string.h>

#include "terminal/bars.h"
#include "terminal/picture.h"
#include "terminal/screen.h"

enum { FRAME = 25, FRESH_CHANGES = 4 };

typedef struct {
    const Maze *maze;
    uint8_t *open; /* after `done` of the history's changes */
    uint32_t done;
    View view;
} Building;

static void wind_to(Building *building, uint32_t done)
{
    const uint32_t *changes = building->maze->history.walls;
    for (uint32_t i = MIN(building->done, done); i < MAX(building->done, done); i++)
        building->open[changes[i]] = !building->open[changes[i]];
    building->done = done;
}

static void mark_fresh_changes(const Building *building, Canvas *canvas)
{
    const Grid *grid = building->maze->grid;
    for (uint32_t i = building->done - MIN(building->done, FRESH_CHANGES); i < building->done;
         i++) {
        const Point middle = grid_wall_middle(grid, building->maze->history.walls[i]);
        Tile *tile = canvas_tile(canvas, view_place(&building->view, middle));
        if (tile)
            tile->ink = INK_PLAYER;
    }
}

static void draw(Building *building)
{
    const Maze *maze = building->maze;
    const Window window = bars_window();
    building->view.far = !view_holds(window, &maze->recipe.grid);
    view_aim(&building->view, maze->grid, window, grid_centre(maze->grid, maze->start));
    g_autoptr(Canvas) canvas = canvas_create(window.size.column, window.size.row);
    picture_draw_walls(canvas, &building->view, maze->grid, building->open);
    mark_fresh_changes(building, canvas);

    const unsigned percent = 100 * (uint64_t)building->done / MAX(maze->history.count, 1);
    g_autofree char *status = g_strdup_printf("%u%%", percent);
    screen_clear();
    screen_put_canvas(1, canvas);
    bars_draw_header("Building", maze->recipe.style->name, status);
    bars_draw_message(INK_FAINT, "Any key skips.");
    screen_show();
}

bool animation_play(const Maze *maze, Milliseconds duration, Error *error)
{
    Building building = {
        .maze = maze, .open = malloc(maze->grid->wall_count), .done = maze->history.count};
    if (!building.open)
        return error_no_memory(error);
    memcpy(building.open, maze->open, maze->grid->wall_count);

    const Milliseconds start = screen_clock();
    for (Milliseconds spent = 0; spent < duration; spent = screen_clock() - start) {
        wind_to(&building, maze->history.count * spent / duration);
        draw(&building);
        if (screen_wait(FRAME).key != KEYSTROKE_NOTHING)
            break;
    }
    free(building.open);
    return true;
}
