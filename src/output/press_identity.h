/* What a press file says about itself: its metadata, and the entries that PDF/X-1a asks for. */
#ifndef OUTPUT_PRESS_IDENTITY_H
#define OUTPUT_PRESS_IDENTITY_H

#include <hpdf.h>

#include "output/format.h"

/* The file's identifier comes from `pages`, an MD5 of what is drawn, which this closes. */
void press_identify(HPDF_Doc pdf, const Content *content, GChecksum *pages);

#endif
