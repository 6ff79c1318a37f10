#include "options/picture_values.h"

#include <string.h>

#include "base/user_file.h"
#include "options/catalogue.h"
#include "options/theme.h"
#include "picture/builtin.h"
#include "picture/loader.h"
#include "picture/symbol.h"
#include "picture/window.h"

struct PictureShelf {
    PictureLoader *loader;
    GPtrArray *themes;
};

PictureShelf *picture_shelf_create(void)
{
    PictureShelf *shelf = g_new(PictureShelf, 1);
    shelf->loader = picture_loader_create();
    shelf->themes = g_ptr_array_new_with_free_func((GDestroyNotify)theme_destroy);
    return shelf;
}

void picture_shelf_destroy(PictureShelf *shelf)
{
    g_ptr_array_unref(shelf->themes);
    picture_loader_destroy(shelf->loader);
    g_free(shelf);
}

void picture_shelf_isolate(PictureShelf *shelf)
{
    picture_loader_isolate(shelf->loader);
}

size_t picture_shelf_weigh(const PictureShelf *shelf)
{
    size_t weight = picture_loader_weigh(shelf->loader);
    for (size_t i = 0; i < shelf->themes->len; i++)
        weight += sizeof(Theme) + options_weigh(((const Theme *)shelf->themes->pdata[i])->values);
    return weight;
}

static bool is_none(const char *text)
{
    return !*text || name_equal(text, "none");
}

static const Theme *keep(const PictureSource *source, Theme *theme)
{
    if (theme)
        g_ptr_array_add(source->shelf->themes, theme);
    return theme;
}

static const Theme *find_built_in(const PictureSource *source, const char *name, Error *error)
{
    const GPtrArray *themes = source->shelf->themes;
    for (size_t i = 0; i < themes->len; i++) {
        const Theme *theme = themes->pdata[i];
        if (theme->is_built_in && name_equal(theme->name, name))
            return theme;
    }
    return keep(source, theme_read_built_in(name, options_create_beside(source->options), error));
}

static char *path_in(const PictureSource *source, const char *name)
{
    return g_path_is_absolute(name) || g_str_equal(source->folder, ".")
               ? g_strdup(name)
               : g_build_filename(source->folder, name, NULL);
}

static bool names_path(const PictureSource *source, const char *name)
{
    g_autofree char *path = source->folder ? path_in(source, name) : NULL;
    return path && (strpbrk(name, "./") || file_exists(path));
}

static const Theme *find_theme(const PictureSource *source, const char *name, Error *error)
{
    if (names_index(theme_name, name) >= 0 || !names_path(source, name)) {
        const int index = names_find(theme_name, "theme", name, error);
        return index < 0 ? NULL : find_built_in(source, theme_name(index), error);
    }
    g_autofree char *path = path_in(source, name);
    return keep(source, theme_read_folder(path, options_create_beside(source->options), error));
}

static const Picture *find_picture(const PictureSource *source, const char *name, Error *error)
{
    if (g_utf8_validate(name, -1, NULL) || names_path(source, name))
        return picture_load(source->shelf->loader, name, source->folder, error);
    error_request(error, "the picture's name is not valid UTF-8; check the terminal's encoding");
    return NULL;
}

static bool make_border(const PictureSource *source, const char *name, Border *border, Error *error)
{
    const Picture *picture = find_picture(source, name, error);
    *border = (Border){.kind = BORDER_PICTURES, .motif_count = 1, .motifs = {picture}};
    if (!picture || builtin_picture(name) || !names_path(source, name))
        return picture != NULL;
    g_autofree char *path = path_in(source, name);
    if (!window_find(path, &border->window, error))
        return false;
    border->kind = box_is_empty(border->window) ? BORDER_PICTURES : BORDER_FRAME;
    return true;
}

static bool find_border(const PictureSource *source, const char *name, Border *border, Error *error)
{
    const int index = names_index(border_name, name);
    if (index >= BORDER_PICTURES) {
        const Theme *theme = find_built_in(source, border_name(index), error);
        *border = theme ? theme->border : (Border){0};
        return theme != NULL;
    }
    const bool is_picture = builtin_picture(name) || names_path(source, name) ||
                            (g_utf8_validate(name, -1, NULL) && symbol_is_one(name));
    if (index >= 0 || !is_picture) {
        *border = (Border){.kind = MAX(index, 0)};
        return names_find(border_name, "border", name, error) >= 0;
    }
    return make_border(source, name, border, error);
}

/* A child must find these. A logo or a cover's art may be as pale as its owner likes. */
static bool check_visible(const OptionSpec *spec, const Picture *picture, Error *error)
{
    const OptionId id = spec - option_table;
    const bool is_marker = id == OPTION_START || id == OPTION_FINISH || id == OPTION_COLLECT;
    return !is_marker || !picture_is_faint(picture) ||
           error_request(error,
                         "%s: this picture is too faint to be seen at a marker's size; give it "
                         "thicker lines or darker colours, or choose another",
                         picture->name);
}

bool picture_value_load(const PictureSource *source, const OptionSpec *spec, Value *value,
                        Error *error)
{
    const char *name = value->text;
    memset(&value->border, 0, sizeof value->border); /* and so the picture and the theme */
    if (is_none(name))
        return true;
    if (spec->type == TYPE_BORDER)
        return find_border(source, name, &value->border, error);
    if (spec->type == TYPE_THEME)
        return (value->theme = find_theme(source, name, error)) != NULL;
    value->picture = find_picture(source, name, error);
    return value->picture && check_visible(spec, value->picture, error);
}
