#include "grid/labels.h"

#include <stdlib.h>
#include <string.h>

Labels *labels_create(const Grid *grid)
{
    Labels *labels = malloc(sizeof *labels);
    if (!labels)
        return NULL;
    *labels = (Labels){
        .cells = calloc(grid->cell_count, sizeof *labels->cells),
        .ways = calloc(grid->first_side[grid->cell_count], sizeof *labels->ways),
        .pool = calloc(1, 1),
        .used = 1,
        .capacity = 1,
    };
    if (labels->cells && labels->ways && labels->pool)
        return labels;
    labels_destroy(labels);
    return NULL;
}

void labels_destroy(Labels *labels)
{
    if (!labels)
        return;
    free(labels->cells);
    free(labels->ways);
    free(labels->pool);
    free(labels);
}

static uint32_t keep(Labels *labels, const char *text)
{
    const size_t start = labels->used, end = start + strlen(text) + 1;
    if (end > labels->capacity) {
        char *pool = end < UINT32_MAX / 2 ? realloc(labels->pool, 2 * end) : NULL;
        labels->out_of_memory |= !pool;
        if (!pool)
            return 0;
        labels->pool = pool;
        labels->capacity = 2 * end;
    }
    memcpy(labels->pool + start, text, end - start);
    labels->used = end;
    return (uint32_t)start;
}

void labels_set_cell(Labels *labels, uint32_t cell, const char *text)
{
    labels->cells[cell] = keep(labels, text);
}

void labels_set_way(Labels *labels, uint32_t side, const char *text)
{
    labels->ways[side] = keep(labels, text);
}
