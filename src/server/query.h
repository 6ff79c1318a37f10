/* Reads a query as the command line would be read. */
#ifndef SERVER_QUERY_H
#define SERVER_QUERY_H

#include "options/options.h"
#include "server/message.h"

bool query_takes_codes(Command command);

/* Forbids files, then sets an option for each parameter. The values of code= go into `codes`,
 * which does not own them. */
bool query_read(const Call *call, Options *options, GPtrArray *codes, Error *error);

#endif
