#include "layout/whole_page.h"

#include "base/length.h"
#include "page/picture_pixels.h"

static const double LIKENESS = 0.1; /* of two shapes; A4 and Letter are just within it */
static const double USUAL_BLEED = 0.125 * INCH, USUAL_RESOLUTION = 300;

bool whole_page_fits(const Document *document, const Picture *picture)
{
    const Point paper = document->settings->paper.size;
    return fabs(log(picture->whole.width / picture->whole.height * paper.y / paper.x)) < LIKENESS;
}

static bool reaches_edges(const Picture *picture)
{
    const double slack = PICTURE_SIDE * 0.004;
    const Box whole = picture->whole;
    return picture->size.x > whole.width - slack &&
           fmin(-whole.y, whole.y + whole.height - picture->size.y) < slack;
}

bool whole_page_bleeds(const Document *document, const Picture *picture)
{
    if (!whole_page_fits(document, picture) || !reaches_edges(picture))
        return false;
    if (!document->settings->press.has_printer || picture->drawing)
        return true;

    const Point paper = document->settings->paper.size;
    const Box sheet = box_inset((Box){0, 0, paper.x, paper.y}, -USUAL_BLEED, -USUAL_BLEED);
    const Box place = whole_page_place(picture, sheet);
    const double resolution = picture_own_side(picture) * INCH / fmax(place.width, place.height);
    if (round(resolution) >= USUAL_RESOLUTION)
        return true;
    report_warning(document->request.reporter,
                   "%s is kept inside the margins; to run off the page it needs %.0f x %.0f pixels",
                   picture->name, ceil(sheet.width / INCH * USUAL_RESOLUTION),
                   ceil(sheet.height / INCH * USUAL_RESOLUTION));
    return false;
}

Box whole_page_place(const Picture *picture, Box page)
{
    const Box whole = picture->whole;
    const double scale = fmax(page.width / whole.width, page.height / whole.height);
    const Box covering = box_around(box_centre(page), whole.width * scale, whole.height * scale);
    return transform_box(transform_between(whole, covering), picture_frame(picture));
}
