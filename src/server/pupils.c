#include "server/pupils.h"

#include "options/option_files.h"
#include "server/enclosure.h"
#include "server/query.h"
#include "settings/settings.h"

enum { PUPILS_FORMAT = 1 };

static json_t *list_pupils(const Roster *roster)
{
    json_t *list = json_array();
    for (size_t i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        json_array_append_new(list, json_pack("{ss ss ss}", "name", pupil->name, "level",
                                              pupil->level, "class", pupil->group));
    }
    return list;
}

static json_t *list_columns(const Roster *roster)
{
    json_t *list = json_array();
    for (size_t i = 0; i < roster->columns->len; i++) {
        const RosterColumn *column = &g_array_index(roster->columns, RosterColumn, i);
        json_t *gives = json_pack("{sb sb sb}", "name", column->gives[FIELD_NAME], "level",
                                  column->gives[FIELD_LEVEL], "class", column->gives[FIELD_GROUP]);
        json_array_append_new(list,
                              json_pack("{si ss ss so}", "number", (int)column->number, "heading",
                                        column->heading, "sample", column->sample, "gives", gives));
    }
    return list;
}

static json_t *list_left_out(const Roster *roster)
{
    json_t *list = json_array();
    for (size_t i = 0; i < roster->left_out->len; i++) {
        const LeftOut *row = &g_array_index(roster->left_out, LeftOut, i);
        json_array_append_new(list, json_pack("{si ss ss sb}", "line", (int)row->line, "text",
                                              row->text, "why", row->why, "person",
                                              row->reason == LEFT_OUT_NOT_PUPIL));
    }
    return list;
}

static bool answer(Command command, const Call *call, Reply *reply, Error *error)
{
    g_auto(Enclosure) enclosure = {0};
    g_autoptr(Options) options = options_create(command);
    if (!options_load_config(options, error) || !query_read(call, options, &enclosure, NULL, error))
        return false;
    g_autoptr(Settings) settings = settings_resolve(&(Request){.options = options}, error);
    g_autoptr(Roster) roster = settings ? roster_decode(enclosure.input, "the roster",
                                                        &settings->class_set.roster, NULL, error)
                                        : NULL;
    return roster && reply_json(reply,
                                json_pack("{si so so so}", "format", PUPILS_FORMAT, "pupils",
                                          list_pupils(roster), "columns", list_columns(roster),
                                          "left_out", list_left_out(roster)),
                                error);
}

void pupils_answer(Command command, const Call *call, Reply *reply)
{
    Error error;
    if (!answer(command, call, reply, &error))
        reply_error(reply, &error);
}
