/* Makes a document keep the rules of the printer that --printer names. */
#ifndef DOCUMENT_PRINTER_H
#define DOCUMENT_PRINTER_H

#include "document/document.h"

/* A planner calls this once it knows how many pages the interior has, and before it chooses
 * mazes. It raises the margins, and the look's thinnest line and smallest text, to what the
 * printer asks of the book once it is padded. A length that was asked for and that breaks a rule
 * is refused. Without --printer it does nothing. */
bool printer_prepare(Document *document, uint32_t page_count, Error *error);

/* After any planner: pads the interior with the blank pages that the printer wants, and adds the
 * part for --cover. */
bool printer_finish(Document *document, Error *error);

/* Whether a PDF for this destination is a press file. A cover always is; --printer implies it for
 * the others, unless --no-press asks for an ordinary PDF of the same layout. */
bool printer_wants_press(const Options *options, OptionId destination);

#endif
