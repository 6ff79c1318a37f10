/* A quiz: its ways run one way only. A wrong answer on the route leads off it, and off the route
 * every right answer stays off it, so whoever slips goes round in a circle. Wrong answers there
 * may lead anywhere but to the goal, or the route could be traced backward with no sums done. */
#include <stdlib.h>

#include "lesson/plot.h"

enum { FIRST_LEVEL_OF_THREE_WAYS = 6 };

/* The cells that a cell's ways lead to, the right one first. */
typedef struct {
    uint32_t to[MOST_ANSWERS];
    unsigned count;
} Ways;

/* The cards that have been dealt since the pack last ran out. */
typedef struct {
    Card *cards;
    uint32_t count;
} Dealt;

static bool leads_to(const Ways *ways, uint32_t cell)
{
    for (unsigned i = 0; i < ways->count; i++)
        if (ways->to[i] == cell)
            return true;
    return false;
}

/* Adds a way, if there can be one more. A side that is free is clearer than one with a way back. */
static bool add_way(Plot *plot, Ways *ways, uint32_t cell)
{
    const bool may_join_route = !plot_holds(plot, cell) && ways[cell].count > 0;
    uint32_t next[MAX_SIDES], chosen = GRID_NONE, seen = 0;
    unsigned best = 0;
    for (unsigned i = plot_neighbours(plot, cell, next); i-- > 0;) {
        if (next[i] == plot->goal || leads_to(&ways[cell], next[i]) ||
            (plot_holds(plot, next[i]) && !may_join_route))
            continue;
        const unsigned merit = leads_to(&ways[next[i]], cell) ? 1 : 2;
        if (merit > best) {
            best = merit;
            seen = 0;
        }
        if (merit == best && random_below(&plot->random, ++seen) == 0)
            chosen = next[i];
    }
    if (chosen != GRID_NONE)
        ways[cell].to[ways[cell].count++] = chosen;
    return chosen != GRID_NONE;
}

static void lay_right_ways(Plot *plot, Ways *ways, const uint32_t *order)
{
    for (uint32_t i = 0; i + 1 < plot->length; i++)
        ways[plot->cells[i]] = (Ways){{plot->cells[i + 1]}, 1};
    for (uint32_t i = 0; i < plot->grid->cell_count; i++)
        for (uint32_t cell = order[i]; cell != plot->goal && ways[cell].count == 0;) {
            add_way(plot, ways, cell);
            cell = ways[cell].to[0];
        }
}

typedef enum { NEW_FACT, NEW_WORDING, ANY_CARD } Novelty;

static bool is_new(const Dealt *dealt, Card card, Novelty novelty)
{
    for (const Card *old = dealt->cards; old < dealt->cards + dealt->count; old++)
        if ((old->left == card.left && old->right == card.right) ||
            (novelty == NEW_FACT && old->left == card.right && old->right == card.left))
            return false;
    return true;
}

/* 8 × 7 follows 7 × 8 only when the facts run out, and a question comes again only when their
 * wordings do too: never twice running. */
static Card deal(Plot *plot, Dealt *dealt)
{
    const LessonKind *kind = plot->lesson->kind;
    const uint32_t count = kind->count_cards(plot->lesson);
    for (Novelty novelty = NEW_FACT;; novelty++) {
        if (novelty == ANY_CARD) {
            dealt->cards[0] = dealt->cards[dealt->count - 1];
            dealt->count = 1;
        }
        const uint32_t first = random_below(&plot->random, count);
        for (uint32_t i = first; i < first + count; i++) {
            const Card card = kind->card(plot->lesson, i % count);
            if (is_new(dealt, card, novelty))
                return dealt->cards[dealt->count++] = card;
        }
    }
}

static void ask(Plot *plot, Ways *ways, uint32_t cell, unsigned most_ways, Dealt *dealt)
{
    const Grid *grid = plot->grid;
    Question question;
    plot->lesson->kind->ask(plot->lesson, deal(plot, dealt), &plot->random, &question);
    labels_set_cell(plot->labels, cell, question.text);
    while (ways[cell].count < most_ways && ways[cell].count < question.count)
        if (!add_way(plot, ways, cell))
            break;
    for (uint32_t side = grid->first_side[cell]; side < grid->first_side[cell + 1]; side++)
        for (unsigned i = 0; i < ways[cell].count; i++)
            if (ways[cell].to[i] == grid_across(grid, grid->sides[side], cell))
                labels_set_way(plot->labels, side, question.answers[i]);
}

/* A cell off the route has as many ways as some cell on it, so that their count tells nothing. */
static void ask_all(Plot *plot, Ways *ways, const uint32_t *order, Dealt *dealt)
{
    const unsigned most_ways = plot->lesson->level < FIRST_LEVEL_OF_THREE_WAYS ? 2 : MOST_ANSWERS;
    for (uint32_t i = 0; i + 1 < plot->length; i++)
        ask(plot, ways, plot->cells[i], most_ways, dealt);
    dealt->count = 0;
    for (uint32_t i = 0; i < plot->grid->cell_count; i++)
        if (!plot_holds(plot, order[i])) {
            const uint32_t model = plot->cells[random_below(&plot->random, plot->length - 1)];
            ask(plot, ways, order[i], ways[model].count, dealt);
        }
}

bool plot_quiz(Plot *plot, Error *error)
{
    Ways *ways = calloc(plot->grid->cell_count, sizeof *ways);
    Dealt dealt = {calloc(plot->grid->cell_count, sizeof *dealt.cards), 0};
    uint32_t *order = calloc(plot->grid->cell_count, sizeof *order);
    const bool has_room = ways && dealt.cards && order;
    if (has_room) {
        for (uint32_t cell = 0; cell < plot->grid->cell_count; cell++)
            order[cell] = cell;
        random_shuffle(&plot->random, order,
                       plot->grid->cell_count); /* or the arrows would drift */
        lay_right_ways(plot, ways, order);
        ask_all(plot, ways, order, &dealt);
    }
    free(order);
    free(ways);
    free(dealt.cards);
    return has_room || error_no_memory(error);
}
