#include "server/choices.h"

#include <jansson.h>
#include <string.h>

#include "options/catalogue.h"
#include "options/option_files.h"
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

static json_t *describe_option(const Options *options, OptionId id)
{
    json_t *option = json_pack("{ss so}", "value", value_in_force(options, id), "choices",
                               list_choices(options, id));
    if (option_table[id].type == TYPE_FLAG)
        json_object_set_new(option, "flag", json_true());
    if (option_table[id].type == TYPE_NUMBER)
        mark_if_impossible(option, options, id, "1");
    return option;
}

static char *describe_command(const Options *options)
{
    json_t *described = json_object();
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (option_serves(&option_table[id], options_command(options)))
            json_object_set_new(described, option_name(id), describe_option(options, id));

    json_auto_t *root = json_pack("{si si so}", "format", CHOICES_FORMAT, "most_body_bytes",
                                  CAP_BODY_BYTES, "options", described);
    return json_dumps(root, JSON_COMPACT);
}

static bool answer(Command command, const Call *call, Reply *reply, Error *error)
{
    g_autoptr(Options) options = options_create(command);
    g_autoptr(GPtrArray) codes = g_ptr_array_new();
    if (!options_load_config(options, error) || !query_read(call, options, codes, error) ||
        !settings_complete_options(&(Request){.options = options}, options, error))
        return false;

    char *text = describe_command(options);
    if (!text)
        return error_no_memory(error);
    reply_succeed(reply, "application/json",
                  g_bytes_new_with_free_func(text, strlen(text), free, text));
    return true;
}

void choices_answer(Command command, const Call *call, Reply *reply)
{
    Error error;
    if (!answer(command, call, reply, &error))
        reply_error(reply, &error);
}
