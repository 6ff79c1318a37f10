/* Plain SVG, which is read in our own process. One that is accepted can be drawn in every ink. */
#include "fuzz/fuzz.h"
#include "page/picture_drawing.h"
#include "picture/svg_drawing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Picture *picture = svg_read_drawing("fuzz", (const char *)data, size);
    for (PictureInk ink = 0; picture && ink <= PICTURE_IN_OUTLINE; ink++) {
        g_autoptr(Page) page = picture_draw((PictureForm){picture, ink, 0});
        for (size_t i = 0; i < page->step_count; i++)
            g_assert_true(isfinite(page->steps[i].x) && isfinite(page->steps[i].y));
    }
    picture_destroy(picture);
    return 0;
}
