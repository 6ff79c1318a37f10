/* The site has no files, so its one Sink gathers the reply in memory. */
#ifndef SITE_REPLY_H
#define SITE_REPLY_H

#include "output/json_stream.h"

/* Drops the last reply, and opens an object. */
JsonStream reply_begin(void);

/* Closes the object. NULL if memory ran out. */
const char *reply_end(JsonStream *stream);

#endif
