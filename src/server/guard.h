/* Keeps other web sites from using the server through the user's browser. */
#ifndef SERVER_GUARD_H
#define SERVER_GUARD_H

#include "server/message.h"

#define POLICY_NOTHING                                                                             \
    "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

/* Cairo colours an SVG with style attributes, and holds emoji as data. */
#define POLICY_PICTURE POLICY_NOTHING "; style-src 'unsafe-inline'; img-src data:"

/* The studio shows a page, and prints a PDF, from a blob that it has fetched. */
#define POLICY_APP                                                                                 \
    POLICY_NOTHING "; script-src 'self'; style-src 'self'; connect-src 'self'; "                   \
                   "img-src 'self' blob: data:; frame-src blob:"

/* False, with the refusal in `reply`, for a call to another host or from another site. */
bool guard_admit(const Call *call, Reply *reply);

#endif
