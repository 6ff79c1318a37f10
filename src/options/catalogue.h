/* The named things that options choose from. Each *_name function is a NameList. */
#ifndef OPTIONS_CATALOGUE_H
#define OPTIONS_CATALOGUE_H

#include <glib.h>

#include "base/assets.h"
#include "base/geometry.h"
#include "base/names.h"
#include "grid/size_name.h"
#include "options/picture_names.h"

const char *shape_name(size_t index);
const char *style_name(size_t index);
const char *printer_name(size_t index);
const char *stock_name(size_t index);
const char *cover_part_name(size_t index);
const char *cover_style_name(size_t index);
const char *doors_name(size_t index);
const char *mask_name(size_t index);
const char *paper_name(size_t index);
const char *per_page_name(size_t index);
const char *template_name(size_t index);
const char *starter_name(size_t index);
const char *markers_name(size_t index);
const char *outline_name(size_t index);
const char *format_name(size_t index);

typedef enum { LINK_TO_ANSWER, LINK_TO_PLAY } LinkTarget;
const char *link_target_name(size_t index);

/* The name in `names` that `typed` is another word for, or else `typed`. */
const char *catalogue_resolve_alias(NameList names, const char *typed);

/* Portrait, in points. */
Point paper_size(size_t index);
Point paper_of_locale(void);

/* What `mazepress list` can list. */
typedef struct {
    const char *name;
    NameList names;
    char *(*describe)(size_t index); /* or NULL, if it has a folder */
    const char *folder;              /* of the INI files in templates/, if it has any */
} Catalogue;

/* Ended by an entry with no name. */
extern const Catalogue catalogues[];

const char *catalogue_name(size_t index);

/* One line; an INI file gives it in its first comment. Free it with g_free(). */
char *catalogue_describe(const Catalogue *catalogue, size_t index);

/* templates/FOLDER/NAME.ini, or the theme.ini in templates/FOLDER/NAME. */
const Asset *catalogue_file(const char *folder, const char *name);

#endif
