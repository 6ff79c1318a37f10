/* The plan of a run: which mazes go on which pages, and which pages in which files. It holds
 * recipes, not mazes, so any page can be drawn on its own, at any time and on any thread. */
#ifndef DOCUMENT_DOCUMENT_H
#define DOCUMENT_DOCUMENT_H

#include "document/request.h"
#include "maze/grid_cache.h"
#include "page/look.h"
#include "page/puzzle.h"

typedef struct Document Document;
typedef struct Leaf Leaf;

typedef struct {
    uint32_t first, count;
} Span;

/* `page` comes blank, in the document's paper size. */
typedef bool (*LeafDrawer)(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                           Error *error);

/* A planned page. */
struct Leaf {
    LeafDrawer draw; /* NULL for a blank page */
    Span puzzles;
    const void *detail; /* whatever else `draw` needs */
    uint32_t number;    /* in its part, from 1; odd pages are on the right */
};

/* What goes into one file, or into one run of numbered files. */
typedef struct {
    OptionId destination; /* the option that names the file: OPTION_OUTPUT, OPTION_KEY... */
    Span leaves, puzzles;
    bool shows_puzzles, shows_answers;
} Part;

struct Document {
    const Request *request;
    const Options *options;
    Look look;
    Point paper;
    double margin;
    double inside_margin; /* at the binding */
    double bleed;         /* added round the first part's pages once they are drawn */
    int64_t created;      /* seconds since 1970 */
    Date today;
    const char *title; /* for metadata */
    bool has_links;
    const struct PrinterRules *printer; /* or NULL */

    GArray *puzzles, *leaves, *parts;
    uint64_t cell_count;
    GridCache *grids; /* for planning only */
    GArray *kept;
};

/* Loads the template, and takes the paper and the look from the options. */
Document *document_create(const Request *request, Error *error);
void document_destroy(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_destroy)

/* Destroys `thing` with the document, and returns it. */
void *document_keep(Document *document, void *thing, GDestroyNotify destroy);

/* Refuses more mazes than a run may have, before any is chosen. */
bool document_expect(const Document *document, uint64_t mazes, Error *error);

/* Refuses a maze that the caps do not admit. */
bool document_expect_grid(const Document *document, const GridSpec *spec, Error *error);

/* Refuses a puzzle that takes the run past its caps. */
bool document_add_puzzle(Document *document, const Puzzle *puzzle, Error *error);

/* Leaves go into the part begun last, and are numbered there. */
void document_begin_part(Document *document, Part part);
void document_add_leaf(Document *document, Leaf leaf);

/* Adds a blank page if the next leaf would be on the back of the last. */
void document_turn_leaf(Document *document);

/* Forgets the parts and leaves of a trial layout. */
void document_drop_pages(Document *document);

/* Whether the file name holds a placeholder, and so asks for a part for each sheet. */
bool document_splits(const Document *document, OptionId destination);

/* Page `number` inside its margins. */
Box document_area(const Document *document, uint32_t number);

bool document_draw(const Document *document, size_t leaf, GridCache *grids, Page *page,
                   Error *error);

/* The look that these options ask for, within the limits of the document's own. */
Look document_look(const Document *document, const Options *options);

static inline Puzzle *document_puzzle(const Document *document, size_t index)
{
    return &g_array_index(document->puzzles, Puzzle, index);
}

static inline Part *document_part(const Document *document, size_t index)
{
    return &g_array_index(document->parts, Part, index);
}

#endif
