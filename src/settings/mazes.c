#include "settings/mazes.h"

#include "lesson/letters.h"
#include "lesson/sizes.h"
#include "maze/code.h"
#include "maze/size.h"
#include "options/theme.h"

/* By default, rows that were given are kept. */
static bool fills(const Options *options)
{
    const SizeChoice size = options_get(options, OPTION_SIZE)->size;
    const bool has_rows = size.named < 0 && size.cells.rows > 0;
    return options_flag(options, OPTION_FILL) && (options_has(options, OPTION_FILL) || !has_rows);
}

/* Or NULL. */
static const Value *silhouettes_of(const Value *themes, uint32_t turn)
{
    const Theme *theme = value_turn(themes, turn)->theme;
    return theme && options_has(theme->values, OPTION_MASK)
               ? options_get(theme->values, OPTION_MASK)
               : NULL;
}

bool mazes_check(const Options *options, Error *error)
{
    const Value *masks = options_get(options, OPTION_MASK);
    const Value *themes = options_get(options, OPTION_THEME);
    for (unsigned i = 0; i < masks->list_length; i++)
        if (masks->list[i].is_themes)
            return error_option(error, "mask",
                                "\"theme\" is a list of masks already; give it alone");
    for (unsigned i = 0; masks->is_themes && i < MAX(themes->list_length, 1); i++) {
        const Theme *theme = value_turn(themes, i)->theme;
        if (!theme)
            return error_option(error, "mask",
                                "--mask theme needs a --theme; add one, or name a silhouette");
        if (!silhouettes_of(themes, i))
            return error_option(error, "mask",
                                "the theme %s has no silhouettes; add a line such as "
                                "\"silhouettes = fish, star\" to its theme.ini",
                                theme->name);
    }
    return true;
}

MazeSettings mazes_resolve(const Options *options)
{
    const uint32_t count = options_number(options, OPTION_COUNT);
    const Value *corridor = options_get(options, OPTION_CORRIDOR);
    const Value *pictures = options_get(options, OPTION_MASK);
    const Value *letters = options_get(options, OPTION_MASK_TEXT);
    const Value *masks = letters->origin > pictures->origin ? letters : pictures;
    const Value *themes = options_get(options, OPTION_THEME);
    const Value *silhouettes = masks->is_themes ? silhouettes_of(themes, 0) : NULL;
    const SecretSettings secrets = secrets_resolve(options);
    const bool is_drawn = secrets_are_drawn(&secrets); /* and so has a size, but no grade */
    return (MazeSettings){
        .seed = options_text(options, OPTION_SEED),
        .first = options_number(options, OPTION_FIRST),
        .count = count ? count : options_per_page(options, OPTION_PER_PAGE),
        .masks = silhouettes ? silhouettes : masks,
        .themes = silhouettes ? themes : NULL,
        .lessons = options_get(options, OPTION_LESSON),
        .alphabet = options_get(options, OPTION_ALPHABET)->choice,
        .asks_for_style = options_get(options, OPTION_STYLE)->origin == ORIGIN_USER,
        .secrets = secrets,
        .winding = options_flag(options, OPTION_WINDING),
        .symmetries = options_get(options, OPTION_SYMMETRY),
        .has_mask_fill = options_has(options, OPTION_MASK_FILL),
        .fills_mask = options_flag(options, OPTION_MASK_FILL),
        .shared.doors = options_get(options, OPTION_DOORS)->choice,
        .shared.weave = options_number(options, OPTION_WEAVE),
        .shared.braid = options_number(options, OPTION_BRAID),
        .shapes = options_get(options, OPTION_SHAPE)->turns,
        .styles = options_get(options, OPTION_STYLE)->turns,
        .size = options_get(options, OPTION_SIZE)->size,
        .levels = is_drawn ? (Range){0, 0} : options_get(options, OPTION_LEVEL)->range,
        .has_size = is_drawn || options_has(options, OPTION_SIZE),
        .has_style = options_has(options, OPTION_STYLE),
        .has_shape = options_has(options, OPTION_SHAPE),
        .fills = fills(options),
        .corridor = corridor->length,
        .corridor_text = options_has(options, OPTION_CORRIDOR) ? corridor->text : NULL,
    };
}

static unsigned take_turn(const Turns *turns, uint32_t turn)
{
    return turns->choices[turn % turns->count];
}

static Level level_at(Range range, uint32_t index, uint32_t count)
{
    const int64_t rise = range.to - range.from, steps = count - 1;
    return steps > 0 ? range.from + (Level)((rise * index + steps / 2) / steps) : range.from;
}

