#include "base/inputs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file_name.h"

static _Thread_local Inputs *current;

void inputs_begin(Inputs *inputs)
{
    *inputs = (Inputs){.outer = current};
    current = inputs;
}

void inputs_end(Inputs *inputs)
{
    current = inputs->outer;
    g_clear_pointer(&inputs->paths, g_hash_table_unref);
}

/* Paths are kept, and not inode numbers, since a removed file's number goes to the next new one. */
void inputs_note(const char *path)
{
    char *real = current ? realpath(strcmp(path, "-") == 0 ? "/dev/stdin" : path, NULL) : NULL;
    for (Inputs *inputs = current; real && inputs; inputs = inputs->outer) {
        if (!inputs->paths)
            inputs->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_hash_table_add(inputs->paths, g_strdup(real));
    }
    free(real);
}

static void note_path(void *path, G_GNUC_UNUSED void *value, G_GNUC_UNUSED void *context)
{
    inputs_note(path);
}

void inputs_note_all(GHashTable *paths)
{
    if (paths)
        g_hash_table_foreach(paths, note_path, NULL);
}

static gboolean is_same_file(void *path, G_GNUC_UNUSED void *value, void *context)
{
    const struct stat *wanted = context;
    struct stat file;
    return stat(path, &file) == 0 && file.st_dev == wanted->st_dev && file.st_ino == wanted->st_ino;
}

bool inputs_include(const char *path)
{
    struct stat file;
    if (stat(file_name_for_output(path), &file) != 0 || !S_ISREG(file.st_mode))
        return false;
    for (const Inputs *inputs = current; inputs; inputs = inputs->outer)
        if (inputs->paths && g_hash_table_find(inputs->paths, is_same_file, &file))
            return true;
    return false;
}
