#include "settings/press.h"

#include "options/catalogue.h"
#include "options/option_files.h"
#include "settings/themed.h"

static const Value *if_asked(const Options *options, OptionId id)
{
    return options_asked(options, id) ? options_get(options, id) : NULL;
}

/* A booklet's cover is one more sheet of office paper, with no bleed, barcode or spine. */
static char *read_rules(const Options *options, const Reporter *reporter, Error *error)
{
    const Value *printer = options_get(options, OPTION_PRINTER);
    if (options_flag(options, OPTION_BOOKLET))
        return g_strdup("name = a booklet\n");
    return printer->choice < 0
               ? options_read_text(options, printer->text, reporter, error)
               : g_strdup(catalogue_file("printers", printer_name(printer->choice))->data);
}

bool press_resolve(const Options *options, const Reporter *reporter, PressSettings *press,
                   Error *error)
{
    const Value *printer = options_get(options, OPTION_PRINTER);
    const int stock = options_get(options, OPTION_STOCK)->choice;
    const bool is_booklet = options_flag(options, OPTION_BOOKLET);
    *press = (PressSettings){
        .has_printer = options_has(options, OPTION_PRINTER),
        .printer = printer->text,
        .rules = read_rules(options, reporter, error),
        .stock = stock,
        .stock_name = stock_name(stock),
        .in_color = stock >= STOCK_COLOR,
        .in_black = stock < STOCK_COLOR &&
                    (options_has(options, OPTION_PRINTER) || options_flag(options, OPTION_PRESS)),
        .has_spine = options_has(options, OPTION_SPINE) || is_booklet,
        .spine = is_booklet ? 0 : options_get(options, OPTION_SPINE)->length,
        .margin = if_asked(options, OPTION_MARGIN),
        .wall = if_asked(options, OPTION_WALL),
    };
    return press->rules != NULL;
}

CoverSettings cover_resolve(const Options *options)
{
    const Theme *theme = themed_theme(options, 0);
    const CoverStyle style = options_get(options, OPTION_COVER_STYLE)->choice;
    /* A scene would hide a colour that was asked for. */
    const bool has_scene =
        theme && style == COVER_PLAYFUL && !themed_is_chosen(options, OPTION_COVER_COLOR);
    return (CoverSettings){
        .style = style,
        .color = themed_value(options, OPTION_COVER_COLOR, 0)->color,
        .accent = themed_value(options, OPTION_COVER_ACCENT, 0)->color,
        .font = options_text(options, OPTION_COVER_FONT),
        .backdrop = has_scene ? theme->backdrop : NULL,
        .art = options_get(options, OPTION_COVER_ART)->picture,
        .front_only = options_get(options, OPTION_COVER_PART)->choice > 0,
    };
}
