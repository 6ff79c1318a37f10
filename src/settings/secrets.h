/* What the mazes' routes are to hide: --message, --reveal or --reveal-picture. */
#ifndef SETTINGS_SECRETS_H
#define SETTINGS_SECRETS_H

#include "base/reporter.h"
#include "maze/series.h"
#include "options/options.h"

typedef struct {
    SecretKind kind;
    const Value *values;
    const Value *size, *level, *mask_fill;
} SecretSettings;

SecretSettings secrets_resolve(const Options *options);

/* Refuses the flags that a drawn route leaves nothing to decide. A file's are passed over, since it
 * may hold them for other chapters. */
bool secrets_check(const Options *options, const Reporter *reporter, Error *error);

Secret secrets_turn(const SecretSettings *secrets, uint32_t turn);

/* Puts the secret into a wish. One that is drawn keeps nothing of it, but takes its level for a
 * size. */
void secrets_wish(const SecretSettings *secrets, uint32_t turn, Wish *wish);

static inline bool secrets_are_drawn(const SecretSettings *secrets)
{
    return secret_is_drawn(&(Secret){.kind = secrets->kind});
}

#endif
