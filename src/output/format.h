/* The file formats. Each is one writer. */
#ifndef OUTPUT_FORMAT_H
#define OUTPUT_FORMAT_H

#include "base/sink.h"
#include "maze/grid_cache.h"
#include "output/typesetter.h"
#include "page/puzzle.h"

/* Who stands at one end of a maze. With no picture, a game has its own. */
typedef struct {
    PictureForm form;
    const char *name;
} Character;

/* What goes into one file. A writer takes either the pages or the puzzles. */
typedef struct {
    size_t page_count;
    /* Each of these can fail with ERROR_CANCELLED. `page` is reset first. */
    bool (*draw_page)(void *context, size_t index, Page *page, Error *error);
    bool (*count_puzzle)(void *context, Error *error); /* call it once for each, for progress */
    char *(*title_for)(void *context, const Puzzle *puzzle); /* free it with g_free() */
    void *context;

    const Puzzle *puzzles;
    size_t puzzle_count;
    bool shows_puzzles, shows_answers;
    Character (*character_of)(const Puzzle *puzzle, bool is_start); /* NULL if none are wanted */

    const char *title, *author; /* for metadata; may be empty */
    const Language *language;
    int64_t created; /* seconds since 1970 */
    bool has_links;  /* between its pages */
    unsigned dpi;
    bool transparent;     /* a PNG has no background; the other formats never do */
    uint64_t most_pixels; /* on a page; 0 leaves only the format's own limit */

    GridCache *grids;
    Typesetter *typesetter;
} Content;

typedef enum { HOLDS_PAGES, HOLDS_ONE_PAGE, HOLDS_MAZES } Holds;

typedef struct Format {
    const char *name; /* and the file's ending */
    const char *media_type;
    Holds holds;
    bool (*write)(const Content *content, Sink *sink, Error *error);
} Format;

/* Ended by NULL. */
extern const Format *const formats[];

extern const Format format_pdf, format_svg, format_png, format_json, format_txt, format_html;

#endif
