/* What a writer has made of each picture, so that a file holds it only once. */
#ifndef OUTPUT_PICTURE_STORE_H
#define OUTPUT_PICTURE_STORE_H

#include "page/page.h"

typedef struct {
    PictureForm form;
    uint32_t side; /* in pixels, or 0 for paths */
    Color ground;  /* that its pixels were flattened onto, if they were */
} PictureKey;

typedef struct PictureStore PictureStore;

PictureStore *picture_store_create(GDestroyNotify destroy);
void picture_store_destroy(PictureStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PictureStore, picture_store_destroy)

/* One with more pixels than the key asks for will do. NULL if there is none. */
void *picture_store_find(const PictureStore *store, PictureKey key);
void picture_store_add(PictureStore *store, PictureKey key, void *made);

#endif
