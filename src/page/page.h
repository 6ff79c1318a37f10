/* A page as a list of paths, text boxes and pictures, in points from its top left corner once it is
 * trimmed. Every format draws from this one description. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include <glib.h>

#include "base/language.h"
#include "page/artwork.h"
#include "page/path.h"

typedef enum { ALIGN_START, ALIGN_CENTRE, ALIGN_END } Align;

typedef struct {
    const char *font; /* families, with commas between */
    double size;      /* the largest; text shrinks until all its ink is inside its box */
    Color color;
    bool bold, italic;
    Align across, down;       /* ALIGN_START is left, and top */
    bool paragraph;           /* wraps before it shrinks, where a heading shrinks a little first */
    bool turned;              /* reads downward, as on a spine */
    bool follows_script;      /* stands at the right if it reads from there, as Arabic does */
    const Language *language; /* decides the forms of letters, and fonts for what `font` lacks */
} Type;

/* One way of printing a picture. A file stores each that it uses once. */
typedef struct {
    const Picture *picture;
    PictureInk ink;
    double thinnest_line; /* in the picture's own units; 0 leaves a drawing's lines as they are */
} PictureForm;

typedef enum {
    ITEM_STROKE,
    ITEM_FILL, /* by the non-zero rule, in pen.color */
    ITEM_TEXT,
    ITEM_PICTURE,  /* `form` fills the box, which has its shape */
    ITEM_LINK,     /* the box leads to page `target` */
    ITEM_BOOKMARK, /* an outline entry for this page, `target` levels deep */
    ITEM_GROUP,    /* `transform` applies to the items up to the matching end */
    ITEM_CLIP,     /* the rest of the group shows only inside this path */
    ITEM_END_GROUP,
} ItemKind;

typedef struct {
    ItemKind kind;
    size_t first_step, step_count;
    Pen pen;
    Box box;
    const char *text;
    Type type;
    uint32_t target;
    PictureForm form;
    Transform transform;
    uint32_t scope; /* among the page's */
} Item;

/* What all the groups round an item do to it. */
typedef struct {
    Transform to_page;
    Box window;     /* on the page; the clips hide whatever is outside it */
    uint32_t outer; /* the scope that the group's end returns to */
} Scope;

/* How far the paper goes on beyond the trim. */
typedef struct {
    double left, top, right, bottom;
} Bleed;

static inline Bleed bleed_all_round(double width)
{
    return (Bleed){width, width, width, width};
}

typedef struct TextMeasurer TextMeasurer;

typedef struct {
    TextMeasurer *measurer; /* for whoever lays the page out; see page/text.h */
    Point size;             /* once trimmed */
    Bleed bleed;
    bool process_color;        /* a press prints it in CMYK, not in grey */
    double narrowest_corridor; /* of its puzzles, or 0 */
    GArray *items;             /* of Item, from back to front */
    GArray *scopes;            /* of Scope */
    uint32_t scope;            /* of the next item */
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

/* The page with its bleed. */
Box page_sheet(const Page *page);

/* These build a path... */
void page_move(Page *page, Point to);
void page_line(Page *page, Point to);
void page_curve(Page *page, Point control_1, Point control_2, Point to);
void page_close(Page *page);
void page_add_path(Page *page, Path path, Transform transform);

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

/* For page_picture(), which chooses the form and the box. */
void page_add_picture(Page *page, PictureForm form, Box box);

/* `target` counts the file's pages from 1. */
void page_link(Page *page, Box box, uint32_t target);
void page_bookmark(Page *page, const char *title, uint32_t depth);

/* What is drawn until the group's end is transformed: lines, text and links alike. Groups nest.
 * The transform may move, turn, scale and mirror, but not stretch. */
void page_begin_group(Page *page, Transform transform);
void page_end_group(Page *page);

/* Takes the path, as a fill does, and hides what the rest of the group draws outside it. */
void page_clip(Page *page);

static inline const Item *page_item(const Page *page, size_t index)
{
    return &g_array_index(page->items, Item, index);
}

static inline Path page_path(const Page *page, const Item *item)
{
    return (Path){page->steps + item->first_step, item->step_count};
}

/* How many times larger the groups of a scope make what is drawn in it. */
double page_enlargement(const Page *page, uint32_t scope);

/* Where the item's path or box shows on the page. Empty if the clips hide it. */
Box page_locate(const Page *page, const Item *item);

/* The same for any box that is given in the item's terms. */
Box page_locate_box(const Page *page, const Item *item, Box box);

#endif
