/* Reads a query as the command line would be read. */
#ifndef SERVER_QUERY_H
#define SERVER_QUERY_H

#include "options/options.h"
#include "server/enclosure.h"

bool query_takes_codes(Command command);

/* Whether the server decides this option, and no query may. */
bool query_reserves(OptionId id);

/* Opens the body, forbids any file but those in it, and sets an option for each
 * parameter. Copies of the values of code= go into `codes`, for a command that takes them. */
bool query_read(const Call *call, Options *options, Enclosure *enclosure, GPtrArray *codes,
                Error *error);

#endif
