#include "book/panel.h"

enum { WIDE_PANEL = 200 };

bool has_either_words(const Options *options, OptionId one, OptionId other)
{
    return *options_text(options, one) || *options_text(options, other);
}

bool panel_is_wide(const Folio *folio, Box box)
{
    return box.width >= WIDE_PANEL * folio->look->text_scale;
}

double panel_caption_line(const Folio *folio)
{
    return line_height(look_text(folio->look, SMALL_TYPE));
}

Panel panel_divide(const Folio *folio, Box box, double label_size, bool has_head)
{
    Panel panel = {.label = look_heading(folio->look, label_size)};
    panel.head = box_take_top(&box, has_head ? line_height(panel.label) : 0);
    panel.rule = box_take_top(&box, has_head ? CAPTION_GAP : 0);
    box_take_top(&box, has_head ? CAPTION_GAP : 0);
    panel.figure = box;
    return panel;
}
