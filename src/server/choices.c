#include "server/choices.h"

#include <string.h>

#include "options/catalogue.h"
#include "options/option_files.h"
#include "options/picture_values.h"
#include "server/caps.h"
#include "server/query.h"
#include "settings/settings.h"

enum { CHOICES_FORMAT = 1 };

/* Tries the value on the engine. Only a refusal that blames this option counts against it: a
 * circle stays possible beside a style that cannot make one, and it is the style that must go. */
static void mark_if_impossible(json_t *entry, const Options *options, OptionId id,
                               const char *value)
{
    g_autoptr(Options) trial = options_derive(options);
    Error error;
    if (!options_set(trial, option_name(id), value, ORIGIN_USER, &error))
        return;

    Recipe recipe = options_wish(trial, 0, 1).recipe;
    if (!recipe.grid.size.columns)
        recipe.grid.size = size_named(recipe.grid.tiling, recipe.grid.mask, SIZE_MEDIUM);
    if (!recipe_check(&recipe, &error) && g_strcmp0(error.option, option_name(id)) == 0)
        json_object_set_new(entry, "impossible", json_string(error.message));
}

static char *describe_choice(NameList names, size_t index)
{
    for (const Catalogue *catalogue = catalogues; catalogue->name; catalogue++)
        if (catalogue->names == names)
            return catalogue_describe(catalogue, index);
    return g_strdup("");
}

static json_t *list_choices(const Options *options, OptionId id)
{
    const NameList names = option_table[id].choices;
    json_t *list = json_array();
    for (size_t i = 0; names && names(i); i++) {
        g_autofree char *description = describe_choice(names, i);
        json_t *choice = json_pack("{ss ss}", "name", names(i), "description", description);
        if (!option_has_pictures(&option_table[id]))
            mark_if_impossible(choice, options, id, names(i));
        json_array_append_new(list, choice);
    }
    return list;
}

static const char *name_locale_paper(void)
{
    const Point size = paper_of_locale();
    for (size_t i = 0; paper_name(i); i++)
        if (fabs(paper_size(i).x - size.x) < 1 && fabs(paper_size(i).y - size.y) < 1)
            return paper_name(i);
    return "";
}

static const char *value_in_force(const Options *options, OptionId id)
{
    if (option_table[id].type == TYPE_FLAG)
        return options_flag(options, id) ? "yes" : "no";
    if (id == OPTION_PAPER && !options_has(options, id))
        return name_locale_paper();
    if (id == OPTION_SEED && !options_has(options, id))
        return "";
    if (id == OPTION_TEMPLATE && options_get(options, id)->choice >= 0)
        return template_name(options_get(options, id)->choice);
    return options_text(options, id);
}

/* The studio gives any other type a line of text. */
static const char *name_type(OptionType type)
{
    static const char *const names[] = {
        [TYPE_FLAG] = "flag",    [TYPE_TEXT] = "text",   [TYPE_NUMBER] = "number",
        [TYPE_COLOR] = "color",  [TYPE_DATE] = "date",   [TYPE_CHOICE] = "choice",
        [TYPE_TURNS] = "choice", [TYPE_PAPER] = "paper", [TYPE_PICTURE] = "picture",
    };
    return type < G_N_ELEMENTS(names) && names[type] ? names[type] : "other";
}

static bool takes_file(const OptionSpec *spec)
{
    return option_has_pictures(spec) || (spec->placeholder && strstr(spec->placeholder, "FILE"));
}

static void mark_if(json_t *option, const char *key, bool holds)
{
    if (holds)
        json_object_set_new(option, key, json_true());
}

static json_t *describe_option(const Options *options, OptionId id, const char *heading)
{
    const OptionSpec *spec = &option_table[id];
    json_t *option =
        json_pack("{ss so ss ss ss}", "value", value_in_force(options, id), "choices",
                  list_choices(options, id), "type", name_type(spec->type), "heading",
                  spec->help ? heading : "Printed words", "help", spec->help ? spec->help : "");
    mark_if(option, "flag", spec->type == TYPE_FLAG);
    mark_if(option, "list", spec->takes_turns || spec->type == TYPE_TURNS);
    mark_if(option, "file", takes_file(spec));
    mark_if(option, "chapter", option_suits_chapter(spec));
    mark_if(option, "reserved", query_reserves(id));
    if (spec->type == TYPE_NUMBER) {
        json_object_update_new(
            option, json_pack("{si si}", "least", spec->least, "most", options_most(options, id)));
        mark_if_impossible(option, options, id, "1");
    }
    return option;
}

static json_t *describe_options(const Options *options)
{
    json_t *described = json_object();
    const char *heading = "";
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        heading = option_table[id].heading ? option_table[id].heading : heading;
        if (option_serves(&option_table[id], options_command(options)))
            json_object_set_new(described, option_name(id), describe_option(options, id, heading));
    }
    return described;
}

/* The addresses of the built-in pictures. */
static json_t *list_pictures(void)
{
    json_t *list = json_array();
    for (const Asset *asset = assets; asset->path; asset++)
        if (g_str_has_suffix(asset->path, ".svg") && !g_str_has_prefix(asset->path, "web/"))
            json_array_append_new(list, json_string(asset->path));
    return list;
}

static bool answer(Command command, const Call *call, Reply *reply, Error *error)
{
    g_auto(Enclosure) enclosure = {0};
    g_autoptr(Options) options = options_create(command);
    g_autoptr(GPtrArray) codes = g_ptr_array_new_with_free_func(g_free);
    if (!options_load_config(options, error) ||
        !query_read(call, options, &enclosure, codes, error))
        return false;
    const Request request = {.options = options, .input = enclosure.input};
    return settings_complete_options(&request, options, error) &&
           reply_json(reply,
                      json_pack("{si si so so}", "format", CHOICES_FORMAT, "most_body_bytes",
                                CAP_BODY_BYTES, "options", describe_options(options), "pictures",
                                list_pictures()),
                      error);
}

void choices_answer(Command command, const Call *call, Reply *reply)
{
    Error error;
    if (!answer(command, call, reply, &error))
        reply_error(reply, &error);
}
