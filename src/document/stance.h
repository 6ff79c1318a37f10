/* What a page gives up for a maze whose cells are as many as its letters need. */
#ifndef DOCUMENT_STANCE_H
#define DOCUMENT_STANCE_H

#include "document/document.h"

/* Each includes those before it. */
typedef enum { YIELD_NOTHING, YIELD_CHARACTERS, YIELD_BORDER, YIELD_PICTURES } Yield;

typedef struct {
    Yield yield;
    bool is_turned; /* all within the border lies on its side */
} Stance;

/* From the least given up to the most. The first is the page as it was designed. */
enum { STANCE_COUNT = 5 };
extern const Stance stances[STANCE_COUNT];

/* Whether a chapter's puzzle pages may take it. Only a theme's pictures give way, and only upright
 * paper that holds one maze is turned. */
bool stance_is_open(const Document *document, const Chapter *chapter, Stance stance);

static inline bool stance_matters(const Recipe *recipe)
{
    return recipe->secret.kind || (recipe->grid.mask && recipe->grid.mask->least_across);
}

/* In points, the corridor that is worth giving something up for; 0 for an ordinary maze. */
double stance_wanted_corridor(const Recipe *recipe, const Look *look);

#endif
