/* The records file. A change is read, made and written under a lock, so that games which run at
 * once all count, and the file is replaced whole, so that a crash leaves the old or the new. */
#ifndef GAME_STORE_H
#define GAME_STORE_H

#include "base/reporter.h"
#include "game/records.h"

typedef struct Store Store;

/* mazepress/records.json under XDG_STATE_HOME. Free it with g_free(). */
char *store_default_path(void);

/* Waits for the lock and reads. A damaged file is set aside with a warning; one from a newer
 * version is refused. */
Store *store_open(const char *path, const Reporter *reporter, Error *error);
Records *store_records(const Store *store);
bool store_commit(const Store *store, Error *error);

/* Gives up the lock and any change that was not committed. */
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* The records as they stand, without making a file or a folder. */
Records *store_read(const char *path, const Reporter *reporter, Error *error);

#endif
