/* Where the QR code beside each maze leads. */
#ifndef SETTINGS_LINK_H
#define SETTINGS_LINK_H

#include "maze/recipe.h"
#include "options/catalogue.h"
#include "options/options.h"

typedef struct {
    char *url; /* or NULL, for no codes */
    LinkTarget target;
    int version; /* of a QR code that holds any maze's address, so that all are one size */
} Link;

/* Needs link_clear() even if it fails. */
bool link_resolve(const Options *options, Link *link, Error *error);
void link_clear(Link *link);

/* As in "URL#answer?code=CODE". Free with g_free(). */
char *link_address(const Link *link, const Recipe *recipe);

/* Whether it names the machine that opens it, which for a phone is the phone. */
bool link_is_local(const Link *link);

#endif
