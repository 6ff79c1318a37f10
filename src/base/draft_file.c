#include "base/draft_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_name.h"

static char *temporary_name(const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    return g_strdup_printf("%s/.mazepress-%08x%08x", folder, g_random_int(), g_random_int());
}

static int open_nameless(const char *target)
{
#ifdef O_TMPFILE
    g_autofree char *folder = g_path_get_dirname(target);
    if (access("/proc/self/fd", X_OK) == 0)
        return open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    return -1;
}

int draft_file_open(DraftFile *draft, const char *path)
{
    *draft = (DraftFile){.descriptor = -1};

    /* Whoever opened it chose where to write, as a shell does with >>. */
    const int open_already = strcmp(path, "-") == 0 ? STDOUT_FILENO : file_name_descriptor(path);
    if (open_already >= 0) {
        draft->descriptor = fcntl(open_already, F_DUPFD_CLOEXEC, 0);
        return draft->descriptor < 0 ? errno : 0;
    }

    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && !S_ISREG(old.st_mode)) {
        draft->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return draft->descriptor < 0 ? errno : 0;
    }
    if (exists && access(path, W_OK) != 0)
        return errno;

    draft->target = file_name_follow(path);
    draft->descriptor = open_nameless(draft->target);
    if (draft->descriptor < 0) {
        draft->temporary = temporary_name(draft->target);
        draft->descriptor = open(draft->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    }
    if (draft->descriptor < 0)
        return errno;
    if (exists)
        fchmod(draft->descriptor, old.st_mode & 0777);
    return 0;
}

static int link_nameless(const DraftFile *draft, const char *name)
{
    char source[sizeof "/proc/self/fd/2147483647"];
    snprintf(source, sizeof source, "/proc/self/fd/%d", draft->descriptor);
    return linkat(AT_FDCWD, source, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 ? 0 : errno;
}

int draft_file_publish(DraftFile *draft, bool replace)
{
    if (!draft->target)
        return 0;
    if (!draft->temporary && link_nameless(draft, draft->target) == 0)
        return 0;
    if (!replace && access(draft->target, F_OK) == 0)
        return EEXIST;

    /* An old file goes only once the new one is safely on the disk. */
    if (fsync(draft->descriptor) != 0 && errno != EINVAL)
        return errno;
    if (!draft->temporary) {
        draft->temporary = temporary_name(draft->target);
        const int failure = link_nameless(draft, draft->temporary);
        if (failure)
            return failure;
    }
    if (rename(draft->temporary, draft->target) != 0)
        return errno;
    g_clear_pointer(&draft->temporary, g_free);
    return 0;
}

void draft_file_close(DraftFile *draft)
{
    if (draft->descriptor >= 0)
        close(draft->descriptor);
    if (draft->temporary)
        unlink(draft->temporary);
    g_free(draft->temporary);
    g_free(draft->target);
}
