/* What the readers of .xlsx and .ods share. */
#ifndef INPUT_SPREADSHEET_XML_H
#define INPUT_SPREADSHEET_XML_H

#include "input/spreadsheet.h"

/* Names are compared without their namespace prefix, which each program chooses. */
bool xml_is(const char *name, const char *local);

/* "" if there is none. */
const char *xml_attribute(const char **names, const char **values, const char *local);

/* A whole number from 1 up, or else `otherwise`. */
uint32_t xml_number(const char *text, uint32_t otherwise);

/* Takes the part out of the table, so that none is read twice. */
bool xml_read_part(GHashTable *parts, const char *path, const GMarkupParser *parser, void *context,
                   Error *error);

void warn_of_unread_sheet(const Spreadsheet *sheet, const char *read, const char *unread);

#endif
