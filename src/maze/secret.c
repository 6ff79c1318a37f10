#include "maze/secret.h"

#include <stddef.h>

#include "maze/series.h"

/* A mark is a built-in picture's id, or one of these and a fingerprint. */
enum { MARK_OF_TEXT = 1 << 29, MARK_OF_FILE = 1 << 28, FINGERPRINT_BITS = MARK_OF_FILE - 1 };

static const struct {
    const char *option, *what;
} kinds[] = {
    [SECRET_MESSAGE] = {"message", "message"},
    [SECRET_WORDS] = {"reveal", "word"},
    [SECRET_PICTURE] = {"reveal-picture", "picture"},
};

const char *secret_option(SecretKind kind)
{
    return kinds[kind].option;
}

uint32_t secret_count_hidden(const Secret *secret)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < secret->count; i++)
        count += secret->graphemes[i].is_hidden;
    return count;
}

uint32_t secret_mark(const Secret *secret, uint32_t seed)
{
    const Mask *picture = secret->picture;
    if (picture && picture->id)
        return picture->id;
    SeriesKey hash = (uint64_t)(picture ? picture->fingerprint : 0) << 32 | seed;
    hash = series_branch(hash, secret->text ? secret->text : "");
    for (uint32_t i = 0; i < secret->count; i++)
        if (secret->graphemes[i].is_hidden)
            hash = series_branch(hash, secret->graphemes[i].text);
    return (secret->kind == SECRET_PICTURE ? MARK_OF_FILE : MARK_OF_TEXT) |
           (uint32_t)(hash & FINGERPRINT_BITS);
}

static bool find_builtin(const char *code, uint32_t id, Secret *secret, Error *error)
{
    const BuiltinMask *known = builtin_masks;
    while (known->name && known->id != id)
        known++;
    if (!known->name)
        return error_request(error, "the maze %.60s hides a picture of a newer version; upgrade",
                             code);
    *secret = (Secret){SECRET_PICTURE, .picture = mask_builtin(id, error)};
    return secret->picture;
}

/* A file may have been read with or without --mask-fill. */
static bool find_reading(uint32_t mark, uint32_t seed, const Secret *given, Secret *secret)
{
    *secret = *given;
    for (MaskVariant which = 0; secret_mark(secret, seed) != mark; which++) {
        if (!given->picture || which == MASK_VARIANT_COUNT)
            return false;
        secret->picture = mask_variant(given->picture, which);
    }
    return true;
}

bool secret_find(const char *code, bool is_message, uint32_t mark, uint32_t seed,
                 const Secret *given, Secret *secret, Error *error)
{
    if (!is_message && mark < MARK_OF_FILE)
        return find_builtin(code, mark, secret, error);
    const SecretKind kind = is_message            ? SECRET_MESSAGE
                            : mark & MARK_OF_TEXT ? SECRET_WORDS
                                                  : SECRET_PICTURE;
    const char *option = kinds[kind].option, *what = kinds[kind].what;
    if (given->kind != kind)
        return error_option(error, option, "the maze %.60s hides a %s; give it with --%s", code,
                            what, option);
    return find_reading(mark, seed, given, secret) ||
           error_option(error, option,
                        "the maze %.60s hides a different %s; give --%s the one that it was made "
                        "with",
                        code, what, option);
}
