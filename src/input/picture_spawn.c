/* A plain fork() will not do: the caller's other threads may hold the locks of GLib or Fontconfig,
 * and librsvg's pool of threads would be gone. So a fresh program is run, and from memory, so that
 * the library needs no installed file and never meets a decoder of another version. */
#include "input/picture_spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef MFD_EXEC
#define MFD_EXEC 0x10U /* Linux 6.3 wants it said; earlier ones refuse it */
#endif

#define NAME "mazepress-decoder"

/* A descriptor above the standard three, which the child replaces before it runs. -1 on failure. */
static int open_program(void)
{
    int file = memfd_create(NAME, MFD_CLOEXEC | MFD_EXEC);
    if (file < 0 && errno == EINVAL)
        file = memfd_create(NAME, MFD_CLOEXEC);
    if (file < 0)
        return -1;

    size_t done = 0;
    for (ssize_t count = 0; count >= 0 && done < decoder_program_size; done += MAX(count, 0))
        count = write(file, decoder_program + done, decoder_program_size - done);
    const int moved =
        done == decoder_program_size ? fcntl(file, F_DUPFD_CLOEXEC, STDERR_FILENO + 1) : -1;
    close(file);
    return moved;
}

/* Returns an errno. What Ctrl-C means is for the caller to say, so the child does not hear it. */
static int spawn(pid_t *pid, int program, int socket)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    sigset_t unheard;
    sigfillset(&unheard);
    sigdelset(&unheard, SIGTSTP);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &unheard);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", program);
    const int failure =
        posix_spawn(pid, path, &files, &attributes, (char *[]){NAME, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

bool decoder_start(Decoder *decoder, Error *error)
{
    int ends[2], failure;
    const int program = open_program();
    if (program < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        failure = errno;
    } else {
        decoder->socket = ends[0];
        failure = spawn(&decoder->pid, program, ends[1]);
        close(ends[1]);
        if (failure)
            close(ends[0]);
    }
    if (program >= 0)
        close(program);
    return !failure || error_system(error, "cannot start the process that reads pictures: %s",
                                    g_strerror(failure));
}

size_t decoder_memory(const Decoder *decoder)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/statm", (int)decoder->pid);
    g_autofree char *pages = NULL; /* mapped, resident and more */
    const char *resident =
        g_file_get_contents(path, &pages, NULL, NULL) ? strchr(pages, ' ') : NULL;
    return resident ? g_ascii_strtoull(resident, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

int decoder_finish(Decoder *decoder, bool ended)
{
    if (!ended)
        kill(decoder->pid, SIGKILL);
    close(decoder->socket);
    int status = 0;
    while (waitpid(decoder->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}