static const Mask *mask_at(const MazeSettings *mazes, uint32_t turn)
{
    const Value *own = mazes->themes ? silhouettes_of(mazes->themes, turn) : NULL;
    return own ? value_turn(own, turn / MAX(mazes->themes->list_length, 1))->mask
               : value_turn(mazes->masks, turn)->mask;
}

/* A size's name means that of a level, since a lesson has far fewer cells than a maze. */
static void wish_for_lesson(const MazeSettings *mazes, Wish *wish)
{
    static const unsigned named_levels[SIZE_COUNT] = {1, 3, 5, 8, 11};
    Recipe *recipe = &wish->recipe;
    if (recipe->lesson.kind->takes == TAKES_ALPHABET && recipe->lesson.number == ALPHABET_OPEN)
        recipe->lesson.number = mazes->alphabet;
    if (wish->level == LEVEL_NONE)
        wish->level = LESSON_USUAL_LEVEL * LEVEL_UNIT;
    if (!mazes->asks_for_style)
        recipe->style = NULL;
    wish->is_size_loose = mazes->size.named >= 0;
    if (!mazes->has_size)
        recipe->grid.size = (GridSize){0, 0};
    else if (wish->is_size_loose)
        recipe->grid.size =
            lesson_size(&recipe->lesson, recipe->grid.tiling, named_levels[mazes->size.named]);
}

/* Letters take so many squares that the low levels are out of reach. Organic cells keep their
 * outline with a fifth as many. */
static bool needs_organic_letters(const MazeSettings *mazes, const Wish *wish)
{
    enum { LEAST_EFFORT_PER_CELL = 50 };
    const Recipe *recipe = &wish->recipe;
    GridSpec squares = recipe->grid;
    squares.size = (GridSize){size_least_columns(&squares), 0};
    const bool is_open =
        !mazes->has_shape && !mazes->has_size && !recipe->weave && !recipe->symmetry;
    return is_open && squares.size.columns && wish->level != LEVEL_NONE &&
           level_effort(wish->level) < LEAST_EFFORT_PER_CELL * grid_spec_cells(&squares);
}

Wish mazes_wish(const MazeSettings *mazes, uint32_t index)
{
    const uint32_t turn = mazes->first - 1 + index;
    const bool is_ungraded = secrets_are_drawn(&mazes->secrets) && !mazes->levels.from;
    const Range levels = is_ungraded ? mazes->secrets.level->range : mazes->levels;
    Wish wish = {.recipe = mazes->shared, .level = level_at(levels, index, mazes->count)};
    GridSpec *grid = &wish.recipe.grid;
    grid->tiling = tilings[take_turn(&mazes->shapes, turn)];
    grid->mask = mask_at(mazes, turn);
    if (mazes->has_mask_fill)
        grid->mask = mask_variant(grid->mask, mazes->fills_mask ? MASK_FILLED : MASK_UNFILLED);
    wish.winding = mazes->winding;
    wish.recipe.symmetry = value_turn(mazes->symmetries, turn)->choice;
    if (needs_organic_letters(mazes, &wish))
        grid->tiling = &tiling_organic;

    const SizeChoice size = mazes->size;
    if (wish.level == LEVEL_NONE || mazes->has_size)
        grid->size =
            size.named >= 0 ? size_named(grid->tiling, grid->mask, size.named) : size.cells;
    if (wish.level == LEVEL_NONE || mazes->has_style)
        wish.recipe.style = styles[take_turn(&mazes->styles, turn)];
    wish.recipe.lesson = value_turn(mazes->lessons, turn)->lesson;
    if (wish.recipe.lesson.kind)
        wish_for_lesson(mazes, &wish);
    secrets_wish(&mazes->secrets, turn, &wish);
    return wish;
}

bool mazes_read_code(const MazeSettings *mazes, const char *code, Recipe *recipe, Error *error)
{
    Given given[MAX_TURNS];
    for (unsigned i = 0; i < MAX_TURNS; i++)
        given[i] = (Given){.secret = secrets_turn(&mazes->secrets, i),
                           .lesson = value_turn(mazes->lessons, i)->lesson,
                           .mask = value_turn(mazes->masks, i)->mask};
    return code_parse_among(code, given, MAX_TURNS, recipe, error);
}

bool mazes_can_fill(const MazeSettings *mazes)
{
    bool has_rectangle = false;
    for (unsigned i = 0; i < mazes->shapes.count; i++)
        has_rectangle |= tilings[mazes->shapes.choices[i]]->has_rectangle;
    return has_rectangle && !mazes->masks->mask;
}

Wish options_wish(const Options *options, uint32_t index, uint32_t count)
{
    MazeSettings mazes = mazes_resolve(options);
    mazes.count = count;
    return mazes_wish(&mazes, index);
}
