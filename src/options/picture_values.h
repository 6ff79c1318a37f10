/* Loads what the value of a picture, a border or a theme names. */
#ifndef OPTIONS_PICTURE_VALUES_H
#define OPTIONS_PICTURE_VALUES_H

#include "options/options.h"

/* Keeps all that the options of a run have loaded. It is for one thread. */
typedef struct PictureShelf PictureShelf;

PictureShelf *picture_shelf_create(void);
void picture_shelf_destroy(PictureShelf *shelf);
void picture_shelf_isolate(PictureShelf *shelf);
size_t picture_shelf_weigh(const PictureShelf *shelf);

typedef struct {
    PictureShelf *shelf;
    const Options *options;
    const char *folder; /* that files are relative to; NULL if none may be read */
} PictureSource;

static inline bool option_has_pictures(const OptionSpec *spec)
{
    return spec->type == TYPE_PICTURE || spec->type == TYPE_BORDER || spec->type == TYPE_THEME;
}

/* Fills in the value's union from its text. */
bool picture_value_load(const PictureSource *source, const OptionSpec *spec, Value *value,
                        Error *error);

#endif
