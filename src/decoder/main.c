/* The decoder: a program that reads one picture, answers one request about it, and ends. Its caller
 * (input/picture_process.c) holds it to the limits. It leaves its memory for the system to free. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/limits.h"
#include "decoder/inks.h"
#include "decoder/pixels.h"

/* When memory runs out, Linux would otherwise kill the largest process, which may be the caller. */
static void offer_to_be_killed(void)
{
    FILE *score = fopen("/proc/self/oom_score_adj", "w");
    if (!score)
        return;
    fputs("1000", score);
    fclose(score);
}

/* Should the caller die or be frozen, nobody else would end this process. */
static void confine(void)
{
    closefrom(STDERR_FILENO + 1);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){4 * LIMIT_PICTURE_SECONDS, 4 * LIMIT_PICTURE_SECONDS});
    g_setenv("RAYON_NUM_THREADS", "2", true); /* librsvg's filters would take every core */
}

static GBytes *answer(const DecoderRequest *request, Error *error)
{
    Source source;
    if (!source_read(&source, request, stdin, error))
        return NULL;
    if (request->task == DECODE_FACTS)
        return pixels_measure(&source, error);
    return request->task == DECODE_PIXELS ? pixels_draw(&source, request, error)
                                          : inks_find(&source, error);
}

static bool send_reply(ErrorKind failure, const void *content, size_t size)
{
    const DecoderReply reply = {failure, size};
    return fwrite(&reply, sizeof reply, 1, stdout) == 1 && fwrite(content, size, 1, stdout) == 1 &&
           fflush(stdout) == 0;
}

int main(void)
{
    confine();
    offer_to_be_killed();
    DecoderRequest request;
    if (fread(&request, sizeof request, 1, stdin) != 1)
        return 1;

    Error error;
    GBytes *content = answer(&request, &error);
    if (!content && errno == ENOMEM)
        picture_no_memory(&error);
    const bool sent =
        content ? send_reply(ERROR_NONE, g_bytes_get_data(content, NULL), g_bytes_get_size(content))
                : send_reply(error.kind, error.message, strlen(error.message));

    /* It waits to be killed, so that its id cannot have passed to another process by then. */
    while (getchar() != EOF)
        continue;
    _exit(!sent);
}
