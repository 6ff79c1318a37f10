/* A page as a list of paths and text boxes, in points from its top left corner. Every format
 * draws from this one description. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include <glib.h>

#include "base/color.h"
#include "base/geometry.h"

typedef enum { STEP_MOVE, STEP_LINE, STEP_CURVE, STEP_CLOSE } StepKind;

/* A curve takes three steps, all STEP_CURVE: two control points, then its end. */
typedef struct {
    float x, y;
    uint8_t kind;
} Step;

typedef struct {
    Color color;
    double width;
    bool sharp; /* square ends and mitred corners, where the default is round */
} Pen;

typedef enum { ALIGN_START, ALIGN_CENTRE, ALIGN_END } Align;

typedef struct {
    const char *font; /* families, with commas between */
    double size;      /* the largest; text shrinks until all its ink is inside its box */
    Color color;
    bool bold, italic;
    Align across, down;  /* ALIGN_START is left, and top */
    bool paragraph;      /* wraps before it shrinks, where a heading shrinks a little first */
    bool turned;         /* reads downward, as on a spine */
    bool follows_script; /* stands at the right if it reads from there, as Arabic does */
} Type;

typedef enum {
    ITEM_STROKE,
    ITEM_FILL, /* by the non-zero rule, in pen.color */
    ITEM_TEXT,
    ITEM_LINK,     /* the box leads to page `target` */
    ITEM_BOOKMARK, /* an outline entry for this page, `target` levels deep */
} ItemKind;

typedef struct {
    ItemKind kind;
    size_t first_step, step_count;
    Pen pen;
    Box box;
    const char *text;
    Type type;
    uint32_t target;
} Item;

typedef struct TextMeasurer TextMeasurer;

typedef struct {
    TextMeasurer *measurer;    /* for whoever lays the page out; see page/text.h */
    Point size;                /* bleed included */
    double bleed;              /* on each side */
    bool process_color;        /* a press prints it in CMYK, not in grey */
    double narrowest_corridor; /* of its puzzles, or 0 */
    GArray *items;             /* of Item, from back to front */
    GStringChunk *strings;
    Step *steps;
    size_t step_count, step_capacity;
    size_t path_start;
    bool out_of_memory; /* sticks, so that drawing needs no checks */
} Page;

Page *page_create(TextMeasurer *measurer);
void page_destroy(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_destroy)

/* Empties the page for another use. */
void page_reset(Page *page, Point size);

/* These build a path... */
void page_move(Page *page, Point to);
void page_line(Page *page, Point to);
void page_curve(Page *page, Point control_1, Point control_2, Point to);
void page_close(Page *page);

/* From the current point, clockwise round `centre` if `sweep` is positive. */
void page_arc(Page *page, Point centre, double sweep);
void page_circle(Page *page, Point centre, double radius);
void page_rectangle(Page *page, Box box, double corner_radius);

/* ...and these paint it and start the next. */
void page_stroke(Page *page, Pen pen);
void page_fill(Page *page, Color color);
void page_fill_and_stroke(Page *page, Color fill, Pen pen);

/* Time to paint a path that could go on: viewers slow down on huge ones, or refuse them. */
static inline bool page_path_is_long(const Page *page)
{
    return page->step_count - page->path_start > 4000;
}

/* The text is copied, but the font's name must outlive the page. Empty text draws nothing. */
void page_text(Page *page, Box box, const char *text, Type type);

/* `target` counts the file's pages from 1. */
void page_link(Page *page, Box box, uint32_t target);
void page_bookmark(Page *page, const char *title, uint32_t depth);

/* Turns every path from step `first_step` on, clockwise about `centre`. Text stays as it is. */
void page_turn(Page *page, size_t first_step, Point centre, double angle);

/* Grows the page on every side, round what is drawn on it. */
void page_add_bleed(Page *page, double bleed);

static inline const Item *page_item(const Page *page, size_t index)
{
    return &g_array_index(page->items, Item, index);
}

#endif
