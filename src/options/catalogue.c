#include "options/catalogue.h"

#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/length.h"
#include "lesson/lesson.h"
#include "output/format.h"
#include "page/artwork.h"
#include "picture/builtin.h"
#include "styles/style.h"

/* A NameList's entry in an array; callers count up from 0, so a final NULL ends the list. */
#define NAME_AMONG(index, ...) ((const char *const[]){__VA_ARGS__, NULL}[index])

const char *shape_name(size_t index)
{
    return tilings[index] ? tilings[index]->name : NULL;
}

const char *style_name(size_t index)
{
    return styles[index] ? styles[index]->name : NULL;
}

const char *doors_name(size_t index)
{
    return NAME_AMONG(index, "corners", "random", "farthest", "centre");
}

const char *mask_name(size_t index)
{
    return builtin_masks[index].name;
}

const char *per_page_name(size_t index)
{
    return NAME_AMONG(index, "1", "2", "4", "6", "9");
}

const char *template_name(size_t index)
{
    return NAME_AMONG(index, "classic", "classroom", "kids", "large-print", "bare");
}

const char *starter_name(size_t index)
{
    return NAME_AMONG(index, "ages-4-6", "ages-8-12", "adults", "dinosaurs", "space", "ocean",
                      "farm", "jungle", "vehicles", "fairy-tale", "pirates", "garden", "winter",
                      "spring", "halloween");
}

const char *printer_name(size_t index)
{
    return NAME_AMONG(index, "kdp", "ingram", "lulu");
}

const char *stock_name(size_t index)
{
    return NAME_AMONG(index, "white", "cream", "color", "premium-color");
}

const char *cover_part_name(size_t index)
{
    return NAME_AMONG(index, "whole", "front");
}

const char *cover_style_name(size_t index)
{
    return NAME_AMONG(index, "playful", "elegant");
}

const char *outline_name(size_t index)
{
    return NAME_AMONG(index, "smooth", "stepped");
}

const char *markers_name(size_t index)
{
    return NAME_AMONG(index, "none", "arrows", "hamster");
}

const char *link_target_name(size_t index)
{
    return NAME_AMONG(index, "answer", "play");
}

const char *format_name(size_t index)
{
    return formats[index] ? formats[index]->name : NULL;
}

const char *catalogue_resolve_alias(NameList names, const char *typed)
{
    if (names == doors_name && name_equal(typed, "center"))
        return "centre";
    if (names == language_code_at && language_index(typed) >= 0)
        return language_code_at(language_index(typed));
    if (names == ink_name && (name_equal(typed, "colour") || name_equal(typed, "gray")))
        return ink_name(name_equal(typed, "gray") ? PICTURE_IN_GREY : PICTURE_IN_COLOR);
    if (names == stock_name && name_equal(typed, "colour"))
        return "color";
    if (names == stock_name && name_equal(typed, "premium-colour"))
        return "premium-color";
    for (size_t i = 0; names == style_name && styles[i]; i++)
        for (const char *const *alias = styles[i]->aliases; *alias; alias++)
            if (name_equal(*alias, typed))
                return styles[i]->name;
    return typed;
}

const Asset *catalogue_file(const char *folder, const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/%s.ini", folder, name);
    g_autofree char *inner = g_strdup_printf("%s/%s/theme.ini", folder, name);
    const Asset *asset = asset_find(path);
    return asset ? asset : asset_find(inner);
}

/* A file describes itself in the comment on its first line. */
static char *describe_file(const char *folder, const char *name)
{
    const char *text = catalogue_file(folder, name)->data;
    text += strspn(text, "; ");
    return g_strndup(text, strcspn(text, "\n"));
}

static char *describe_shape(size_t index)
{
    return g_strdup(tilings[index]->description);
}

static char *describe_style(size_t index)
{
    return g_strdup(styles[index]->description);
}

static char *describe_size(size_t index)
{
    const uint32_t side = tiling_square.named_sizes[index];
    return g_strdup_printf("%ux%u squares, or a circle of %u rings", side, side,
                           tiling_circle.named_sizes[index]);
}

static char *describe_paper(size_t index)
{
    const Point size = paper_size(index);
    return g_strdup_printf("%.0f x %.0f mm, %.4g x %.4g in", size.x / MILLIMETRE,
                           size.y / MILLIMETRE, round(size.x / INCH * 100) / 100,
                           round(size.y / INCH * 100) / 100);
}

static char *describe_mask(size_t index)
{
    return g_strdup(builtin_masks[index].description);
}

static const char *lesson_usage(size_t index)
{
    return lesson_kind(index + 1) ? lesson_kind(index + 1)->usage : NULL;
}

static char *describe_lesson(size_t index)
{
    return g_strdup(lesson_kind(index + 1)->description);
}

const Catalogue catalogues[] = {
    {"shapes", shape_name, describe_shape, NULL},
    {"styles", style_name, describe_style, NULL},
    {"sizes", size_name, describe_size, NULL},
    {"papers", paper_name, describe_paper, NULL},
    {"masks", mask_name, describe_mask, NULL},
    {"lessons", lesson_usage, describe_lesson, NULL},
    {"templates", template_name, NULL, "sheets"},
    {"themes", theme_name, NULL, "themes"},
    {"pictures", builtin_picture_name, picture_describe, NULL},
    {"borders", border_name, border_describe, NULL},
    {"books", starter_name, NULL, "books"},
    {"printers", printer_name, NULL, "printers"},
    {"languages", language_code_at, NULL, "languages"},
    {0},
};

const char *catalogue_name(size_t index)
{
    return catalogues[index].name;
}

char *catalogue_describe(const Catalogue *catalogue, size_t index)
{
    return catalogue->folder ? describe_file(catalogue->folder, catalogue->names(index))
                             : catalogue->describe(index);
}
