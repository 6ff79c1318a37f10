/* A picture that was made to be a whole page, or a cover's whole front. */
#ifndef LAYOUT_WHOLE_PAGE_H
#define LAYOUT_WHOLE_PAGE_H

#include "layout/layout.h"

/* Whether the picture, with its empty edges, has about the shape of the document's pages. */
bool whole_page_fits(const Document *document, const Picture *picture);

/* Whether it fits and is painted to its edges, and so should run off the paper. One that would
 * then be too coarse for a printer does not, and gets a warning. */
bool whole_page_bleeds(const Document *document, const Picture *picture);

/* Where its ink goes, if it covers the page with its empty edges. */
Box whole_page_place(const Picture *picture, Box page);

#endif
