#include "document/printer_rules.h"

#include <string.h>

#include "base/length.h"
#include "base/text_file.h"
#include "options/catalogue.h"
#include "options/settings.h"

enum { RULES_VERSION = 1 };

typedef struct {
    const char *name;
    OptionType type;
    size_t offset, size;
} Key;

#define KEY(name, type, field)                                                                     \
    {                                                                                              \
        name, type, offsetof(PrinterRules, field), sizeof(((PrinterRules *)0)->field)              \
    }

static const Key keys[] = {
    KEY("name", TYPE_TEXT, name),
    KEY("even-pages", TYPE_FLAG, even_pages),
    KEY("last-page-blank", TYPE_FLAG, last_page_blank),
    KEY("fewest-pages", TYPE_NUMBER, fewest_pages),
    KEY("most-pages", TYPE_NUMBER, most_pages),
    KEY("most-blank-pages", TYPE_NUMBER, most_blank_pages),
    KEY("most-blank-pages-at-end", TYPE_NUMBER, most_blank_pages_at_end),
    KEY("smallest-trim", TYPE_PAPER, smallest_trim),
    KEY("largest-trim", TYPE_PAPER, largest_trim),
    KEY("bleed", TYPE_LENGTH, bleed),
    KEY("margin", TYPE_LENGTH, margin),
    KEY("inside-margin", TYPE_LENGTH, inside_margin),
    KEY("thinnest-line", TYPE_LENGTH, thinnest_line),
    KEY("smallest-text", TYPE_LENGTH, smallest_text),
    KEY("cover-bleed", TYPE_LENGTH, cover_bleed),
    KEY("spine-per-page", TYPE_LENGTH, spine_per_page),
    KEY("spine-extra", TYPE_LENGTH, spine_extra),
    KEY("spine-text-from", TYPE_NUMBER, spine_text_from),
    KEY("spine-text-margin", TYPE_LENGTH, spine_text_margin),
    KEY("barcode", TYPE_PAPER, barcode),
    KEY("barcode-margin", TYPE_LENGTH, barcode_margin),
    KEY("most-ink", TYPE_NUMBER, most_ink),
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
    /* A comma between digits is a decimal one. */
    g_auto(GStrv) conditions = g_regex_split_simple("(?<!\\d),|,(?!\\d)", section, 0, 0);
    loading->applies = true;
    for (char **condition = conditions; *condition; condition++)
        if (!test_condition(loading, g_strstrip(*condition), error))
            return false;
    return true;
}

static void store(PrinterRules *rules, const Key *key, const Value *value)
{
    char *field = (char *)rules + key->offset;
    if (key->type == TYPE_TEXT) {
        const char *whole_characters = NULL;
        g_strlcpy(field, value->text, key->size);
        g_utf8_validate(field, -1, &whole_characters);
        field[whole_characters - field] = '\0';
    } else {
        memcpy(field, &value->paper, key->size); /* each member starts the union */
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
        return settings_check_version(text, RULES_VERSION, error);

    const int index = names_find(key_name, "rule", entry->key, error);
    Value value;
    if (index < 0 || !parse(keys[index].name, keys[index].type, text, &value, error))
        return false;
    if (loading->applies)
        store(loading->rules, &keys[index], &value);
    loading->has_keys = true;
    return true;
}

char *printer_rules_read(const Options *options, Error *error)
{
    const Value *printer = options_get(options, OPTION_PRINTER);
    return printer->choice < 0
               ? text_file_read(printer->text, error)
               : g_strdup(catalogue_file("printers", printer_name(printer->choice))->data);
}

bool printer_rules_load(const Options *options, const char *text, Point trim, uint32_t pages,
                        PrinterRules *rules, Error *error)
{
    const char *name = options_text(options, OPTION_PRINTER);
    *rules = (PrinterRules){.text = text, .name = "the printer"};
    Loading loading = {.trim = trim,
                       .pages = pages,
                       .stock = options_get(options, OPTION_STOCK)->choice,
                       .applies = true,
                       .rules = rules};
    if (!ini_visit(text, name, load_entry, &loading, error))
        return false;
    return loading.has_keys ||
           error_request(error, "%s holds no rules; start from a built-in printer's file", name);
}
