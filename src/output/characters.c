#include "output/characters.h"

#include "page/picture.h"

static const double SIDE = 72; /* in points, which decides the pixels of a photo */

static bool draw_form(void *context, G_GNUC_UNUSED size_t index, Page *page, Error *error)
{
    const PictureForm *form = context;
    page_reset(page, (Point){SIDE, SIDE});
    page_picture(page, form->picture, (Box){0, 0, SIDE, SIDE}, (Placing){.ink = form->ink});
    return !page->out_of_memory || error_no_memory(error);
}

static bool append(void *svg, const void *bytes, size_t size)
{
    return g_byte_array_append(svg, bytes, size) != NULL;
}

static bool write_picture(const Content *content, PictureForm *form, JsonStream *stream,
                          Error *error)
{
    const Content page = {.page_count = 1,
                          .draw_page = draw_form,
                          .context = form,
                          .typesetter = content->typesetter};
    g_autoptr(GByteArray) svg = g_byte_array_new();
    Sink *sink = sink_create_callback(append, svg, error);
    const bool drawn = sink && format_svg.write(&page, sink, error) && sink_flush(sink, error);
    sink_destroy(sink);
    g_autofree char *encoded = g_base64_encode(svg->data, svg->len);
    g_autofree char *url = g_strconcat("data:image/svg+xml;base64,", encoded, NULL);
    stream_text(stream, NULL, url);
    return drawn;
}

static unsigned find_or_add(GArray *forms, PictureForm form)
{
    for (unsigned i = 0; i < forms->len; i++) {
        const PictureForm *known = &g_array_index(forms, PictureForm, i);
        if (known->picture == form.picture && known->ink == form.ink)
            return i;
    }
    return g_array_append_val(forms, form)->len - 1;
}

static void write_character(JsonStream *stream, const char *key, Character character, GArray *forms)
{
    if (!character.form.picture)
        return;
    stream_open(stream, key, '{');
    stream_text(stream, "name", character.name);
    stream_number(stream, "picture", find_or_add(forms, character.form));
    stream_close(stream, '}');
}

static bool has_any(const Content *content)
{
    for (size_t i = 0; i < 2 * content->puzzle_count; i++)
        if (content->character_of(&content->puzzles[i / 2], i % 2).form.picture)
            return true;
    return false;
}

bool characters_write(const Content *content, JsonStream *stream, Error *error)
{
    if (!content->character_of || !has_any(content))
        return true;
    g_autoptr(GArray) forms = g_array_new(FALSE, FALSE, sizeof(PictureForm));
    stream_open(stream, "characters", '[');
    for (size_t i = 0; i < content->puzzle_count; i++) {
        stream_open(stream, NULL, '{');
        write_character(stream, "start", content->character_of(&content->puzzles[i], true), forms);
        write_character(stream, "finish", content->character_of(&content->puzzles[i], false),
                        forms);
        stream_close(stream, '}');
    }
    stream_close(stream, ']');

    stream_open(stream, "pictures", '[');
    for (size_t i = 0; i < forms->len; i++)
        if (!write_picture(content, &g_array_index(forms, PictureForm, i), stream, error))
            return false;
    stream_close(stream, ']');
    return true;
}
