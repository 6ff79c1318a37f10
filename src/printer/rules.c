#include "printer/rules.h"

#include <string.h>

#include "base/length.h"
#include "options/catalogue.h"
#include "options/option_files.h"

enum { RULES_VERSION = 1 };

/* A printer's template may round its spine to the half millimetre. */
static const double SPINE_TOLERANCE = 0.5 * MILLIMETRE;

typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
} Key;

static const Key keys[] = {
    {"name", TYPE_TEXT, offsetof(PrinterRules, name)},
    {"even-pages", TYPE_FLAG, offsetof(PrinterRules, even_pages)},
    {"last-page-blank", TYPE_FLAG, offsetof(PrinterRules, last_page_blank)},
    {"fewest-pages", TYPE_NUMBER, offsetof(PrinterRules, fewest_pages)},
    {"most-pages", TYPE_NUMBER, offsetof(PrinterRules, most_pages)},
    {"most-blank-pages", TYPE_NUMBER, offsetof(PrinterRules, most_blank_pages)},
    {"most-blank-pages-at-end", TYPE_NUMBER, offsetof(PrinterRules, most_blank_pages_at_end)},
    {"smallest-trim", TYPE_PAPER, offsetof(PrinterRules, smallest_trim)},
    {"largest-trim", TYPE_PAPER, offsetof(PrinterRules, largest_trim)},
    {"trims", TYPE_TURNS, offsetof(PrinterRules, lacks_trim)},
    {"bleed", TYPE_LENGTH, offsetof(PrinterRules, bleed)},
    {"art-bleed", TYPE_LENGTH, offsetof(PrinterRules, art_bleed)},
    {"margin", TYPE_LENGTH, offsetof(PrinterRules, margin)},
    {"inside-margin", TYPE_LENGTH, offsetof(PrinterRules, inside_margin)},
    {"advised-inside-margin", TYPE_LENGTH, offsetof(PrinterRules, advised_inside_margin)},
    {"palest-fill", TYPE_NUMBER, offsetof(PrinterRules, palest_fill)},
    {"least-resolution", TYPE_NUMBER, offsetof(PrinterRules, least_resolution)},
    {"thinnest-line", TYPE_LENGTH, offsetof(PrinterRules, thinnest_line)},
    {"smallest-text", TYPE_LENGTH, offsetof(PrinterRules, smallest_text)},
    {"cover-bleed", TYPE_LENGTH, offsetof(PrinterRules, cover_bleed)},
    {"spine-per-page", TYPE_LENGTH, offsetof(PrinterRules, spine_per_page)},
    {"spine-extra", TYPE_LENGTH, offsetof(PrinterRules, spine_extra)},
    {"spine-text-from", TYPE_NUMBER, offsetof(PrinterRules, spine_text_from)},
    {"spine-text-margin", TYPE_LENGTH, offsetof(PrinterRules, spine_text_margin)},
    {"barcode", TYPE_PAPER, offsetof(PrinterRules, barcode)},
    {"barcode-margin", TYPE_LENGTH, offsetof(PrinterRules, barcode_margin)},
    {"most-ink", TYPE_NUMBER, offsetof(PrinterRules, most_ink)},
};

typedef struct {
    Point trim;
    uint32_t pages;
    int stock;
    bool applies; /* the section being read */
    bool has_keys;
    PrinterRules *rules;
} Loading;

static const char *key_name(size_t index)
{
    return index < G_N_ELEMENTS(keys) ? keys[index].name : NULL;
}

/* Values are read as options' are. */
static bool parse(const char *name, OptionType type, const char *text, Value *value, Error *error)
{
    const OptionSpec spec = {.name = name,
                             .type = type,
                             .placeholder = "PERCENT",
                             .choices = paper_name,
                             .most = type == TYPE_NUMBER ? INT32_MAX : 0};
    *value = (Value){.text = text};
    return value_parse(&spec, value, error);
}

/* A comma between digits is a decimal one. */
static GStrv split_list(const char *text)
{
    return g_regex_split_simple("(?<!\\d),|,(?!\\d)", text, 0, 0);
}

/* Sets the value's flag if the book's trim is not in the list. */
static bool search_trims(const Loading *loading, const char *list, Value *value, Error *error)
{
    g_auto(GStrv) papers = split_list(list);
    *value = (Value){.flag = *papers != NULL};
    for (char **paper = papers; *paper; paper++) {
        Value trim;
        if (!parse("trims", TYPE_PAPER, g_strstrip(*paper), &trim, error))
            return false;
        value->flag &= point_distance(trim.paper, loading->trim) > 2 * TRIM_TOLERANCE;
    }
    return true;
}

