/* The latest plans, kept so that turning a page does not grade a whole book again. */
#ifndef SERVER_PLANS_H
#define SERVER_PLANS_H

#include "document/document.h"

/* Never changes once it is kept, so any threads may draw from it. */
typedef struct {
    char *key; /* all that decided it, or NULL if it is not to be kept */
    Options *options;
    GPtrArray *codes;
    Document *document;
    GPtrArray *warnings; /* that planning gave */
    int64_t made;        /* monotonic time */
    size_t weight;       /* the bytes that it holds, or somewhat more */
} Plan;

Plan *plan_create(Command command);
Plan *plan_hold(Plan *plan);
void plan_release(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_release)

/* Sets the key from the options, the codes and the body, which may be NULL. */
void plan_identify(Plan *plan, GBytes *body);

/* Starts at zero. */
typedef struct {
    GMutex lock;
    GQueue kept; /* the latest used first */
    size_t weight;
} Plans;

/* One with the same key, for the caller to release; or NULL. */
Plan *plans_find(Plans *plans, const Plan *wanted);

/* The longest unused go, to keep all within CAP_PLAN_BYTES. */
void plans_keep(Plans *plans, Plan *plan);
void plans_clear(Plans *plans);

#endif
