/* What stands under each answer in the key of a class set. */
#ifndef DOCUMENT_CLASS_KEY_H
#define DOCUMENT_CLASS_KEY_H

#include "document/sheet_layout.h"

/* The pupil's name and group, then the level and the code, below the answer in `frame`. */
void class_key_label(const Document *document, const SheetLayout *layout, Box frame,
                     const Puzzle *puzzle, Page *page);

#endif
