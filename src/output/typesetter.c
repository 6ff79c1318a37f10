#include "output/typesetter.h"

#include <string.h>

#include "output/fonts.h"

/* Titles and labels come again on every page, so the last few are kept ready. */
enum { KEPT_COUNT = 32 };

/* Text is shaped at this one size and then scaled, because each new size would have Fontconfig
 * sort all the fonts again. With no hinting, the result is the same. */
static const double SHAPED_SIZE = 64;

static const double SHRINK_STEP = 0.94;
static const double WRAP_BELOW = 0.7; /* of its size, a heading would rather wrap than shrink */
static const double TINIEST = 0.5;

typedef struct {
    PangoLayout *layout;
    char *font;
    Type type;
    Point room;
    double size;
    Box ink, extent; /* from the layout's origin; the extent holds the ink and the line boxes */
    uint64_t last_use;
} Setting;

struct Typesetter {
    TextMeasurer measurer; /* first, so that one is the other */
    PangoContext *context;
    GHashTable *checked_fonts;
    Setting kept[KEPT_COUNT];
    uint64_t clock;
};

static bool measure(TextMeasurer *self, const Item *item, TextSize *size, Error *error)
{
    SetText set;
    if (!typesetter_set((Typesetter *)self, item, &set, error))
        return false;
    *size = (TextSize){set.size, set.extent, set.ink};
    return true;
}

TextMeasurer *typesetter_measurer(Typesetter *typesetter)
{
    return &typesetter->measurer;
}

Typesetter *typesetter_create(void)
{
    Typesetter *typesetter = g_new0(Typesetter, 1);
    typesetter->measurer.measure = measure;
    typesetter->checked_fonts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return typesetter;
}

static void setting_clear(Setting *setting)
{
    g_clear_object(&setting->layout);
    g_free(setting->font);
    *setting = (Setting){0};
}

void typesetter_destroy(Typesetter *typesetter)
{
    if (!typesetter)
        return;
    for (size_t i = 0; i < KEPT_COUNT; i++)
        setting_clear(&typesetter->kept[i]);
    g_clear_object(&typesetter->context);
    g_hash_table_destroy(typesetter->checked_fonts);
    g_free(typesetter);
}

static Box box_of(PangoRectangle rectangle, double size)
{
    const double unit = size / SHAPED_SIZE / PANGO_SCALE;
    return (Box){rectangle.x * unit, rectangle.y * unit, rectangle.width * unit,
                 rectangle.height * unit};
}

static void lay_out(Setting *setting, double size, bool wraps)
{
    /* Lines break a little early, to leave room for letters that lean out. */
    const double ems = CLAMP(setting->room.x / size - 0.2, 1, 10000);
    pango_layout_set_width(setting->layout,
                           wraps ? pango_units_from_double(ems * SHAPED_SIZE) : -1);

    PangoRectangle ink, logical;
    pango_layout_get_extents(setting->layout, &ink, &logical);
    setting->size = size;
    setting->ink = box_of(ink, size);
    setting->extent = box_of(logical, size);
    if (ink.width > 0)
        setting->extent = box_union(setting->extent, setting->ink);
}

static bool breaks_a_word(PangoLayout *layout)
{
    int count;
    const PangoLogAttr *attributes = pango_layout_get_log_attrs_readonly(layout, &count);
    const char *text = pango_layout_get_text(layout);
    for (GSList *lines = pango_layout_get_lines_readonly(layout)->next; lines;
         lines = lines->next) {
        const int start = ((PangoLayoutLine *)lines->data)->start_index;
        if (!attributes[g_utf8_pointer_to_offset(text, text + start)].is_line_break)
            return true;
    }
    return false;
}

static bool fits(const Setting *setting)
{
    return setting->extent.width <= setting->room.x && setting->ink.height <= setting->room.y;
}

/* Pango's "left" is the side where a paragraph begins, which for Arabic is the right. */
static PangoAlignment alignment_of(const Type *type)
{
    static const PangoAlignment sides[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
    return sides[language_is_right_to_left(type->language) ? ALIGN_END - type->across
                                                           : type->across];
}

/* Before its lines are wrapped. */
static void own_layout(Setting *setting)
{
    g_autoptr(PangoLayout) shared = setting->layout;
    setting->layout = pango_layout_copy(shared);
    pango_layout_set_alignment(setting->layout, alignment_of(&setting->type));
}

/* A word is broken only when keeping it whole would make the text small. */
static void shrink_to_fit(Setting *setting)
{
    const double full = setting->type.size;
    double size = full;
    while (!setting->type.paragraph && size >= full * WRAP_BELOW) {
        lay_out(setting, size, false);
        if (fits(setting))
            return;
        size *= fmin(SHRINK_STEP, fmax(0.5, setting->room.x / setting->extent.width));
    }
    size = full;
    own_layout(setting);
    do {
        lay_out(setting, size, true);
        const bool small = size < fmin(full * WRAP_BELOW, 12);
        if (fits(setting) && (small || !breaks_a_word(setting->layout)))
            return;
        size *= setting->ink.height > 4 * setting->room.y ? 0.7 : SHRINK_STEP;
    } while (size > TINIEST);
}

static PangoLayout *create_layout(Typesetter *typesetter, const Item *item, Error *error)
{
    const char *font = item->type.font;
    if (!typesetter->context)
        typesetter->context = fonts_create_context();
    if (!g_hash_table_contains(typesetter->checked_fonts, font)) {
        if (!fonts_check_families(typesetter->context, font, error))
            return NULL;
        g_hash_table_add(typesetter->checked_fonts, g_strdup(font));
    }
    PangoLayout *layout = pango_layout_new(typesetter->context);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, item->text, -1);
    pango_layout_set_alignment(layout, alignment_of(&item->type));
    fonts_choose(layout, &item->type, SHAPED_SIZE);
    return layout;
}

