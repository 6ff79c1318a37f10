#include "document/stance.h"

#include "base/length.h"
#include "figure/cell_text.h"

static const double CHILDS_CORRIDOR = 3 * MILLIMETRE, CRAYONS_CORRIDOR = 6 * MILLIMETRE;

const Stance stances[STANCE_COUNT] = {
    {YIELD_NOTHING, false}, {YIELD_CHARACTERS, false}, {YIELD_BORDER, false},
    {YIELD_NOTHING, true},  {YIELD_BORDER, true},
};

bool stance_is_open(const Document *document, const Chapter *chapter, Stance stance)
{
    const PaperSettings *paper = &document->settings->paper;
    const MazeSettings *mazes = &chapter->settings->mazes;
    const bool spells = mazes->masks->mask && mazes->masks->mask->least_across;
    const bool may_yield = mazes->secrets.kind && chapter_design(chapter->settings, 0)->theme;
    const bool may_turn = (spells || secrets_are_drawn(&mazes->secrets)) &&
                          paper->size.x < paper->size.y &&
                          (paper->use == PAPER_PLAIN || paper->use == PAPER_BOOKLET);
    return chapter->settings->per_page == 1 && (may_yield || stance.yield == YIELD_NOTHING) &&
           (may_turn || !stance.is_turned);
}

double stance_wanted_corridor(const Recipe *recipe, const Look *look)
{
    if (recipe->secret.kind == SECRET_MESSAGE)
        return fmax(look->least_label / CELL_TEXT_SHARE, look->corridor);
    if (!stance_matters(recipe))
        return 0;
    const bool is_for_crayon = recipe->grid.tiling == &tiling_organic;
    return fmax(is_for_crayon ? CRAYONS_CORRIDOR : CHILDS_CORRIDOR, look->corridor);
}
