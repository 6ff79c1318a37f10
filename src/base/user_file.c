#include "base/user_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/bundle.h"
#include "base/inputs.h"
#include "base/stop.h"

/* Like read(), but it waits even on a pipe or a terminal that the program before us left
 * non-blocking, and only for as long as the work is wanted. */
static ssize_t read_patiently(int descriptor, void *block, size_t size)
{
    enum { MILLISECONDS = 200 };
    do {
        const int ready = poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, MILLISECONDS);
        const ssize_t count = ready > 0 ? read(descriptor, block, size) : -1;
        if (count >= 0 || (ready != 0 && errno != EAGAIN && errno != EINTR))
            return count;
    } while (!stop_wanted());
    return -1;
}

static bool check_size(size_t size, size_t limit, const char *path, Error *error)
{
    return size <= limit ||
           error_request(error, "\"%s\" is over the limit of %zu MiB", path, limit >> 20);
}

static GBytes *refuse(const char *path, ErrorKind kind, int cause, Error *error)
{
    error_set(error, kind, NULL, "cannot read \"%s\": %s", path, g_strerror(cause));
    return NULL;
}

static GBytes *read_descriptor(int descriptor, const char *path, size_t limit, Error *error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 block[16384];
    ssize_t count = 0;
    while (bytes->len <= limit && (count = read_patiently(descriptor, block, sizeof block)) > 0)
        g_byte_array_append(bytes, block, count);

    if (count < 0 && !stop_has_come())
        return refuse(path, errno == EISDIR ? ERROR_REQUEST : ERROR_SYSTEM, errno, error);
    const bool is_whole =
        count < 0 ? error_cancelled(error) : check_size(bytes->len, limit, path, error);
    return is_whole ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

static GBytes *read_bundled(const char *path, size_t limit, Error *error)
{
    GBytes *bytes = bundle_find(path);
    if (!bytes)
        return refuse(path, ERROR_REQUEST, file_is_folder(path) ? EISDIR : ENOENT, error);
    return check_size(g_bytes_get_size(bytes), limit, path, error) ? g_bytes_ref(bytes) : NULL;
}

GBytes *file_read(const char *path, size_t limit, Error *error)
{
    if (bundle_covers(path))
        return read_bundled(path, limit, error);
    inputs_note(path);
    if (strcmp(path, "-") == 0)
        return read_descriptor(STDIN_FILENO, "standard input", limit, error);

    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return refuse(path, ERROR_REQUEST, errno, error);
    GBytes *bytes = read_descriptor(descriptor, path, limit, error);
    close(descriptor);
    return bytes;
}

bool file_exists(const char *path)
{
    return bundle_covers(path) ? bundle_find(path) || file_is_folder(path)
                               : g_file_test(path, G_FILE_TEST_EXISTS);
}

bool file_is_folder(const char *path)
{
    g_auto(GStrv) names = bundle_list(path);
    return names || (!bundle_covers(path) && g_file_test(path, G_FILE_TEST_IS_DIR));
}

GStrv folder_list(const char *path)
{
    GStrv bundled = bundle_list(path);
    if (bundled)
        return bundled;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GDir) folder = bundle_covers(path) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_strv_builder_add(names, name);
    return g_strv_builder_end(names);
}

bool file_has_signature(const void *bytes, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}
