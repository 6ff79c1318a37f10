/* Has other threads do a job's tasks before it comes to them.
 *
 * A task is only ever a head start. One that nobody has begun, or that failed, the job does in
 * its usual way, so results, warnings and errors are the same however many threads there are. */
#ifndef DOCUMENT_LOOKAHEAD_H
#define DOCUMENT_LOOKAHEAD_H

#include "document/document.h"

/* Each thread builds its own grids, so a maze with more cells than this is left to one. */
enum { POSTER_CELLS = 100000 };

/* How many threads may work for the run. Under caps it is one: each maze must be admitted before
 * it is built, and a server has others to serve. */
unsigned document_threads(const Document *document);

/* Of those, how many are worth starting to draw so many pages of a part. */
unsigned document_drawing_threads(const Document *document, const Part *part, uint32_t pages);

/* What each thread needs its own of. */
typedef struct {
    GridCache *grids;
    void *tool; /* such as a typesetter; or NULL */
} Workspace;

typedef void *(*ToolMaker)(void);

typedef struct {
    size_t count;     /* they are begun in order */
    size_t most_held; /* results that may wait to be taken, or 0 for any number */
    void *(*run)(const void *context, size_t index, Workspace workspace); /* NULL if it fails */
    GDestroyNotify destroy;                                               /* a result */
    const void *context;
    ToolMaker create_tool; /* or NULL */
    GDestroyNotify destroy_tool;
} Tasks;

typedef struct Lookahead Lookahead;

/* `threads` counts the caller's, whose workspace is given. With one, it returns NULL, which will do
 * for the functions below. */
Lookahead *lookahead_start(Tasks tasks, unsigned threads, Workspace workspace);

/* The same on all the document's threads, for tasks that need no tool. */
Lookahead *lookahead_start_choosing(Tasks tasks, const Document *document);

void lookahead_end(Lookahead *lookahead);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lookahead, lookahead_end)

/* The task's result, to keep; or NULL if the caller must do the work itself. While another thread
 * is at it, the caller runs later tasks. */
void *lookahead_take(Lookahead *lookahead, size_t index);

#endif
