#include "input/mask_shelf.h"

#include <glib.h>
#include <sys/stat.h>

#include "base/bundle.h"
#include "input/lettered_mask.h"
#include "input/mask_file.h"

struct MaskShelf {
    GMutex lock;
    GHashTable *masks; /* by identity() */
    size_t weight;
};

MaskShelf *mask_shelf_create(void)
{
    MaskShelf *shelf = g_atomic_rc_box_new0(MaskShelf);
    g_mutex_init(&shelf->lock);
    shelf->masks =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)mask_destroy);
    return shelf;
}

MaskShelf *mask_shelf_hold(MaskShelf *shelf)
{
    return g_atomic_rc_box_acquire(shelf);
}

static void clear(void *data)
{
    MaskShelf *shelf = data;
    g_hash_table_unref(shelf->masks);
    g_mutex_clear(&shelf->lock);
}

void mask_shelf_release(MaskShelf *shelf)
{
    g_atomic_rc_box_release_full(shelf, clear);
}

/* The same for every path to a file, and different once it is written to. */
static char *identity(const char *path)
{
    struct stat file;
    if (strcmp(path, "-") == 0 || bundle_covers(path) || stat(path, &file) != 0)
        return g_strconcat("path ", path, NULL);
    return g_strdup_printf("%ju %ju %jd %jd.%ld", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino,
                           (intmax_t)file.st_size, (intmax_t)file.st_ctim.tv_sec,
                           file.st_ctim.tv_nsec);
}

static size_t weigh(const Mask *mask) // NOLINT(misc-no-recursion): variants nest a few deep
{
    size_t weight = sizeof *mask + (size_t)mask->width * mask->height;
    for (MaskVariant which = 0; which < MASK_VARIANT_COUNT; which++)
        weight += mask->variants[which] ? weigh(mask->variants[which]) : 0;
    return weight;
}

size_t mask_shelf_weigh(const MaskShelf *shelf)
{
    return shelf->weight;
}

static const Mask *shelve(MaskShelf *shelf, const char *key, Mask *mask)
{
    if (!mask)
        return NULL;
    g_hash_table_insert(shelf->masks, g_strdup(key), mask);
    shelf->weight += weigh(mask);
    return mask;
}

const Mask *mask_shelf_read(MaskShelf *shelf, const char *path, const char *encoding, Error *error)
{
    g_autofree char *key = identity(path);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&shelf->lock);
    const Mask *mask = g_hash_table_lookup(shelf->masks, key);
    return mask ? mask : shelve(shelf, key, mask_read(path, encoding, error));
}

const Mask *mask_shelf_spell(MaskShelf *shelf, const char *text, Error *error)
{
    g_autofree char *key = g_strconcat("letters ", text, NULL);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&shelf->lock);
    const Mask *mask = g_hash_table_lookup(shelf->masks, key);
    return mask ? mask : shelve(shelf, key, lettered_mask_create(text, error));
}
