#include "input/zip.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

static bool refuse_damaged(Error *error)
{
    return error_request(error, "the file is damaged or incomplete; save or download it again");
}

/* Reads until the file ends or `unpacked` passes the limit. */
static GBytes *read_file(Archive *archive, size_t limit, size_t *unpacked)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 block[16384];
    la_ssize_t size = 0;
    while (*unpacked <= limit && (size = archive_read_data(archive, block, sizeof block)) > 0) {
        g_byte_array_append(bytes, block, size);
        *unpacked += size;
    }
    return size < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

static bool read_files(Archive *archive, bool (*wanted)(const char *path), size_t limit,
                       GHashTable *files, Error *error)
{
    size_t unpacked = 0;
    struct archive_entry *entry;
    int status;
    /* A warning is about a name that the locale cannot spell. */
    while ((status = archive_read_next_header(archive, &entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN) {
        const char *name = archive_entry_pathname(entry);
        g_autofree char *path = g_ascii_strdown(name ? name : "", -1);
        if (!wanted(path))
            continue;
        GBytes *bytes = read_file(archive, limit, &unpacked);
        if (!bytes)
            return refuse_damaged(error);
        g_hash_table_replace(files, g_steal_pointer(&path), bytes);
        if (unpacked > limit)
            return error_request(error,
                                 "the file unpacks to over the limit of %zu MiB; remove what is "
                                 "not needed, or save it as CSV",
                                 limit >> 20);
    }
    return status == ARCHIVE_EOF || refuse_damaged(error);
}

GHashTable *zip_unpack(GBytes *zip, bool (*wanted)(const char *path), size_t limit, Error *error)
{
    g_autoptr(Archive) archive = archive_read_new();
    if (!archive) {
        error_no_memory(error);
        return NULL;
    }
    /* This reader goes by the directory, so it passes over a file without inflating it. */
    archive_read_support_format_zip_seekable(archive);
    if (archive_read_open_memory(archive, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip))) {
        refuse_damaged(error);
        return NULL;
    }
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    return read_files(archive, wanted, limit, files, error) ? g_steal_pointer(&files) : NULL;
}
