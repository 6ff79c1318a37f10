#include "output/press_resources.h"

/* libharu's dictionaries are lists of at most 4,095 entries, so a long one is not added to. */
enum { MOST_SHARED = 500 };

void press_resources_open(PressResources *resources, HPDF_Doc pdf)
{
    *resources = (PressResources){.pdf = pdf};
    press_stream_open(&resources->content, pdf);
}

void press_resources_close(PressResources *resources)
{
    press_stream_close(&resources->content);
}

void press_resources_begin_page(PressResources *resources, HPDF_Page page)
{
    if (!resources->shared || resources->listed >= MOST_SHARED) {
        resources->shared = haru_create_dictionary(resources->pdf);
        resources->list = haru_add_dictionary(resources->shared, "XObject");
        resources->listed = 0;
    }
    haru_set_object(page, "Resources", resources->shared);
}

static PressResource add(PressResources *resources, char letter, const char *kind)
{
    PressResource resource = {.object = haru_create_stream(resources->pdf)};
    g_snprintf(resource.name, sizeof resource.name, "%c%u", letter, ++resources->count);
    haru_set_name(resource.object, "Type", "XObject");
    haru_set_name(resource.object, "Subtype", kind);
    press_stream_end(&resources->content, resource.object);
    return resource;
}

PressResource press_resources_add_form(PressResources *resources, char letter, Box bounds,
                                       double scale)
{
    const double matrix[] = {scale, 0, 0, scale, 0, 0};
    const PressResource form = add(resources, letter, "Form");
    haru_set_numbers(form.object, "Matrix", matrix, G_N_ELEMENTS(matrix));
    haru_set_box(form.object, "BBox", bounds);
    haru_add_dictionary(form.object, "Resources");
    return form;
}

PressResource press_resources_add_image(PressResources *resources, char letter)
{
    return add(resources, letter, "Image");
}

void press_resources_paint(PressResources *resources, PressResource *resource, PressStream *stream,
                           Point size, Point origin)
{
    if (resource->listed_in != resources->list) {
        haru_set_object(resources->list, resource->name, resource->object);
        resource->listed_in = resources->list;
        resources->listed++;
    }
    char paint[sizeof resource->name + sizeof "cm / Do Q"];
    g_snprintf(paint, sizeof paint, "cm /%s Do Q", resource->name);
    press_stream_word(stream, "q");
    PRESS_OPERATOR(stream, paint, size.x, 0, 0, size.y, origin.x, origin.y);
}
