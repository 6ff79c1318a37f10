/* What one request, and one client, may cost. The manual states these. */
#ifndef SERVER_CAPS_H
#define SERVER_CAPS_H

enum {
    MEBIBYTE = 1 << 20,
    CAP_BODY_BYTES = 8 * MEBIBYTE,
    CAP_REPLY_BYTES = 64 * MEBIBYTE,
    CAP_MAZES = 2000,
    CAP_CELLS = 2000000,
    CAP_PIXELS = 36000000, /* A4 or Letter at 600 dpi */
    CAP_CONNECTIONS = 256,
    CAP_IDLE_SECONDS = 30,
    CAP_CLIENT_REQUESTS = CAP_CONNECTIONS / 2, /* being answered, or waiting their turn */
    CAP_CLIENT_BYTES = 256 * MEBIBYTE,         /* of bodies, their files, and unread replies */
    CAP_PLAN_BYTES = 64 * MEBIBYTE,            /* of all the plans that are kept */
};

#endif
