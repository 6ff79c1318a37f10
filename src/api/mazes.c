/* The public interface: making and drawing a maze with a job's options. */
#include "api/handle.h"
#include "api/maze_handle.h"
#include "base/stop.h"
#include "figure/figure.h"
#include "maze/daily.h"
#include "options/option_files.h"
#include "output/caller_canvas.h"

/* Cairo's coordinates end at 2^23. */
static const double LONGEST_SIDE = 1e6;

/* A NULL recipe is a failure to find one. */
static mzp_status conclude_making(mzp_job *job, const Recipe *recipe, mzp_maze **maze, Error *error)
{
    WATCH_FOR_STOP(handle_reporter(job));
    *maze = recipe ? maze_handle_create(recipe, error) : NULL;
    return handle_conclude(job, *maze != NULL, error);
}

static const Recipe *find_recipe(mzp_job *job, size_t index, Error *error)
{
    const Document *document = handle_plan(job, error);
    if (!document)
        return NULL;
    if (index < document->puzzles->len)
        return &document_puzzle(document, index)->recipe;
    error_request(error, "there is no maze at index %zu; this job has %u, counted from 0", index,
                  document->puzzles->len);
    return NULL;
}

mzp_status mzp_maze_create(mzp_job *job, size_t index, mzp_maze **maze)
{
    Error error;
    const mzp_status status = conclude_making(job, find_recipe(job, index, &error), maze, &error);
    if (*maze)
        (*maze)->turn = options_number(job->options, OPTION_FIRST) - 1 + index;
    return status;
}

mzp_status mzp_maze_create_for_code(mzp_job *job, const char *code, mzp_maze **maze)
{
    Error error;
    Recipe recipe;
    const MazeSettings mazes = mazes_resolve(job->options);
    const bool parsed = mazes_read_code(&mazes, code, &recipe, &error);
    return conclude_making(job, parsed ? &recipe : NULL, maze, &error);
}

mzp_status mzp_maze_create_for_date(mzp_job *job, const char *date, mzp_maze **maze)
{
    Error error;
    Date day;
    if (!date_parse(date, &day, &error))
        return conclude_making(job, NULL, maze, &error);
    const Recipe recipe = daily_recipe(day);
    return conclude_making(job, &recipe, maze, &error);
}

static bool check_drawing(Box box, unsigned flags, Error *error)
{
    if (flags & ~MZP_DRAW_SOLUTION)
        return error_request(error, "this version knows no drawing flags 0x%x", flags);
    return (isfinite(box.x) && isfinite(box.y) && box.width > 0 && box.width <= LONGEST_SIDE &&
            box.height > 0 && box.height <= LONGEST_SIDE) ||
           error_request(error, "cannot draw in %g x %g at %g, %g; each side is over 0, up to %.0f",
                         box.width, box.height, box.x, box.y, LONGEST_SIDE);
}

static bool draw(mzp_job *job, const mzp_maze *maze, bool answer, cairo_t *cairo, Box box,
                 Error *error)
{
    WATCH_FOR_STOP(handle_reporter(job));
    g_autoptr(Options) options = options_derive(job->options);
    if (!options_load_template(options, NULL, error))
        return false;

    Look look = design_resolve(options, maze->turn).look;
    look.marker_size *= !answer;
    Fit fit;
    const Box frame = {0, 0, box.width, box.height};
    g_autoptr(Page) page = page_create(typesetter_measurer(job->typesetter));
    page_reset(page, (Point){box.width, box.height});
    return figure_draw(page, maze->maze, answer, frame, &look, &fit, error) &&
           (!page->out_of_memory || error_no_memory(error)) &&
           caller_canvas_draw(cairo, page, (Point){box.x, box.y}, job->typesetter, error);
}

mzp_status mzp_maze_draw(mzp_job *job, const mzp_maze *maze, struct _cairo *cairo, double x,
                         double y, double width, double height, unsigned flags)
{
    Error error;
    const Box box = {x, y, width, height};
    const bool drawn = check_drawing(box, flags, &error) &&
                       draw(job, maze, flags & MZP_DRAW_SOLUTION, cairo, box, &error);
    return handle_conclude(job, drawn, &error);
}
