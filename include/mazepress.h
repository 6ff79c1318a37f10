/* mazepress: make mazes, read them, draw them, and print sheets, workbooks and class sets.
 *
 * A job holds a command of the mazepress program and its options. From a job come documents and
 * mazes. Whatever can fail takes a job and returns a status, and mzp_job_error() then says why.
 *
 * The library prints nothing, handles no signals and does not read the user's config.ini. Text is
 * UTF-8, and setlocale() changes nothing that it reads or writes. Strings passed in are copied.
 * No pointer may be NULL unless its description says so.
 *
 * A job is for one thread at a time; separate jobs can work at once. A maze never changes, so any
 * number of threads can share it.
 *
 * Later versions only add to this header. Build with `pkg-config --cflags --libs mazepress`.
 */
#ifndef MAZEPRESS_H
#define MAZEPRESS_H

#include <stdbool.h>
#include <stddef.h>

#define MZP_VERSION_MAJOR 1
#define MZP_VERSION_MINOR 1
#define MZP_VERSION_PATCH 0

#ifdef __GNUC__
#define MZP_PUBLIC __attribute__((visibility("default")))
#else
#define MZP_PUBLIC
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mzp_job mzp_job;
typedef struct mzp_maze mzp_maze;
struct _cairo; /* cairo_t, so that only a caller who draws needs <cairo.h> */

/* Take any value but MZP_OK as a failure: more may be added. */
typedef enum {
    MZP_OK = 0,
    MZP_SYSTEM_FAILED = 1, /* as with a full disk, or a write function that returned false */
    MZP_BAD_REQUEST = 2,   /* an option, an argument or an input file is wrong */
    MZP_CANCELLED = 3      /* the progress function returned false */
} mzp_status;

/* The version of the library in use, such as "1.1.0". */
MZP_PUBLIC const char *mzp_version(void);

/* The names that an option such as "shape", "style" or "paper" takes, from index 0. NULL after the
 * last, or for an option that has none. */
MZP_PUBLIC const char *mzp_option_choice(const char *option, size_t index);

/* ---- Jobs ----------------------------------------------------------------------------------- */

typedef enum {
    MZP_SHEET = 0,   /* puzzle sheets */
    MZP_DAILY = 1,   /* the mazes of dates */
    MZP_REPRINT = 2, /* the mazes of codes, which are its arguments */
    MZP_ANSWER = 3,  /* only their answers */
    MZP_BOOK = 4,    /* a workbook; its argument, if it has one, names a book file or archive */
    MZP_CLASS = 5    /* a class set; its argument names a roster */
} mzp_command;

/* NULL if this version does not know the command. The job gets a random "seed" here, so all that
 * it makes belongs together even if none is set. */
MZP_PUBLIC mzp_job *mzp_job_create(mzp_command command);

/* Takes NULL too. The job's mazes live on. */
MZP_PUBLIC void mzp_job_destroy(mzp_job *job);

/* Why the job's last call failed: the cause, then the mend. Empty if it succeeded. This string and
 * the job's others last until the next call on it that returns a status. */
MZP_PUBLIC const char *mzp_job_error(const mzp_job *job);

/* Sets an option by its long name, to a value as on the command line: ("shape", "circle"),
 * ("paper", "6x9in"), ("answers", "yes"). NULL also means yes. The last value counts, and wins over
 * a template or a book file. A refused value changes nothing. */
MZP_PUBLIC mzp_status mzp_job_set(mzp_job *job, const char *option, const char *value);

/* The value that an option was set to, else its built-in default, else "". Templates and book
 * files do not show here. NULL for an unknown name. */
MZP_PUBLIC const char *mzp_job_get(const mzp_job *job, const char *option);

/* Adds a code, or the name of the book file or the roster. It is checked when it is used. */
MZP_PUBLIC mzp_status mzp_job_add_argument(mzp_job *job, const char *argument);

/* Gives a copy of the book file or the roster itself, which is used in place of a named one. */
MZP_PUBLIC mzp_status mzp_job_set_input(mzp_job *job, const void *bytes, size_t size);

/* A job calls the caller's functions only on the thread that called it. They must return, without
 * throwing, and must not use that job. */
typedef void (*mzp_warning_function)(void *context, const char *message);

/* Hears what was made of an input, such as how many pupils were read and from which columns. */
typedef void (*mzp_note_function)(void *context, const char *message);

/* Returns false to cancel. `stage` is a word such as "choosing" or "drawing"; within a stage,
 * `done` rises toward `total`. */
typedef bool (*mzp_progress_function)(void *context, const char *stage, size_t done, size_t total);

/* Returns false if it could not take all the bytes. */
typedef bool (*mzp_write_function)(void *context, const void *bytes, size_t size);

/* Each replaces the function given before. With NULL, as at first, the job tells nobody. */
MZP_PUBLIC void mzp_job_on_warning(mzp_job *job, mzp_warning_function function, void *context);
MZP_PUBLIC void mzp_job_on_note(mzp_job *job, mzp_note_function function, void *context);
MZP_PUBLIC void mzp_job_on_progress(mzp_job *job, mzp_progress_function function, void *context);

/* ---- Documents ------------------------------------------------------------------------------ */

/* The option that names each part's file is "output", "key" or "cover". */
typedef enum { MZP_PART_OUTPUT = 0, MZP_PART_KEY = 1, MZP_PART_COVER = 2 } mzp_part;

