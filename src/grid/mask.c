/* Trimming a bitmap to its ink, and fingerprinting it. */
#include "grid/mask.h"

#include <stdlib.h>

MaskBounds mask_bounds(const uint8_t *inside, uint32_t width, uint32_t height)
{
    MaskBounds ink = {width, height, 0, 0};
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            if (!inside[(size_t)y * width + x])
                continue;
            ink.left = x < ink.left ? x : ink.left;
            ink.top = y < ink.top ? y : ink.top;
            ink.right = x >= ink.right ? x + 1 : ink.right;
            ink.bottom = y + 1;
        }
    }
    return ink;
}

/* FNV-1a, a word at a time. Printed codes hold the result, so it never changes. */
static uint32_t fingerprint(const Mask *mask)
{
    const uint64_t basis = 0xcbf29ce484222325, prime = 0x100000001b3;
    uint64_t hash = (basis ^ mask->width) * prime;
    hash = (hash ^ mask->height) * prime;
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        hash = (hash ^ mask->inside[i]) * prime;

    /* Stir it, so that any few of its bits depend on the whole picture. */
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    return (uint32_t)(hash >> 32);
}

Mask *mask_create(const uint8_t *inside, uint32_t width, uint32_t height, Error *error)
{
    const MaskBounds ink = mask_bounds(inside, width, height);
    if (ink.bottom == 0) {
        error_option(error, "mask",
                     "the picture is blank; use a dark shape on a light or transparent background");
        return NULL;
    }

    const uint32_t columns = ink.right - ink.left, rows = ink.bottom - ink.top;
    Mask *mask = calloc(1, sizeof *mask + (size_t)columns * rows);
    if (!mask) {
        error_no_memory(error);
        return NULL;
    }
    *mask = (Mask){.width = columns, .height = rows, .inside = (uint8_t *)(mask + 1)};
    uint8_t *out = mask->inside;
    for (uint32_t y = ink.top; y < ink.bottom; y++)
        for (uint32_t x = ink.left; x < ink.right; x++)
            *out++ = inside[(size_t)y * width + x] != 0;
    mask->fingerprint = fingerprint(mask);
    return mask;
}

void mask_destroy(Mask *mask) // NOLINT(misc-no-recursion): variants nest a few deep
{
    for (MaskVariant which = 0; mask && which < MASK_VARIANT_COUNT; which++)
        mask_destroy(mask->variants[which]);
    free(mask);
}

const Mask *mask_variant(const Mask *mask, MaskVariant which)
{
    return mask && mask->variants[which] ? mask->variants[which] : mask;
}
