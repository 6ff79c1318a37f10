#include "figure/lesson_paint.h"

#include "figure/cards.h"
#include "figure/cell_text.h"
#include "figure/marker_paint.h"
#include "lesson/sizes.h"
#include "maze/route.h"

static const double MEASURED_SIZE = 10;
static const double MOST_STRETCH = 1.5;

static char *with_signs(const LessonSheet *sheet, const char *text)
{
    GString *signed_text = g_string_new(text);
    if (!lesson_needs_words(&sheet->maze->recipe.lesson) && sheet->look->times_sign) {
        g_string_replace(signed_text, "×", sheet->look->times_sign, 1);
        g_string_replace(signed_text, "÷", sheet->look->divide_sign, 1);
    }
    return g_string_free(signed_text, false);
}

/* Digits are all as wide, so the many sums of a sheet come down to a few to measure. */
static char *pattern_of(const LessonSheet *sheet, const char *text)
{
    return g_strdelimit(with_signs(sheet, text), "123456789", '0');
}

Widths lesson_measure(const LessonSheet *sheet, bool of_ways)
{
    const Maze *maze = sheet->maze;
    const Type type = cell_text_type(sheet->look, MEASURED_SIZE);
    const bool may_wrap = lesson_needs_words(&maze->recipe.lesson);
    const uint32_t cells = maze->grid->cell_count;
    g_autoptr(GHashTable) measured = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Widths widths = {"", 0, 0};
    for (uint32_t i = 0; i < (of_ways ? maze->grid->first_side[cells] : cells); i++) {
        const char *text = (of_ways ? labels_way : labels_cell)(maze->labels, i);
        char *pattern = pattern_of(sheet, text);
        if (!g_hash_table_add(measured, pattern))
            continue;
        const double width = text_width(sheet->measurer, pattern, type) / MEASURED_SIZE;
        if (width > widths.width)
            widths = (Widths){text, width, widths.word};
        if (width > widths.word)
            widths.word = fmax(
                widths.word,
                may_wrap ? cell_text_word(sheet->measurer, pattern, type) / MEASURED_SIZE : width);
    }
    return widths;
}

void lesson_write(const LessonSheet *sheet, Box box, const char *text, Type type)
{
    if (sheet->look->least_label == 0 && type.size < sheet->look->smallest_text)
        return; /* in a key or on a cover, where a printer would refuse it */
    g_autofree char *printed = with_signs(sheet, text);
    type.paragraph = sheet->maze->recipe.lesson.kind->takes == TAKES_FILE &&
                     text_width(sheet->measurer, printed, type) > box.width;
    page_text(sheet->page, box, printed, type);
}

Inking lesson_inking(const LessonSheet *sheet, bool is_on_route)
{
    const Look *look = sheet->look;
    const double usual = CLAMP(sheet->spacing / 45, 0.5, 1.4) * look->wall_weight;
    const double width = look->wall > 0 ? fmin(look->wall, sheet->spacing / 16) : usual;
    const Color floor = look_tint(look, COLOR_WHITE, 1);
    if (is_on_route)
        return (Inking){color_mix(look->answer_color, COLOR_WHITE, 0.55), look->text_color,
                        look_pen(look, look->wall_color, 2 * width)};
    if (!sheet->is_shown)
        return (Inking){floor, look->text_color, look_pen(look, look->wall_color, width)};
    return (Inking){floor, color_mix(look->text_color, COLOR_WHITE, 0.3),
                    look_pen(look, color_mix(look->wall_color, COLOR_WHITE, 0.55), width)};
}

static bool is_readable_at(const LessonSheet *sheet, const Recipe *recipe)
{
    Error refusal;
    Figure figure;
    GridCache *grids = grid_cache_create(&refusal);
    Maze *maze = grids ? maze_create(recipe, grids, &refusal) : NULL;
    const bool placed = maze && figure_place(&figure, maze, sheet->figure->fit.frame, sheet->look,
                                             sheet->measurer, &refusal);
    const bool is_readable = placed && lesson_is_readable(&figure, sheet->measurer);
    if (placed)
        figure_clear(&figure);
    maze_destroy(maze);
    grid_cache_destroy(grids);
    return is_readable;
}

/* Tries smaller sizes, from `share` of this one. It has no columns if none will do. */
static GridSize find_readable_size(const LessonSheet *sheet, const Tiling *tiling, double share)
{
    enum { FEWEST_ROWS = LESSON_FEWEST_CELLS / LESSON_FEWEST_COLUMNS };
    Recipe recipe = sheet->maze->recipe;
    recipe.grid.tiling = tiling;
    const GridSize was = recipe.grid.size;
    const double shape = was.rows ? (double)was.rows / was.columns : 1;
    for (unsigned columns = (unsigned)(was.columns * share) + 1; columns > 1; columns--) {
        recipe.grid.size = (GridSize){MAX(columns, LESSON_FEWEST_COLUMNS),
                                      MAX((unsigned)(columns * shape), FEWEST_ROWS)};
        if (is_readable_at(sheet, &recipe))
            return recipe.grid.size;
    }
    return (GridSize){0};
}

