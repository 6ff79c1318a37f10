/* The plan of a run: which mazes go on which pages, and which pages in which files. It holds
 * recipes, not mazes, so any page can be drawn on its own, at any time and on any thread. */
#ifndef DOCUMENT_DOCUMENT_H
#define DOCUMENT_DOCUMENT_H

#include "maze/grid_cache.h"
#include "page/puzzle.h"
#include "settings/settings.h"

typedef struct {
    uint32_t first, count;
} Span;

typedef struct {
    const ChapterSettings *settings;
    uint32_t number; /* from 1 */
    Span puzzles;
    uint32_t page;  /* its first, in a book */
    Point extent;   /* of a typical maze, which its pages are arranged for */
    Point promised; /* with --corridor, the frame that each maze must get; else 0 by 0 */
    bool warned_of_level, warned_of_route, warned_of_message;
    uint32_t warned_of_specks; /* a bit for each shape already looked at */
} Chapter;

struct Layout;
typedef bool (*LeafDrawer)(struct Layout *layout, Error *error);

/* A planned page. */
typedef struct {
    LeafDrawer draw;        /* NULL for a blank page */
    const void *detail;     /* whatever else `draw` needs */
    const Chapter *chapter; /* or NULL, for a page of the whole document */
    Span puzzles;
    uint32_t number;    /* in its part, from 1 */
    bool bleeds;        /* its art would run off the paper, if the printer allows */
    bool is_bound;      /* in a printer's book, and so has its bleed */
    bool ends_pupil;    /* the last of a pupil's pages */
    bool is_back_cover; /* of a booklet */
} Leaf;

/* What goes into one file, or into one run of numbered files. */
typedef struct {
    Destination destination;
    Span leaves, puzzles;
    bool shows_puzzles, shows_answers;
    GArray *booklet; /* of Leaf, two for each side of the paper; or NULL */
} Part;

typedef struct {
    double width;
    bool allows_text, has_text;
} Spine;

typedef struct {
    Request request;
    const Settings *settings;
    GPtrArray *chapters;
    GArray *puzzles, *leaves, *parts;
    const char *title; /* for metadata, running titles and the cover */
    bool has_links;
    void *detail; /* the planner's own */

    /* A printer may raise these. */
    const struct PrinterRules *printer; /* or NULL */
    double margin, inside_margin;
    double thinnest_line, smallest_text;
    double advised_margin; /* inside; pages keep it if they can, but no maze is chosen by it */
    Bleed bleed;           /* round the first part's right-hand pages; the others mirror it */
    Spine spine;           /* of the cover */

    /* For planning only. */
    GridCache *grids;
    TextMeasurer *measurer;
    uint64_t cell_count;
    bool warned_of_corridor;
    GArray *kept;
} Document;

/* Resolves the request's settings. What the request points to must outlive the document. */
Document *document_create(const Request *request, TextMeasurer *measurer, Error *error);
void document_destroy(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_destroy)

/* Destroys `thing` with the document, and returns it. */
void *document_keep(Document *document, void *thing, GDestroyNotify destroy);

/* Refuses more mazes than a run may have. */
bool document_expect(const Document *document, uint64_t mazes, Error *error);

/* Refuses a maze that the caps do not admit. */
bool document_expect_grid(const Document *document, const GridSpec *spec, Error *error);

/* Counts a chosen maze against the caps. */
bool document_admit(Document *document, const GridSpec *spec, Error *error);

/* Adds the next chapter of the settings, with so many puzzles. Each is numbered and has its design,
 * but only a stand-in for its maze. */
Chapter *document_add_chapter(Document *document, uint32_t count);
const Chapter *document_chapter_of(const Document *document, uint32_t puzzle);

/* Leaves go into the part begun last, and are numbered there. */
void document_begin_part(Document *document, Part part);
void document_add_leaf(Document *document, Leaf leaf);

/* Adds a blank page if the next leaf would be on the back of the last. */
void document_turn_leaf(Document *document);

/* As an Arabic book is. Its odd pages are then on the left. */
bool document_is_bound_on_right(const Document *document);

static inline bool document_is_right_page(const Document *document, uint32_t number)
{
    return number % 2 != document_is_bound_on_right(document);
}

/* Takes a strip off the side of page `number` that is at the binding. */
void document_take_inside(const Document *document, uint32_t number, Box *box, double width);

/* Page `number` inside its margins. */
Box document_area(const Document *document, uint32_t number);

/* The design's look, within the printer's limits. */
Look document_look(const Document *document, const Design *design);

static inline Chapter *document_chapter(const Document *document, size_t index)
{
    return document->chapters->pdata[index];
}

static inline Puzzle *document_puzzle(const Document *document, size_t index)
{
    return &g_array_index(document->puzzles, Puzzle, index);
}

static inline Leaf *document_leaf(const Document *document, size_t index)
{
    return &g_array_index(document->leaves, Leaf, index);
}

static inline Part *document_part(const Document *document, size_t index)
{
    return &g_array_index(document->parts, Part, index);
}

/* The piece of `span` that starts `offset` into it and is at most `count` long. */
static inline Span span_piece(Span span, uint32_t offset, uint32_t count)
{
    return (Span){span.first + offset, MIN(count, span.count - offset)};
}

#endif
