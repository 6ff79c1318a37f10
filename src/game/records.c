#include "game/records.h"

#include <string.h>

static void clear_tally(void *element)
{
    Tally *tally = element;
    g_free(tally->shape);
    g_free(tally->size);
}

static void clear_leader(void *element)
{
    g_free(((Leader *)element)->name);
}

static void clear_saved_game(void *element)
{
    SavedGame *game = element;
    g_free(game->code);
    g_free(game->mask);
    g_free(game->mask_text);
    g_free(game->reveal);
    g_free(game->trail);
}

static GArray *owning_array(size_t element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(false, true, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

Records *records_create(void)
{
    Records *records = g_new(Records, 1);
    records->tallies = owning_array(sizeof(Tally), clear_tally);
    records->days = owning_array(sizeof(Date), NULL);
    records->leaders = owning_array(sizeof(Leader), clear_leader);
    records->unfinished = owning_array(sizeof(SavedGame), clear_saved_game);
    return records;
}

void records_destroy(Records *records)
{
    if (!records)
        return;
    g_array_unref(records->tallies);
    g_array_unref(records->days);
    g_array_unref(records->leaders);
    g_array_unref(records->unfinished);
    g_free(records);
}

static char *describe_size(const GridSpec *grid)
{
    const GridSize size = grid_spec_canonical(grid).size;
    if (grid->mask) {
        const unsigned id = grid->mask->id;
        return g_strdup_printf("%u %s", size.columns, id ? builtin_masks[id - 1].name : "mask");
    }
    if (size.rows || grid->tiling->is_own_rectangle)
        return g_strdup_printf("%ux%u", size.columns, size.rows ? size.rows : size.columns);
    return g_strdup_printf("%u", size.columns);
}

char *records_size_label(const Recipe *recipe)
{
    g_autofree char *size = describe_size(&recipe->grid);
    return g_strconcat(size, recipe->weave ? ", woven" : "", recipe->braid ? ", braided" : "",
                       recipe->symmetry ? ", symmetric" : "",
                       recipe->style && recipe->style->is_one_way ? ", labyrinth" : "", NULL);
}

static Tally *tally_for(Records *records, const char *shape, const char *size)
{
    GArray *tallies = records->tallies;
    for (guint i = 0; i < tallies->len; i++) {
        Tally *tally = &g_array_index(tallies, Tally, i);
        if (strcmp(tally->shape, shape) == 0 && strcmp(tally->size, size) == 0)
            return tally;
    }
    const Tally fresh = {.shape = g_strdup(shape), .size = g_strdup(size)};
    g_array_append_val(tallies, fresh);
    return &g_array_index(tallies, Tally, tallies->len - 1);
}

bool records_add_goal(Records *records, const Recipe *recipe, Progress progress)
{
    g_autofree char *size = records_size_label(recipe);
    Tally *tally = tally_for(records, recipe->grid.tiling->name, size);
    tally->goals++;
    tally->total += progress.elapsed;
    if (progress.aided)
        return false;

    const bool is_first = tally->unaided++ == 0;
    const bool beats_best = !is_first && progress.elapsed < tally->best;
    if (is_first || beats_best)
        tally->best = progress.elapsed;
    return beats_best;
}

static Date day_at(const Records *records, guint index)
{
    return g_array_index(records->days, Date, index);
}

/* How many solved days are not after `day`. New days come last, so the search starts there. */
static guint days_up_to(const Records *records, Date day)
{
    guint count = records->days->len;
    while (count > 0 && day_at(records, count - 1) > day)
        count--;
    return count;
}

void records_add_day(Records *records, Date day)
{
    const guint index = days_up_to(records, day);
    if (index == 0 || day_at(records, index - 1) != day)
        g_array_insert_val(records->days, index, day);
}

uint32_t records_run_of_days(const Records *records, Date day)
{
    guint end = days_up_to(records, day);
    if (end == 0 || day_at(records, end - 1) != day)
        return 0;
    guint start = end - 1;
    while (start > 0 && day_at(records, start - 1) + 1 == day_at(records, start))
        start--;
    while (end < records->days->len && day_at(records, end - 1) + 1 == day_at(records, end))
        end++;
    return end - start;
}

uint32_t records_streak(const Records *records, Date today)
{
    const guint count = records->days->len;
    const Date latest = count ? day_at(records, count - 1) : today;
    uint32_t streak = records_run_of_days(records, today);
    if (!streak)
        streak = records_run_of_days(records, today - 1);
    return streak || latest < today ? streak : records_run_of_days(records, latest);
}

uint32_t records_longest_streak(const Records *records)
{
    uint32_t longest = 0, run = 0;
    for (guint i = 0; i < records->days->len; i++) {
        run = i > 0 && day_at(records, i - 1) + 1 == day_at(records, i) ? run + 1 : 1;
        longest = MAX(longest, run);
    }
    return longest;
}

unsigned records_place_for(const Records *records, uint32_t score)
{
    const GArray *leaders = records->leaders;
    unsigned ahead = 0;
    while (ahead < leaders->len && g_array_index(leaders, Leader, ahead).score >= score)
        ahead++;
    return score > 0 && ahead < MOST_LEADERS ? ahead + 1 : 0;
}

unsigned records_add_leader(Records *records, Leader leader)
{
    const unsigned place = records_place_for(records, leader.score);
    if (place) {
        leader.name = g_strdup(leader.name);
        g_array_insert_val(records->leaders, place - 1, leader);
        g_array_set_size(records->leaders, MIN(records->leaders->len, MOST_LEADERS));
    }
    return place;
}

const SavedGame *records_find_game(const Records *records, const char *code)
{
    for (guint i = 0; i < records->unfinished->len; i++) {
        const SavedGame *game = &g_array_index(records->unfinished, SavedGame, i);
        if (strcmp(game->code, code) == 0)
            return game;
    }
    return NULL;
}

void records_forget_game(Records *records, const char *code)
{
    const SavedGame *game = records_find_game(records, code);
    GArray *games = records->unfinished;
    if (game)
        g_array_remove_index(games, game - &g_array_index(games, SavedGame, 0));
}

void records_keep_game(Records *records, SavedGame game)
{
    game.code = g_strdup(game.code);
    game.mask = g_strdup(game.mask);
    game.mask_text = g_strdup(game.mask_text);
    game.reveal = g_strdup(game.reveal);
    game.trail = g_strdup(game.trail);
    records_forget_game(records, game.code);
    g_array_prepend_val(records->unfinished, game);
    g_array_set_size(records->unfinished, MIN(records->unfinished->len, MOST_UNFINISHED));
}
