#include "output/vector_canvas.h"

#include "base/stop.h"

enum { LARGE_PAGE_STEPS = 50000, WAIT_MICROSECONDS = 20000, MOST_BYTES_AT_ONCE = 1 << 16 };

/* Shared with the thread, by a count of references. */
struct VectorCanvas {
    cairo_t *cairo;
    PictureStore *pictures;
    cairo_write_func_t write;
    void *context;
    GAsyncQueue *pieces; /* while there is a thread: what Cairo writes, then an empty GBytes */
    int is_abandoned;    /* atomic */
};

/* Cairo writes a whole SVG page at once, which is too long to go without a chance to stop. */
static cairo_status_t pass_on(const VectorCanvas *canvas, const unsigned char *bytes, size_t size)
{
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (size_t at = 0; at < size && status == CAIRO_STATUS_SUCCESS; at += MOST_BYTES_AT_ONCE)
        status = canvas->write(canvas->context, bytes + at, MIN(size - at, MOST_BYTES_AT_ONCE));
    return status;
}

static cairo_status_t take_bytes(void *context, const unsigned char *bytes, unsigned size)
{
    VectorCanvas *canvas = context;
    if (g_atomic_int_get(&canvas->is_abandoned))
        return CAIRO_STATUS_WRITE_ERROR;
    if (!canvas->pieces)
        return pass_on(canvas, bytes, size);
    if (size > 0)
        g_async_queue_push(canvas->pieces, g_bytes_new(bytes, size));
    return CAIRO_STATUS_SUCCESS;
}

VectorCanvas *vector_canvas_create(CreateSurface *create, Box sheet, cairo_write_func_t write,
                                   void *context)
{
    VectorCanvas *canvas = g_atomic_rc_box_new(VectorCanvas);
    *canvas = (VectorCanvas){.pictures = canvas_create_store(), .write = write, .context = context};
    canvas->cairo = canvas_create_context(create(take_bytes, canvas, sheet.width, sheet.height));
    return canvas;
}

Painter vector_canvas_painter(const VectorCanvas *canvas, Typesetter *typesetter)
{
    return (Painter){canvas->cairo, typesetter, canvas->pictures};
}

static void clear(void *context)
{
    VectorCanvas *canvas = context;
    g_clear_pointer(&canvas->cairo, cairo_destroy);
    g_clear_pointer(&canvas->pieces, g_async_queue_unref);
    picture_store_destroy(canvas->pictures);
}

static void *show_page(void *context)
{
    VectorCanvas *canvas = context;
    cairo_show_page(canvas->cairo);
    g_async_queue_push(canvas->pieces, g_bytes_new(NULL, 0));
    g_atomic_rc_box_release_full(canvas, clear);
    return NULL;
}

/* False if the job stops before the page's end. */
static bool relay_pieces(const VectorCanvas *canvas)
{
    while (!stop_has_come()) {
        g_autoptr(GBytes) piece = g_async_queue_timeout_pop(canvas->pieces, WAIT_MICROSECONDS);
        if (!piece)
            stop_wanted();
        else if (g_bytes_get_size(piece) == 0)
            return true;
        else
            pass_on(canvas, g_bytes_get_data(piece, NULL), g_bytes_get_size(piece));
    }
    return false;
}

static GThread *begin_showing(VectorCanvas *canvas)
{
    canvas->pieces = g_async_queue_new_full((GDestroyNotify)g_bytes_unref);
    GThread *thread = g_thread_try_new("page", show_page, g_atomic_rc_box_acquire(canvas), NULL);
    if (!thread) {
        g_clear_pointer(&canvas->pieces, g_async_queue_unref);
        g_atomic_rc_box_release(canvas);
    }
    return thread;
}

bool vector_canvas_show_page(VectorCanvas *canvas, const Page *page, Error *error)
{
    size_t steps = 0;
    for (size_t i = 0; i < page->items->len; i++)
        steps += page_item(page, i)->step_count;
    GThread *thread = steps >= LARGE_PAGE_STEPS ? begin_showing(canvas) : NULL;
    if (!thread) {
        cairo_show_page(canvas->cairo);
    } else if (relay_pieces(canvas)) {
        g_thread_join(thread);
        g_clear_pointer(&canvas->pieces, g_async_queue_unref);
    } else {
        g_atomic_int_set(&canvas->is_abandoned, true);
        g_thread_unref(thread);
        return error_cancelled(error);
    }
    return true;
}

/* Or else Cairo would show what it has of the page, for nobody. */
static void discard_page(cairo_t *cairo)
{
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cairo);
}

bool vector_canvas_finish(VectorCanvas *canvas, bool drawn, Error *error)
{
    if (!g_atomic_int_get(&canvas->is_abandoned)) {
        if (!drawn)
            discard_page(canvas->cairo);
        drawn = canvas_finish(g_steal_pointer(&canvas->cairo), drawn, error);
    }
    g_atomic_rc_box_release_full(canvas, clear);
    return drawn;
}
