#include "cli/progress_bar.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, DELAY_MS = 500, TICK_MS = 100 };

struct ProgressBar {
    GThread *thread;
    GMutex lock;
    GCond finishing;
    bool finished;
    const char *stage;
    size_t done, total;
    int shown; /* characters on the screen */
};

static void wipe(ProgressBar *bar)
{
    if (bar->shown > 0)
        fprintf(stderr, "\r%*s\r", bar->shown, "");
    bar->shown = 0;
}

static void draw(ProgressBar *bar, unsigned tick)
{
    char track[BAR_WIDTH + 1] = "";
    const size_t total = MAX(bar->total, 1);
    for (size_t i = 0; i < BAR_WIDTH; i++)
        track[i] = i < bar->done * BAR_WIDTH / total ? '#' : '.';
    bar->shown = fprintf(stderr, "\r%-9s [%s] %3zu%% %c", bar->stage, track,
                         bar->done * 100 / total, "|/-\\"[tick % 4]);
}

static void *run(void *context)
{
    ProgressBar *bar = context;
    g_mutex_lock(&bar->lock);
    for (unsigned tick = 0; !bar->finished; tick++) {
        const gint64 pause = (tick ? TICK_MS : DELAY_MS) * G_TIME_SPAN_MILLISECOND;
        if (!g_cond_wait_until(&bar->finishing, &bar->lock, g_get_monotonic_time() + pause))
            draw(bar, tick);
    }
    wipe(bar);
    g_mutex_unlock(&bar->lock);
    return NULL;
}

ProgressBar *progress_bar_create(bool wanted)
{
    ProgressBar *bar = g_new0(ProgressBar, 1);
    g_mutex_init(&bar->lock);
    g_cond_init(&bar->finishing);
    bar->stage = "reading";
    if (wanted && isatty(STDERR_FILENO))
        bar->thread = g_thread_try_new("progress", run, bar, NULL);
    return bar;
}

void progress_bar_destroy(ProgressBar *bar)
{
    g_mutex_lock(&bar->lock);
    bar->finished = true;
    g_cond_signal(&bar->finishing);
    g_mutex_unlock(&bar->lock);
    if (bar->thread)
        g_thread_join(bar->thread);
    g_cond_clear(&bar->finishing);
    g_mutex_clear(&bar->lock);
    g_free(bar);
}

void progress_bar_set(ProgressBar *bar, const char *stage, size_t done, size_t total)
{
    g_mutex_lock(&bar->lock);
    bar->stage = stage;
    bar->done = done;
    bar->total = total;
    g_mutex_unlock(&bar->lock);
}

void progress_bar_print(ProgressBar *bar, const char *start, const char *rest)
{
    g_mutex_lock(&bar->lock);
    wipe(bar);
    fprintf(stderr, "%s%s\n", start, rest);
    g_mutex_unlock(&bar->lock);
}
