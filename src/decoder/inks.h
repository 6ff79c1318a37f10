/* What a silhouette is made from. */
#ifndef DECODER_INKS_H
#define DECODER_INKS_H

#include "decoder/source.h"

/* The reply to DECODE_INKS. */
GBytes *inks_find(Source *source, Error *error);

#endif
