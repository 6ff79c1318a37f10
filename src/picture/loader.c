#include "picture/loader.h"

#include <string.h>

#include "base/limits.h"
#include "base/names.h"
#include "base/user_file.h"
#include "picture/builtin.h"
#include "picture/svg_drawing.h"
#include "picture/symbol.h"

struct PictureLoader {
    GHashTable *symbols; /* from text */
    GHashTable *files;   /* from content, so that a file under two names is still one picture */
    bool isolates;
    size_t weight;
};

static void destroy_picture(void *picture)
{
    picture_destroy(picture);
}

static void release_bytes(void *bytes)
{
    g_bytes_unref(bytes);
}

PictureLoader *picture_loader_create(void)
{
    PictureLoader *loader = g_new0(PictureLoader, 1);
    loader->symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_picture);
    loader->files =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, release_bytes, destroy_picture);
    return loader;
}

void picture_loader_destroy(PictureLoader *loader)
{
    if (!loader)
        return;
    g_hash_table_destroy(loader->symbols);
    g_hash_table_destroy(loader->files);
    g_free(loader);
}

void picture_loader_isolate(PictureLoader *loader)
{
    loader->isolates = true;
}

size_t picture_loader_weigh(const PictureLoader *loader)
{
    return loader->weight;
}

/* A page's arrays grow by doubling. */
static size_t weigh(const Picture *picture)
{
    const Page *page = picture->drawing;
    return page ? sizeof *page +
                      2 * (page->step_count * sizeof *page->steps + page->items->len * sizeof(Item))
                : g_bytes_get_size(picture->file->bytes);
}

static Picture *decode(const PictureLoader *loader, const char *name, GBytes *bytes, Error *error)
{
    Picture *drawing = loader->isolates ? NULL
                                        : svg_read_drawing(name, g_bytes_get_data(bytes, NULL),
                                                           g_bytes_get_size(bytes));
    if (drawing)
        return drawing;
    PictureFile *file = picture_file_decode(bytes, error);
    if (!file && error->kind != ERROR_CANCELLED)
        error_add_prefix(error, "%s: ", name);
    if (file && loader->isolates)
        file->facts.is_vector = false;
    return file ? picture_from_file(name, file) : NULL;
}

const Picture *picture_load_bytes(PictureLoader *loader, const char *name, GBytes *bytes,
                                  Error *error)
{
    Picture *picture = g_hash_table_lookup(loader->files, bytes);
    if (!picture && (picture = decode(loader, name, bytes, error))) {
        g_hash_table_insert(loader->files, g_bytes_ref(bytes), picture);
        loader->weight += weigh(picture) + 2 * g_bytes_get_size(bytes);
    }
    return picture;
}

static const Picture *load_symbol(PictureLoader *loader, const char *text, Error *error)
{
    Picture *picture = g_hash_table_lookup(loader->symbols, text);
    if (!picture && (picture = symbol_create_picture(text, error))) {
        g_hash_table_insert(loader->symbols, g_strdup(text), picture);
        loader->weight += weigh(picture);
    }
    return picture;
}

static void refuse_name(const char *name, bool reads_files, Error *error)
{
    const char *nearest = names_nearest(builtin_picture_name, name);
    if (nearest)
        error_request(error, "unknown picture \"%s\"; did you mean \"%s\"?", name, nearest);
    else
        error_request(error, "unknown picture \"%s\"; give a built-in picture's name%s", name,
                      reads_files ? ", one emoji, or an SVG, PNG or JPEG file" : " or one emoji");
}

static char *path_from(const char *folder, const char *name)
{
    return g_path_is_absolute(name) || g_str_equal(folder, ".")
               ? g_strdup(name)
               : g_build_filename(folder, name, NULL);
}

const Picture *picture_load(PictureLoader *loader, const char *name, const char *folder,
                            Error *error)
{
    const Picture *builtin = builtin_picture(name);
    if (builtin)
        return builtin;
    if (symbol_is_one(name))
        return load_symbol(loader, name, error);

    g_autofree char *path = folder ? path_from(folder, name) : NULL;
    if (!path || !(strpbrk(name, "./") || (file_exists(path) && !file_is_folder(path)))) {
        refuse_name(name, path != NULL, error);
        return NULL;
    }
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_MASK_BYTES, error);
    return bytes ? picture_load_bytes(loader, path, bytes, error) : NULL;
}
