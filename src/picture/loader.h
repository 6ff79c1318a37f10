/* Finds the picture that a user means, and loads each only once. Errors name the picture.
 *
 * A loader is for one thread. Its pictures are for any, and live as long as it does. */
#ifndef PICTURE_LOADER_H
#define PICTURE_LOADER_H

#include "page/picture.h"

typedef struct PictureLoader PictureLoader;

PictureLoader *picture_loader_create(void);
void picture_loader_destroy(PictureLoader *loader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PictureLoader, picture_loader_destroy)

/* From now on, only the decoder's process parses or draws a file. An SVG thus becomes pixels. */
void picture_loader_isolate(PictureLoader *loader);

/* The bytes that its pictures hold, or somewhat more. */
size_t picture_loader_weigh(const PictureLoader *loader);

/* `name` is a built-in picture's, or one character, or else the path of an SVG, PNG or JPEG file
 * from `folder`, which may be ".". With no folder no file is read, as befits a server. */
const Picture *picture_load(PictureLoader *loader, const char *name, const char *folder,
                            Error *error);

/* The content of such a file. `name` is for messages. */
const Picture *picture_load_bytes(PictureLoader *loader, const char *name, GBytes *bytes,
                                  Error *error);

#endif
