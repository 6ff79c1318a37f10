/* The text of the records file. */
#ifndef GAME_RECORDS_JSON_H
#define GAME_RECORDS_JSON_H

#include "game/records.h"

enum { RECORDS_VERSION = 1 };

typedef enum { DECODED, DECODED_DAMAGED, DECODED_NEWER } Decoded;

/* Free the result with free(). NULL if memory ran out. */
char *records_encode(const Records *records);

/* Fills empty records. If the text is damaged they may be part filled, and `damage` says where. */
Decoded records_decode(Records *records, const char *text, Error *damage);

#endif
