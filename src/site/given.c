#include "site/given.h"

#include <stdlib.h>
#include <string.h>

#include "grid/lettering.h"

static uint32_t split_message(char *message, Grapheme *graphemes)
{
    uint32_t count = 0;
    for (char *line = strtok(message, "\n"); line; line = strtok(NULL, "\n"))
        graphemes[count++] = (Grapheme){line + 1, *line == '+'};
    return count;
}

bool given_read(TypedWords words, GivenWords *given, Error *error)
{
    *given = (GivenWords){.graphemes = calloc(strlen(words.message) + 1, sizeof(Grapheme))};
    if (!given->graphemes)
        return error_no_memory(error);
    if (*words.mask_text && lettering_can_set(words.mask_text) &&
        !(given->mask = lettering_mask(words.mask_text, error)))
        return false;

    const uint32_t count = split_message(words.message, given->graphemes);
    given->each[0] = (Given){.mask = given->mask, .secret = {SECRET_WORDS, .text = words.reveal}};
    given->each[1].secret = (Secret){SECRET_MESSAGE, count, .graphemes = given->graphemes};
    return true;
}

void given_clear(GivenWords *given)
{
    mask_destroy(given->mask);
    free(given->graphemes);
}
