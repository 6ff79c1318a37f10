#include "cli/memory.h"

#include <glib.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

/* Each thread, and Pango starts several, would reserve 72 MiB of addresses and use next to none. */
static void spare_addresses(void)
{
#ifdef __GLIBC__
    enum { STACK_BYTES = 1 << 20 };
    pthread_attr_t attributes;
    mallopt(M_ARENA_MAX, 1);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
}

static void give_up(const char *domain, GLogLevelFlags level, const char *message, void *status)
{
    (void)domain, (void)level;
    fprintf(stderr, "mazepress: out of memory; try a smaller maze or run (%s)\n", message);
    _exit(GPOINTER_TO_INT(status));
}

void memory_prepare(int status)
{
    struct rlimit addresses;
    if (getrlimit(RLIMIT_AS, &addresses) != 0 || addresses.rlim_cur == RLIM_INFINITY)
        return;
    spare_addresses();
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, give_up,
                      GINT_TO_POINTER(status));
}
