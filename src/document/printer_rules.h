/* What a printer asks of a book, from templates/printers or from a user's file like them. */
#ifndef DOCUMENT_PRINTER_RULES_H
#define DOCUMENT_PRINTER_RULES_H

#include "options/options.h"

/* Lengths are in points. Zero sets no rule. */
typedef struct PrinterRules {
    const char *text; /* that they were read from */
    char name[64];
    bool even_pages, last_page_blank;
    int32_t fewest_pages, most_pages;
    int32_t most_blank_pages, most_blank_pages_at_end; /* in a row */
    Point smallest_trim, largest_trim;
    double bleed, margin, inside_margin;
    double thinnest_line, smallest_text;

    double cover_bleed;
    double spine_per_page, spine_extra;
    int32_t spine_text_from; /* pages */
    double spine_text_margin;
    Point barcode;
    double barcode_margin; /* from the spine and from the foot */
    int32_t most_ink;      /* percent */
} PrinterRules;

/* The text of the printer's file; free it with g_free(). Without --printer it is the first
 * built-in printer's, which a cover can borrow its measurements from. */
char *printer_rules_read(const Options *options, Error *error);

/* The rules in that text for a book of this trim and page count, on the options' stock. */
bool printer_rules_load(const Options *options, const char *text, Point trim, uint32_t pages,
                        PrinterRules *rules, Error *error);

/* Papers named in millimetres and in inches differ by less than this. */
#define TRIM_TOLERANCE 0.5

#endif