/* Says which size, or else which length of word, would fit. */
static bool refuse_small(const LessonSheet *sheet, double size, Error *error)
{
    const double share = size / sheet->look->least_label;
    const Tiling *tiling = sheet->maze->grid->spec.tiling;
    const GridSize fitting = find_readable_size(sheet, tiling, share);
    const GridSize square = fitting.columns || tiling == &tiling_square
                                ? (GridSize){0}
                                : find_readable_size(sheet, &tiling_square, 1);
    const Widths labels = lesson_measure(sheet, false), answers = lesson_measure(sheet, true);
    const char *widest = answers.word > labels.word ? answers.widest : labels.widest;
    g_autoptr(GString) mend = g_string_new(NULL);
    if (fitting.columns)
        g_string_printf(mend, "--size %ux%u, ", fitting.columns, fitting.rows);
    if (sheet->maze->recipe.lesson.kind->takes == TAKES_FILE)
        g_string_append_printf(mend, "texts of at most %.0f characters, ",
                               fmax(1, floor((double)g_utf8_strlen(widest, -1) * share * 0.9)));
    if (square.columns)
        g_string_append_printf(mend, "--shape square --size %ux%u, ", square.columns, square.rows);
    return error_option(error, "size",
                        "\"%.120s\" is too long for a cell: labels would be %.1f pt, and %g pt is "
                        "the least; what would fit is %s%sa larger --paper",
                        widest, floor(size * 10) / 10, sheet->look->least_label, mend->str,
                        sheet->look->least_label == SHARED_LABEL_POINTS
                            ? "fewer mazes on a page, or "
                        : mend->len ? "or "
                                    : "");
}

bool lesson_spreads(const Recipe *recipe)
{
    return lesson_is_quiz(&recipe->lesson) && lesson_needs_words(&recipe->lesson) &&
           recipe->grid.tiling == &tiling_square && recipe->doors == DOORS_CORNERS;
}

static LessonSheet open_sheet(const Figure *figure, TextMeasurer *measurer)
{
    const Maze *maze = figure->geometry.maze;
    const Fit *fit = &figure->fit;
    const double aside = fabs(box_centre(fit->bounds).x - box_centre(fit->frame).x);
    const double room = 0.94 * (fit->frame.width - 2 * aside) / fit->bounds.width;
    return (LessonSheet){.measurer = measurer,
                         .figure = figure,
                         .maze = maze,
                         .look = &figure->look,
                         .spacing = fit->scale,
                         .stretch =
                             lesson_spreads(&maze->recipe) ? CLAMP(room, 1, MOST_STRETCH) : 1};
}

static double shift_at(const LessonSheet *sheet, double x)
{
    return (x - box_centre(sheet->figure->fit.bounds).x) * (sheet->stretch - 1);
}

Point lesson_place(const LessonSheet *sheet, Point in_grid)
{
    const Point point = fit_point(&sheet->figure->fit, in_grid);
    return (Point){point.x + shift_at(sheet, point.x), point.y};
}

static Marker spread_marker(const LessonSheet *sheet, Marker marker)
{
    const double shift = shift_at(sheet, box_centre(marker.box).x);
    marker.box.x += shift;
    marker.label.x += shift;
    return marker;
}

bool lesson_is_readable(const Figure *figure, TextMeasurer *measurer)
{
    const Maze *maze = figure->geometry.maze;
    const LessonSheet sheet = open_sheet(figure, measurer);
    return (lesson_is_quiz(&maze->recipe.lesson) ? cards_plan(&sheet).type
                                                 : stones_measure(&sheet)) >=
           fmax(figure->look.least_label, figure->look.smallest_text);
}

bool lesson_paint(Page *page, const Figure *figure, bool answer, Error *error)
{
    const Maze *maze = figure->geometry.maze;
    Route route = {0};
    if (answer && !route_find(maze, maze->start, maze->goal, &route, error))
        return false;
    g_autofree bool *is_shown = answer ? g_new0(bool, maze->grid->cell_count) : NULL;
    for (uint32_t i = 0; answer && i < route.length; i++)
        is_shown[route.cells[i]] = true;
    route_clear(&route);

    LessonSheet sheet = open_sheet(figure, page->measurer);
    sheet.page = page;
    sheet.is_shown = is_shown;
    const Marker markers[2] = {spread_marker(&sheet, figure->markers[0]),
                               spread_marker(&sheet, figure->markers[1])};
    markers_paint_ground(page, markers, &figure->look);
    const double size = (lesson_is_quiz(&maze->recipe.lesson) ? cards_paint : stones_paint)(&sheet);
    markers_paint(page, markers, &figure->look);
    return answer || size >= figure->look.least_label || refuse_small(&sheet, size, error);
}
