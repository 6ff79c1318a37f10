/* QR codes, as filled paths. */
#ifndef PAGE_QR_CODE_H
#define PAGE_QR_CODE_H

#include "page/page.h"

enum { QR_QUIET_ZONE = 4 }; /* modules of white on each side, as the standard asks */

/* The least version that holds the text, or 0 if it could not be encoded. */
int qr_code_version(const char *text);

/* Across a code of this version, with its quiet zone. */
static inline int qr_code_modules(int version)
{
    return 17 + 4 * version + 2 * QR_QUIET_ZONE;
}

/* Fills a square with black on white. The version must hold the text, and whatever room it has to
 * spare goes to correcting errors. */
void qr_code_draw(Page *page, Box box, const char *text, int version);

#endif
