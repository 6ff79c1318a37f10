/* What a printer asks of a book, from templates/printers or from a user's file like them. */
#ifndef PRINTER_RULES_H
#define PRINTER_RULES_H

#include "settings/press.h"

/* Lengths are in points. Zero sets no rule. */
typedef struct PrinterRules {
    char name[64];
    bool even_pages, last_page_blank;
    int32_t fewest_pages, most_pages;
    int32_t most_blank_pages, most_blank_pages_at_end; /* in a row */
    Point smallest_trim, largest_trim;
    bool lacks_trim;  /* it lists its trims, and the book's is not among them */
    double bleed;     /* all round every page */
    double art_bleed; /* on all sides but the binding, in a book where any art runs off a page */
    double margin, inside_margin, advised_inside_margin;
    double thinnest_line, smallest_text;
    int32_t palest_fill;      /* percent of black */
    int32_t least_resolution; /* dots per inch */

    double cover_bleed;
    double spine_per_page, spine_extra;
    int32_t spine_text_from; /* pages */
    double spine_text_margin;
    Point barcode;
    double barcode_margin; /* from the spine and from the foot */
    int32_t most_ink;      /* percent */
} PrinterRules;

/* The rules for a book of this trim and page count. */
bool printer_rules_load(const PressSettings *press, Point trim, uint32_t pages, PrinterRules *rules,
                        Error *error);

/* The width of the spine: --spine, or the printer's formula, or 0 if there is neither. */
double printer_spine(const PressSettings *press, const PrinterRules *rules, uint32_t pages);

/* Refuses a --spine that the formula contradicts. */
bool printer_check_spine(const PressSettings *press, const PrinterRules *rules, uint32_t pages,
                         Error *error);

/* Papers named in millimetres and in inches differ by less than this. */
#define TRIM_TOLERANCE 0.5

#endif
