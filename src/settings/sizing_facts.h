/* All that document/sizing.c may know of a run's looks and words. Like it, this is frozen: no new
 * look belongs here, and the facts are taken before a theme or a language has its say. */
#ifndef SETTINGS_SIZING_FACTS_H
#define SETTINGS_SIZING_FACTS_H

#include "options/options.h"

typedef struct {
    bool is_book;
    unsigned per_page;
    double text_scale;
    double wall, wall_weight;
    bool has_arrows, has_hamster;
    const char *title, *footer;
    bool has_name_line, has_instruction, has_captions; /* on a sheet */
    bool has_head, has_tail, has_page_line;            /* in a book */
} SizingFacts;

SizingFacts sizing_facts_resolve(const Options *options);

#endif
