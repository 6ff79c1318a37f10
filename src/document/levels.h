/* The level that is printed beside each maze. */
#ifndef DOCUMENT_LEVELS_H
#define DOCUMENT_LEVELS_H

#include "document/document.h"

/* A maze that was asked for at one level, and is at it, keeps that level as it was typed. Any other
 * gets its measured level as a whole number, if the words have a place for one. */
bool levels_settle(const Document *document, Error *error);

#endif
