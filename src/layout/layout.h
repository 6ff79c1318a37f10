/* One page while it is laid out, and the type and rules that all pages share. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "document/wording.h"
#include "page/mirror.h"
#include "page/text.h"

/* A drawer takes strips off `room`. For a part of the page it can make a copy. */
typedef struct Layout {
    const Document *document;
    const Leaf *leaf;
    GridCache *grids;
    Page *page;
    Subject subject;
    Look look; /* the subject's */
    Box room;
    double zoom;        /* of type and spaces, to suit the paper: 1 on Letter or A4 */
    double squeeze;     /* below 1 where words must give up room that was promised to a maze */
    double spare;       /* of the inside margin, beyond what the printer demands */
    bool is_turned;     /* the room lies on its side, for a wide maze */
    bool is_in_english; /* whatever the language, since it is only to be measured */
} Layout;

bool layout_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                 Error *error);

/* Empties the page. All of it inside its margins is the room. */
Layout layout_open(const Document *document, const Leaf *leaf, GridCache *grids, Page *page);

/* Before anything is drawn, adds the spare margin to the room. False if there is none. */
bool layout_yield_margin(Layout *layout);

/* The page with its bleed. */
Box layout_sheet(const Layout *layout);

/* A copy that lays the page out as it would be in English. Mazes are chosen by that. */
Layout layout_in_english(const Layout *layout);

/* A copy for one puzzle, in its own design. */
Layout layout_for_puzzle(const Layout *layout, const Puzzle *puzzle, Box room);

/* What the QR codes on a page of puzzles lead to, or NULL if it has none. */
const Link *layout_link(const Layout *layout);

/* Sizes are in points on Letter paper. Quiet type is for what should not draw the eye. */
Type layout_text(const Layout *layout, double size);
Type layout_quiet(const Layout *layout, double size);
Type layout_heading(const Layout *layout, double size);
double layout_space(const Layout *layout, double size);

/* Free with g_free(). */
char *layout_words(const Layout *layout, WordId word);
void layout_write(const Layout *layout, Box box, WordId word, Type type);

/* The height for a text: a line, or more if it would otherwise shrink far. 0 if it is empty. */
double layout_height(const Layout *layout, const char *text, Type type);

/* A hairline along the inside of the box's lower edge. */
void layout_rule(const Layout *layout, Box box, Color color);

/* A row of marks across the box, as many of them dark as the level. */
void layout_level_marks(const Layout *layout, Box box, Level level);

/* An empty title makes none. */
void layout_bookmark(const Layout *layout, const char *title, uint32_t depth);

static inline double line_height(Type type)
{
    return 1.4 * type.size;
}

static inline Type type_aligned(Type type, Align across)
{
    type.across = across;
    return type;
}

#endif