static bool has_words_of(const Setting *setting, const Item *item)
{
    const Type *a = &setting->type, *b = &item->type;
    return setting->layout && a->bold == b->bold && a->italic == b->italic &&
           a->language == b->language &&
           strcmp(pango_layout_get_text(setting->layout), item->text) == 0 &&
           strcmp(setting->font, b->font) == 0;
}

static bool is_setting_of(const Setting *setting, const Item *item, Point room)
{
    const Type *a = &setting->type, *b = &item->type;
    return a->size == b->size && a->across == b->across && a->paragraph == b->paragraph &&
           setting->room.x == room.x && setting->room.y == room.y && has_words_of(setting, item);
}

/* A line that was just measured is not shaped again to be drawn. */
static PangoLayout *share_line(const Typesetter *typesetter, const Item *item)
{
    for (const Setting *kept = typesetter->kept; kept < typesetter->kept + KEPT_COUNT; kept++)
        if (has_words_of(kept, item) && pango_layout_get_width(kept->layout) < 0 &&
            pango_layout_get_line_count(kept->layout) == 1)
            return g_object_ref(kept->layout);
    return NULL;
}

static Setting *find_setting(Typesetter *typesetter, const Item *item, Point room, Error *error)
{
    Setting *oldest = typesetter->kept;
    for (Setting *setting = oldest; setting < typesetter->kept + KEPT_COUNT; setting++) {
        if (is_setting_of(setting, item, room))
            return setting;
        if (setting->last_use < oldest->last_use)
            oldest = setting;
    }

    PangoLayout *layout = share_line(typesetter, item);
    if (!layout && !(layout = create_layout(typesetter, item, error)))
        return NULL;
    setting_clear(oldest);
    *oldest = (Setting){
        .layout = layout, .font = g_strdup(item->type.font), .type = item->type, .room = room};
    shrink_to_fit(oldest);
    if (fonts_check_glyphs(oldest->layout, error))
        return oldest;
    setting_clear(oldest);
    return NULL;
}

static bool reads_leftward(const Setting *setting)
{
    return pango_layout_get_line_readonly(setting->layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
}

/* Lines up the line boxes, so that texts side by side share a baseline, but keeps the ink in. */
static Point align(const Setting *setting, const Type *type)
{
    const Box extent = setting->extent, ink = setting->ink;
    const Align across = type->follows_script && reads_leftward(setting) ? ALIGN_END : type->across;
    const double x = (setting->room.x - extent.width) * across / ALIGN_END - extent.x;
    const double y = (setting->room.y - extent.height) * type->down / ALIGN_END - extent.y;
    return (Point){x, fmax(-ink.y, fmin(y, setting->room.y - ink.height - ink.y))};
}

bool typesetter_set(Typesetter *typesetter, const Item *item, SetText *set, Error *error)
{
    const Box box = item->box;
    const bool turned = item->type.turned;
    const Point room = turned ? (Point){box.height, box.width} : (Point){box.width, box.height};
    Setting *setting = find_setting(typesetter, item, room, error);
    if (!setting)
        return false;
    setting->last_use = ++typesetter->clock;

    const Point offset = align(setting, &item->type);
    const Box ink = setting->ink;
    *set = (SetText){
        .layout = setting->layout,
        .size = setting->size,
        .scale = setting->size / SHAPED_SIZE,
        .extent = {setting->extent.width, setting->extent.height},
    };
    if (turned) {
        set->origin = (Point){box.x + box.width - offset.y, box.y + offset.x};
        set->ink =
            (Box){set->origin.x - ink.y - ink.height, set->origin.y + ink.x, ink.height, ink.width};
    } else {
        set->origin = (Point){box.x + offset.x, box.y + offset.y};
        set->ink = (Box){set->origin.x + ink.x, set->origin.y + ink.y, ink.width, ink.height};
    }
    return true;
}
