#include "options/wish.h"

void options_ensure_seed(Options *options)
{
    /* Short enough to copy from the screen, with no letters that look like digits. */
    static const char alphabet[] = "23456789abcdefghjkmnpqrstuvwxyz";
    char seed[9] = "";
    if (options_has(options, OPTION_SEED))
        return;
    for (size_t i = 0; i < sizeof seed - 1; i++)
        seed[i] = alphabet[g_random_int_range(0, sizeof alphabet - 1)];

    Error unused; /* any such text is a seed */
    options_set(options, "seed", seed, ORIGIN_CONFIG, &unused);
}

static unsigned take_turn(const Options *options, OptionId id, uint32_t turn)
{
    const Turns *turns = &options_get(options, id)->turns;
    return turns->choices[turn % turns->count];
}

static Level level_at(Range range, uint32_t index, uint32_t count)
{
    const int64_t rise = range.to - range.from, steps = count - 1;
    return steps > 0 ? range.from + (Level)((rise * index + steps / 2) / steps) : range.from;
}

Wish options_wish(const Options *options, uint32_t index, uint32_t count)
{
    const uint32_t turn = options_number(options, OPTION_FIRST) - 1 + index;
    Wish wish = {
        .recipe.grid.tiling = tilings[take_turn(options, OPTION_SHAPE, turn)],
        .recipe.grid.mask = options_get(options, OPTION_MASK)->mask,
        .recipe.doors = options_get(options, OPTION_DOORS)->choice,
        .recipe.weave = options_number(options, OPTION_WEAVE),
        .recipe.braid = options_number(options, OPTION_BRAID),
        .level = level_at(options_get(options, OPTION_LEVEL)->range, index, count),
    };

    /* A level chooses whatever was left open. */
    GridSpec *grid = &wish.recipe.grid;
    const SizeChoice size = options_get(options, OPTION_SIZE)->size;
    if (wish.level == LEVEL_NONE || options_has(options, OPTION_SIZE))
        grid->size =
            size.named >= 0 ? size_named(grid->tiling, grid->mask, size.named) : size.cells;
    if (wish.level == LEVEL_NONE || options_has(options, OPTION_STYLE))
        wish.recipe.style = styles[take_turn(options, OPTION_STYLE, turn)];
    return wish;
}