/* A condition is a stock, "over N pages" or a paper. */
static bool test_condition(Loading *loading, const char *condition, Error *error)
{
    g_autofree char *words = g_ascii_strdown(condition, -1);
    const char *rest = words + (g_str_has_prefix(words, "over") ? strlen("over") : 0);
    const int stock = names_index(stock_name, words);
    double pages = 0;
    Value trim;
    if (stock >= 0)
        loading->applies &= stock == loading->stock;
    else if (rest != words && decimal_scan(&rest, &pages) && strcmp(rest, "pages") == 0)
        loading->applies &= loading->pages > pages;
    else if (parse("paper", TYPE_PAPER, words, &trim, error))
        loading->applies &= point_distance(trim.paper, loading->trim) < TRIM_TOLERANCE;
    else
        return error_request(
            error, "\"%s\" is not a condition; write [cream], [6x9in] or [over 150 pages]",
            condition);
    return true;
}

static bool enter_section(Loading *loading, const char *section, Error *error)
{
    g_auto(GStrv) conditions = split_list(section);
    loading->applies = true;
    for (char **condition = conditions; *condition; condition++)
        if (!test_condition(loading, g_strstrip(*condition), error))
            return false;
    return true;
}

static void store(PrinterRules *rules, const Key *key, const Value *value)
{
    void *field = (char *)rules + key->offset;
    if (key->type == TYPE_FLAG || key->type == TYPE_TURNS) {
        *(bool *)field = value->flag;
    } else if (key->type == TYPE_NUMBER) {
        *(int32_t *)field = value->number;
    } else if (key->type == TYPE_LENGTH) {
        *(double *)field = value->length;
    } else if (key->type == TYPE_PAPER) {
        *(Point *)field = value->paper;
    } else {
        const char *whole_characters = NULL;
        g_strlcpy(rules->name, value->text, sizeof rules->name);
        g_utf8_validate(rules->name, -1, &whole_characters);
        rules->name[whole_characters - rules->name] = '\0';
    }
}

static bool load_entry(void *context, const IniEntry *entry, Error *error)
{
    Loading *loading = context;
    if (!entry->key)
        return enter_section(loading, entry->section, error);
    /* No figure holds these characters, so a note may follow one. */
    g_autofree char *text = g_strstrip(g_strndup(entry->value, strcspn(entry->value, ";#")));
    if (strcmp(entry->key, "version") == 0)
        return ini_check_version(text, RULES_VERSION, error);

    const int index = names_find(key_name, "rule", entry->key, error);
    Value value;
    if (index < 0 || !(keys[index].type == TYPE_TURNS
                           ? search_trims(loading, text, &value, error)
                           : parse(keys[index].name, keys[index].type, text, &value, error)))
        return false;
    if (loading->applies)
        store(loading->rules, &keys[index], &value);
    loading->has_keys = true;
    return true;
}

bool printer_rules_load(const PressSettings *press, Point trim, uint32_t pages, PrinterRules *rules,
                        Error *error)
{
    *rules = (PrinterRules){.name = "the printer"};
    Loading loading = {
        .trim = trim, .pages = pages, .stock = press->stock, .applies = true, .rules = rules};
    if (!ini_visit(press->rules, press->printer, load_entry, &loading, error))
        return false;
    return loading.has_keys ||
           error_request(error, "%s holds no rules; start from a built-in printer's file",
                         press->printer);
}

static double spine_by_formula(const PrinterRules *rules, uint32_t pages)
{
    const uint32_t sides = pages + pages % 2;
    return rules->spine_per_page > 0 ? sides * rules->spine_per_page + rules->spine_extra : 0;
}

double printer_spine(const PressSettings *press, const PrinterRules *rules, uint32_t pages)
{
    return press->has_spine ? press->spine : spine_by_formula(rules, pages);
}

bool printer_check_spine(const PressSettings *press, const PrinterRules *rules, uint32_t pages,
                         Error *error)
{
    const double spine = spine_by_formula(rules, pages);
    return !press->has_printer || !press->has_spine || spine == 0 ||
           fabs(press->spine - spine) <= SPINE_TOLERANCE ||
           error_option(error, "spine",
                        "%s makes the spine of %u pages on %s paper %.3f in wide, not %.3f in; "
                        "leave out --spine, or correct the formula in a copy of the printer's file",
                        rules->name, pages, press->stock_name, spine / INCH, press->spine / INCH);
}
