/* Makes a document keep the rules of the printer that --printer names. */
#ifndef PRINTER_BINDING_H
#define PRINTER_BINDING_H

#include "document/document.h"

/* Once the pages are planned, and before the mazes are chosen: pads the interior with blank pages,
 * and raises the margins, the thinnest line and the smallest text to what the printer asks. A
 * length that was asked for and that breaks a rule is refused. Without --printer it does nothing.
 */
bool binding_apply(Document *document, Error *error);

#endif
