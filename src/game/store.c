#include "game/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/sink.h"
#include "base/text_file.h"
#include "game/records_json.h"

/* Room for a long trail in each unfinished game. */
enum { MOST_BYTES = 128 << 20 };

struct Store {
    char *path;
    int lock; /* on the folder, since each write puts a new file in place */
    Records *records;
};

char *store_default_path(void)
{
    const char *state = g_getenv("XDG_STATE_HOME");
    if (state && g_path_is_absolute(state))
        return g_build_filename(state, "mazepress", "records.json", NULL);
    return g_build_filename(g_get_home_dir(), ".local", "state", "mazepress", "records.json", NULL);
}

static bool lock_folder(Store *store, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(store->path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        store->lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (store->lock < 0 || TEMP_FAILURE_RETRY(flock(store->lock, LOCK_EX)) != 0)
        return error_system(error, "cannot keep records in \"%s\": %s", folder, g_strerror(errno));
    return true;
}

static bool set_aside(const char *path, const char *damage, const Reporter *reporter, Error *error)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    for (unsigned number = 2; g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%u", path, number);
    }
    if (rename(path, aside) != 0)
        return error_system(error, "\"%s\" is damaged and cannot be set aside: %s", path,
                            g_strerror(errno));
    report_warning(reporter,
                   "the records were damaged (%s) and start afresh; the old file is \"%s\"", damage,
                   aside);
    return true;
}

static bool load(Store *store, const Reporter *reporter, Error *error)
{
    if (access(store->path, F_OK) != 0 && errno == ENOENT)
        return true;
    g_autoptr(GBytes) bytes = file_read(store->path, MOST_BYTES, error);
    if (!bytes)
        return false;

    Error damage;
    g_autofree char *text =
        text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &damage);
    const Decoded decoded = text ? records_decode(store->records, text, &damage) : DECODED_DAMAGED;
    if (decoded == DECODED)
        return true;
    if (decoded == DECODED_NEWER)
        return error_request(error, "the records are from a newer mazepress; upgrade to use \"%s\"",
                             store->path);
    records_destroy(store->records);
    store->records = records_create();
    return set_aside(store->path, text ? damage.message : "not text", reporter, error);
}

Store *store_open(const char *path, const Reporter *reporter, Error *error)
{
    Store *store = g_new(Store, 1);
    *store = (Store){.path = g_strdup(path), .lock = -1, .records = records_create()};
    if (lock_folder(store, error) && load(store, reporter, error))
        return store;
    store_close(store);
    return NULL;
}

Records *store_records(const Store *store)
{
    return store->records;
}

bool store_commit(const Store *store, Error *error)
{
    char *text = records_encode(store->records);
    if (!text)
        return error_no_memory(error);
    Sink *sink = sink_create_file(store->path, error);
    if (sink)
        sink_print(sink, "%s\n", text);
    const bool committed = sink && sink_commit(sink, error);
    sink_destroy(sink);
    free(text);
    return committed;
}

void store_close(Store *store)
{
    if (!store)
        return;
    if (store->lock >= 0)
        close(store->lock);
    records_destroy(store->records);
    g_free(store->path);
    g_free(store);
}

Records *store_read(const char *path, const Reporter *reporter, Error *error)
{
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return records_create();
    Store *store = store_open(path, reporter, error);
    Records *records = store ? g_steal_pointer(&store->records) : NULL;
    store_close(store);
    return records;
}
