#include "figure/walls.h"
#include "support/unit.h"

/* Counts a line's ink on each wall that it covers, by the wall's middle in half cells. */
static void count_line(uint8_t *inked, size_t pitch, Step from, Step to)
{
    const Point way = point_unit((Point){to.x - from.x, to.y - from.y});
    for (long i = lroundf(fabsf(to.x - from.x) + fabsf(to.y - from.y)); i > 0; i--) {
        const Point middle = point_along((Point){from.x, from.y}, way, (double)i - 0.5);
        inked[lround(2 * middle.y) * pitch + lround(2 * middle.x)]++;
    }
}

TEST(a_poster_of_several_bands_has_each_standing_wall_once)
{
    enum { SIDE = 400, PITCH = 2 * SIDE + 1 };
    Error error;
    GridCache *grids = grid_cache_create(&error);
    const Recipe recipe = {.grid = {&tiling_square, {SIDE, 0}, NULL}, .style = &style_digging};
    Maze *maze = maze_create(&recipe, grids, &error);
    g_autoptr(Page) page = page_create(NULL);
    walls_draw(page, maze, &(Fit){.scale = 1, .wall = 0.1}, &(Look){0});

    uint8_t *inked = g_malloc0((size_t)PITCH * PITCH);
    for (size_t i = 1; i < page->step_count; i++)
        if (page->steps[i].kind == STEP_LINE)
            count_line(inked, PITCH, page->steps[i - 1], page->steps[i]);
    for (uint32_t wall = 0; wall < maze->grid->wall_count; wall++) {
        const Point middle = grid_wall_middle(maze->grid, wall);
        assert_int_equal(inked[lround(2 * middle.y) * PITCH + lround(2 * middle.x)],
                         !maze->open[wall]);
    }
    g_free(inked);
    maze_destroy(maze);
    grid_cache_destroy(grids);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poster_of_several_bands_has_each_standing_wall_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