/* Writes the files that the options name, as the program does, each whole or not at all. Long
 * work is shared among threads, here and in the calls below, unless "jobs" is 1. */
MZP_PUBLIC mzp_status mzp_job_write_files(mzp_job *job);

/* Gives one part's bytes to `function`, in the job's "format", and makes no file. SVG and PNG hold
 * one page, which "pages" chooses. A key changes the other pages of a book, so to stream both,
 * first set "key" to "-". After a failure, discard the bytes. */
MZP_PUBLIC mzp_status mzp_job_write_stream(mzp_job *job, mzp_part part, mzp_write_function function,
                                           void *context);

/* If the job's last call wrote files, the name of the first; else NULL. */
MZP_PUBLIC const char *mzp_job_path(const mzp_job *job);

/* If the job's last call wrote a press PDF, the lines of its preflight report; else NULL. */
MZP_PUBLIC const char *mzp_job_report(const mzp_job *job);

/* Counts the job's mazes and the pages of its output, without drawing. Either may be NULL. */
MZP_PUBLIC mzp_status mzp_job_count(mzp_job *job, size_t *mazes, size_t *pages);

/* ---- Mazes ---------------------------------------------------------------------------------- */

/* Each of these sets `*maze` to a new maze, or to NULL if it fails. */

/* Maze `index`, from 0, of the job's document. A sheet has one, unless "count" says more. */
MZP_PUBLIC mzp_status mzp_maze_create(mzp_job *job, size_t index, mzp_maze **maze);

/* The maze of a printed code. One made from the user's own file or words needs them set on the job,
 * as "mask", "mask-text", "lesson", "message", "reveal" or "reveal-picture". */
MZP_PUBLIC mzp_status mzp_maze_create_for_code(mzp_job *job, const char *code, mzp_maze **maze);

/* The daily maze of a date such as "2027-03-04" or "today". */
MZP_PUBLIC mzp_status mzp_maze_create_for_date(mzp_job *job, const char *date, mzp_maze **maze);

/* Takes NULL too. */
MZP_PUBLIC void mzp_maze_destroy(mzp_maze *maze);

/* These strings last as long as the maze. */
MZP_PUBLIC const char *mzp_maze_code(const mzp_maze *maze);
MZP_PUBLIC const char *mzp_maze_shape(const mzp_maze *maze);
MZP_PUBLIC const char *mzp_maze_style(const mzp_maze *maze);

/* The measured difficulty, on the scale of "level". It can be under 1 or over 13. A lesson is not
 * measured, and has the level that it was asked for. */
MZP_PUBLIC double mzp_maze_level(const mzp_maze *maze);

/* Positions run right and down from 0,0, in units of one square cell or one ring. Cells and walls
 * count from 0, in the order of the JSON format. */
MZP_PUBLIC double mzp_maze_width(const mzp_maze *maze);
MZP_PUBLIC double mzp_maze_height(const mzp_maze *maze);
MZP_PUBLIC size_t mzp_maze_cell_count(const mzp_maze *maze);
MZP_PUBLIC size_t mzp_maze_wall_count(const mzp_maze *maze);

/* A cell's centre. False if there is no such cell. */
MZP_PUBLIC bool mzp_maze_cell(const mzp_maze *maze, size_t cell, double *x, double *y);

/* The cell that a cell's passage number `index` leads to, clockwise from 0. False after the last.
 * The doors in the rim do not count. In a woven maze a passage can be a tunnel, which passes under
 * a neighbour and its two walls to the cell beyond. */
MZP_PUBLIC bool mzp_maze_passage(const mzp_maze *maze, size_t cell, size_t index, size_t *to);

/* A standing wall. With a radius of 0 it is straight; otherwise it is the short arc, clockwise
 * from the first point to the second. False if there is no such wall. */
MZP_PUBLIC bool mzp_maze_wall(const mzp_maze *maze, size_t wall, double *x1, double *y1, double *x2,
                              double *y2, double *radius);

/* The cells of a shortest route: the first is the start, and the last the goal. They last as long
 * as the maze. */
MZP_PUBLIC const size_t *mzp_maze_solution(const mzp_maze *maze, size_t *length);

/* What is written in a cell of a lesson or a message, and a quiz's answer on the way from one cell
 * to the next. "" if there is none. They last as long as the maze. */
MZP_PUBLIC const char *mzp_maze_label(const mzp_maze *maze, size_t cell);
MZP_PUBLIC const char *mzp_maze_answer(const mzp_maze *maze, size_t from, size_t to);

/* Flags for mzp_maze_draw(); 0 draws the puzzle alone. */
#define MZP_DRAW_SOLUTION 1U

/* Draws the maze as large as it fits in a rectangle of a cairo_t's user space, with no background.
 * Any job will do: its "template", "wall", "wall-color", "markers" and the like give the looks.
 * A unit is taken as a point, so scale the context to draw in a very small rectangle.
 * The context's transformation, clip and operator apply. Its state and path are left as found. */
MZP_PUBLIC mzp_status mzp_maze_draw(mzp_job *job, const mzp_maze *maze, struct _cairo *cairo,
                                    double x, double y, double width, double height,
                                    unsigned flags);

#ifdef __cplusplus
}
#endif

#endif
