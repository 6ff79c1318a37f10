/* The built-in silhouettes. Each is a drawing in templates/masks rather than an outline, because
 * no rasteriser may decide a wall. Printed codes name them, so one is added but never changed. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "grid/mask.h"

const BuiltinMask builtin_masks[] = {
    {1, "heart", "a heart"},
    {2, "star", "a five-pointed star"},
    {3, "cat", "a sitting cat"},
    {4, "fish", "a fish"},
    {5, "rocket", "a rocket with a porthole"},
    {6, "tree", "a fir tree"},
    {7, "house", "a house with a chimney"},
    {8, "butterfly", "a butterfly"},
    {9, "dinosaur", "a long-necked dinosaur"},
    {10, "rabbit", "a sitting rabbit"},
    {11, "duck", "a rubber duck"},
    {12, "apple", "an apple with a leaf"},
    {13, "car", "a car"},
    {14, "whale", "a spouting whale"},
    {15, "crown", "a crown with a jewel"},
    {16, "moon", "a crescent moon"},
    {17, "elephant", "an elephant"},
    {18, "sailboat", "a sailing boat"},
    {19, "mushroom", "a spotted toadstool"},
    {20, "ghost", "a surprised ghost"},
    {21, "t-rex", "a tyrannosaurus"},
    {22, "stegosaurus", "a stegosaurus with plates on its back"},
    {23, "triceratops", "a horned triceratops"},
    {24, "flying-saucer", "a flying saucer"},
    {25, "turtle", "a turtle"},
    {26, "octopus", "an octopus"},
    {27, "pig", "a plump pig"},
    {28, "tractor", "a tractor"},
    {29, "monkey", "a monkey's face"},
    {30, "lion", "a lion with a mane"},
    {31, "train", "a steam engine"},
    {32, "aeroplane", "an aeroplane from above"},
    {33, "castle", "a castle with three towers"},
    {34, "unicorn", "a unicorn"},
    {35, "pirate-ship", "a pirate ship"},
    {36, "anchor", "an anchor"},
    {37, "parrot", "a parrot"},
    {38, "flower", "a flower with two leaves"},
    {39, "snail", "a snail"},
    {40, "snowman", "a snowman in a top hat"},
    {41, "penguin", "a penguin"},
    {42, "mitten", "a mitten"},
    {43, "tulip", "a tulip"},
    {44, "pumpkin", "a smiling pumpkin"},
    {45, "bat", "a flying bat"},
    {46, "witch-hat", "a witch's hat"},
    {0},
};

enum { BUILTIN_COUNT = sizeof builtin_masks / sizeof *builtin_masks - 1 };

/* Its rows are equally long, with # inside. The column of line ends is trimmed as empty border. */
static Mask *read_drawing(const Asset *drawing, Error *error)
{
    uint8_t *inside = malloc(drawing->size);
    if (!inside) {
        error_no_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < drawing->size; i++)
        inside[i] = drawing->data[i] == '#';

    const size_t width = strcspn(drawing->data, "\n") + 1;
    Mask *mask = mask_create(inside, width, drawing->size / width, error);
    free(inside);
    return mask;
}

static Mask *load(const BuiltinMask *builtin, Error *error)
{
    char path[64];
    snprintf(path, sizeof path, "masks/%s.txt", builtin->name);
    Mask *mask = read_drawing(asset_find(path), error);
    if (mask)
        mask->id = builtin->id;
    return mask;
}

const Mask *mask_builtin(unsigned id, Error *error)
{
    static Mask *_Atomic loaded[BUILTIN_COUNT];

    if (id < 1 || id > BUILTIN_COUNT) {
        error_option(error, "mask", "this version has no mask number %u; try a newer one", id);
        return NULL;
    }
    Mask *shared = atomic_load(&loaded[id - 1]);
    if (shared)
        return shared;

    /* Threads may race to load it; all of them use the winner's. */
    Mask *mine = load(&builtin_masks[id - 1], error);
    if (!mine || atomic_compare_exchange_strong(&loaded[id - 1], &shared, mine))
        return mine;
    mask_destroy(mine);
    return shared;
}
