/* What the static site asks of the engine, which `make site` compiles to WebAssembly.
 *
 * A maze comes as a JSON object that is good until the next call, or NULL if memory ran out.
 * It is one maze of the json format, or else has an "error" and the "option" at fault.
 */
#ifndef SITE_ENGINE_H
#define SITE_ENGINE_H

#include <stdint.h>

#include "base/date.h"

/* Maze `number` of a seed. Names are as on the command line, and `level` is in hundredths. An
 * empty name, or a level of 0, is an option that was left out. */
const char *site_sheet(const char *seed, uint32_t number, const char *shape, const char *mask,
                       const char *size, const char *style, int32_t level);

const char *site_daily(Date date);

/* With the words of given.h. A lesson also has the "target" that its instruction names. */
const char *site_reprint(const char *code, const char *mask_text, const char *reveal,
                         char *message);

/* Whether a route can draw this capital. */
bool site_has_letter(uint32_t character);

#endif
