#include "output/caller_canvas.h"

/* A page takes these for granted, as they are in a new context. */
static void reset_stroking(cairo_t *cairo)
{
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
    cairo_set_miter_limit(cairo, MITRE_LIMIT);
}

bool caller_canvas_draw(cairo_t *cairo, const Page *page, Point origin, Typesetter *typesetter,
                        Error *error)
{
    if (cairo_status(cairo) != CAIRO_STATUS_SUCCESS)
        return error_request(error, "the Cairo context has already failed: %s",
                             cairo_status_to_string(cairo_status(cairo)));

    cairo_path_t *path = cairo_copy_path(cairo); /* which cairo_save() does not keep */
    cairo_save(cairo);
    cairo_translate(cairo, origin.x, origin.y);
    reset_stroking(cairo);
    g_autoptr(PictureStore) pictures = canvas_create_store();
    const bool drawn = canvas_draw(&(Painter){cairo, typesetter, pictures}, page, error);
    cairo_restore(cairo);
    cairo_new_path(cairo);
    cairo_append_path(cairo, path);
    cairo_path_destroy(path);
    return drawn && canvas_check(cairo_status(cairo), error);
}
