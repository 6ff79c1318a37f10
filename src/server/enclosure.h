/* What the body of a call holds: a roster or a book file, the user's own files, or both. */
#ifndef SERVER_ENCLOSURE_H
#define SERVER_ENCLOSURE_H

#include "base/bundle.h"
#include "options/command.h"
#include "server/message.h"

/* Starts at zero, and belongs to the call's thread. */
typedef struct {
    GBytes *input; /* the roster or the book file, or NULL; it lasts as long as the enclosure */
    Bundle *files; /* the only ones that the query may name, or NULL */
} Enclosure;

bool enclosure_open(Enclosure *enclosure, Command command, const Call *call, Error *error);
void enclosure_clear(Enclosure *enclosure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Enclosure, enclosure_clear)

#endif
