#include "settings/secrets.h"

#include "grid/sketch.h"

/* About the least that a route which draws is graded. */
enum { EASIEST_DRAWN = 7 * LEVEL_UNIT };

static const OptionId secret_options[] = {
    [SECRET_MESSAGE] = OPTION_MESSAGE,
    [SECRET_WORDS] = OPTION_REVEAL,
    [SECRET_PICTURE] = OPTION_REVEAL_PICTURE,
};

SecretSettings secrets_resolve(const Options *options)
{
    SecretSettings secrets = {SECRET_NONE, options_get(options, OPTION_MESSAGE),
                              options_get(options, OPTION_SIZE), options_get(options, OPTION_LEVEL),
                              options_get(options, OPTION_MASK_FILL)};
    for (SecretKind kind = SECRET_MESSAGE; kind <= SECRET_PICTURE; kind++) {
        const Value *value = options_get(options, secret_options[kind]);
        if (value->origin > (secrets.kind ? secrets.values->origin : ORIGIN_DEFAULT)) {
            secrets.kind = kind;
            secrets.values = value;
        }
    }
    return secrets;
}

/* A form may send every field, so a flag that only repeats the default counts for nothing. */
static bool is_typed(const Options *options, OptionId id)
{
    const Value *value = options_get(options, id);
    const OptionSpec *spec = &option_table[id];
    if (value->origin < ORIGIN_USER || spec->type == TYPE_FLAG)
        return value->origin == ORIGIN_USER && value->flag;
    return !name_equal(value->text, spec->fallback ? spec->fallback : "0");
}

bool secrets_check(const Options *options, const Reporter *reporter, Error *error)
{
    static const OptionId decided[] = {OPTION_SHAPE, OPTION_STYLE,    OPTION_DOORS,
                                       OPTION_WEAVE, OPTION_BRAID,    OPTION_SYMMETRY,
                                       OPTION_MASK,  OPTION_MASK_TEXT};
    const SecretSettings secrets = secrets_resolve(options);
    const Command command = options_command(options);
    if (!secrets_are_drawn(&secrets) || command == COMMAND_REPRINT || command == COMMAND_ANSWER)
        return true;
    const char *option = secret_option(secrets.kind);
    for (size_t i = 0; i < G_N_ELEMENTS(decided); i++)
        if (is_typed(options, decided[i]))
            return error_option(error, option_name(decided[i]),
                                "--%s has no effect with --%s, which lays its own route in a "
                                "maze of squares; leave one out",
                                option_name(decided[i]), option);
    if (is_typed(options, OPTION_LEVEL) && secrets.size->origin == ORIGIN_USER)
        report_warning(reporter, "with --%s a level only sets the size, so --size overrules it",
                       option);
    else if (is_typed(options, OPTION_LEVEL) && secrets.level->range.from < EASIEST_DRAWN)
        report_warning(reporter,
                       "with --%s a level only sets the size, and the maze will be harder than "
                       "that; --%s makes an easy one in the same shape",
                       option, secrets.kind == SECRET_WORDS ? "mask-text" : "mask");
    return true;
}

Secret secrets_turn(const SecretSettings *secrets, uint32_t turn)
{
    const Value *value = value_turn(secrets->values, turn), *fill = secrets->mask_fill;
    if (secrets->kind != SECRET_PICTURE)
        return value->secret;
    const Mask *picture = value->mask;
    if (fill->origin > ORIGIN_DEFAULT)
        picture = mask_variant(picture, fill->flag ? MASK_FILLED : MASK_UNFILLED);
    return (Secret){SECRET_PICTURE, .picture = picture};
}

/* What is hidden decides the grade, so a level sets only the size. */
static uint32_t columns_at(Level level)
{
    enum { AT_LEVEL_ZERO = 14, PER_LEVEL = 4 };
    return MIN(AT_LEVEL_ZERO + PER_LEVEL * level / LEVEL_UNIT, SKETCH_USUAL);
}

/* Letters need more room than a pencil, and most of all in uneven cells. */
static uint32_t columns_for_letters(const GridSpec *grid)
{
    const uint32_t usual = grid->size.columns;
    const bool is_organic = grid->tiling == &tiling_organic;
    if (grid->mask)
        return usual * (is_organic ? 9 : 12) / 20;
    return usual - usual / (is_organic ? 3 : 4);
}

void secrets_wish(const SecretSettings *secrets, uint32_t turn, Wish *wish)
{
    static const uint32_t named_columns[SIZE_COUNT] = {22, 32, 44, 50, 70};
    const bool has_size = secrets->size->origin > ORIGIN_DEFAULT;
    const SizeChoice size = secrets->size->size;
    if (secrets_are_drawn(secrets)) {
        const Level level = wish->level;
        const bool by_level =
            level && (!has_size || secrets->size->origin < secrets->level->origin);
        *wish = (Wish){.recipe = {.grid.tiling = &tiling_square, .style = &style_digging},
                       .is_size_loose = by_level || size.named >= 0};
        if (by_level)
            wish->recipe.grid.size.columns = columns_at(level);
        else if (has_size)
            wish->recipe.grid.size =
                size.named >= 0 ? (GridSize){named_columns[size.named], 0} : size.cells;
    } else if (secrets->kind == SECRET_MESSAGE) {
        GridSpec *grid = &wish->recipe.grid;
        wish->is_size_loose = !has_size;
        if (!has_size)
            grid->size.columns = columns_for_letters(grid);
    }
    wish->recipe.secret = secrets_turn(secrets, turn);
}
