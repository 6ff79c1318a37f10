#include "base/file_name.h"

#include <fcntl.h>
#include <glib.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* as in Linux, which then reports the loop to whoever opens the name */

/* Replaces the name of a link with what it holds. */
static bool follow_link(char **path)
{
    g_autofree char *target = g_file_read_link(*path, NULL);
    if (!target)
        return false;
    g_autofree char *folder = g_path_get_dirname(*path);
    g_free(*path);
    *path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    return true;
}

char *file_name_follow(const char *path)
{
    char *end = g_strdup(path);
    for (int links = 0; links < MOST_LINKS && follow_link(&end); links++)
        continue;
    return end;
}

static bool stat_folder_of(const char *path, struct stat *facts)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return stat(folder, facts) == 0;
}

static int descriptor_named(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    guint64 number;
    struct stat folder, ours;
    const bool is_ours = g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &number, NULL) &&
                         stat_folder_of(path, &folder) && stat("/dev/fd", &ours) == 0 &&
                         folder.st_dev == ours.st_dev && folder.st_ino == ours.st_ino;
    return is_ours ? (int)number : -1;
}

int file_name_descriptor(const char *path)
{
    g_autofree char *name = g_strdup(path);
    for (int links = 0; links < MOST_LINKS && descriptor_named(name) < 0 && follow_link(&name);)
        links++;
    return descriptor_named(name);
}

char *file_name_place(const char *path)
{
    struct stat file, folder;
    path = file_name_for_output(path);
    g_autofree char *end = file_name_follow(path);
    if ((stat(path, &file) == 0 && !S_ISREG(file.st_mode)) || !stat_folder_of(end, &folder))
        return NULL;
    g_autofree char *name = g_path_get_basename(end);
    return g_strdup_printf("%ju:%ju/%s", (uintmax_t)folder.st_dev, (uintmax_t)folder.st_ino, name);
}

/* Each name stands for one byte of the folder. A folder opens only for reading, and so takes only
 * shared locks: we lock the byte, and then look for anyone else's lock on it. Two runs that do so
 * at the same moment may both give way, which is harmless. */
bool file_name_reserve(const char *name, int *reservation)
{
    const struct flock ours = {.l_type = F_RDLCK, .l_start = g_str_hash(name) >> 1, .l_len = 1};
    struct flock rival = {.l_type = F_WRLCK, .l_start = ours.l_start, .l_len = 1};
    *reservation = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (*reservation < 0 || fcntl(*reservation, F_OFD_SETLK, &ours) != 0 ||
        fcntl(*reservation, F_OFD_GETLK, &rival) != 0 || rival.l_type == F_UNLCK)
        return true;
    close(*reservation);
    return false;
}

void file_name_release(int reservation)
{
    if (reservation >= 0)
        close(reservation);
}
