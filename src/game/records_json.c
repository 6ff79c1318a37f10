#include "game/records_json.h"

#include <jansson.h>
#include <string.h>

/* No real count or time comes near these, and sums of them cannot overflow. */
#define MOST_COUNT ((json_int_t)INT32_MAX)
#define MOST_TIME ((json_int_t)1 << 53)

static json_t *encode_date(Date date)
{
    if (date == DATE_NONE)
        return json_null();
    char text[DATE_ISO_SIZE];
    date_format_iso(date, text);
    return json_string(text);
}

static json_t *encode_day(const void *element)
{
    return encode_date(*(const Date *)element);
}

static json_t *encode_tally(const void *element)
{
    const Tally *tally = element;
    return json_pack("{ss ss sI sI sI sI}", "shape", tally->shape, "size", tally->size, "goals",
                     (json_int_t)tally->goals, "unaided", (json_int_t)tally->unaided, "best_ms",
                     (json_int_t)tally->best, "total_ms", (json_int_t)tally->total);
}

static json_t *encode_leader(const void *element)
{
    const Leader *leader = element;
    return json_pack("{ss sI sI so}", "name", leader->name, "score", (json_int_t)leader->score,
                     "level", (json_int_t)leader->level, "date", encode_date(leader->date));
}

/* A mask is named by its URI, because a file name need not be UTF-8. */
static json_t *encode_game(const void *element)
{
    const SavedGame *game = element;
    g_autofree char *mask = game->mask ? g_filename_to_uri(game->mask, NULL, NULL) : NULL;
    return json_pack("{ss ss* ss* ss* so ss sI sI sb}", "code", game->code, "mask", mask,
                     "mask_text", game->mask_text, "reveal", game->reveal, "daily",
                     encode_date(game->daily), "trail", game->trail, "moves",
                     (json_int_t)game->progress.moves, "elapsed_ms",
                     (json_int_t)game->progress.elapsed, "aided", game->progress.aided);
}

static json_t *encode_each(GArray *elements, json_t *(*encode)(const void *element))
{
    const size_t size = g_array_get_element_size(elements);
    json_t *list = json_array();
    for (guint i = 0; i < elements->len; i++) {
        if (json_array_append_new(list, encode(elements->data + i * size)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

char *records_encode(const Records *records)
{
    json_auto_t *root = json_pack("{si so so so so}", "version", RECORDS_VERSION, "records",
                                  encode_each(records->tallies, encode_tally), "daily",
                                  encode_each(records->days, encode_day), "leaderboard",
                                  encode_each(records->leaders, encode_leader), "unfinished",
                                  encode_each(records->unfinished, encode_game));
    return json_dumps(root, JSON_INDENT(2));
}

static bool within(json_int_t number, json_int_t most)
{
    return number >= 0 && number <= most;
}

static bool decode_date(const json_t *json, Date *date)
{
    Error ignored;
    return json_is_string(json) && date_parse(json_string_value(json), date, &ignored);
}

/* These go to a terminal, which would obey a control character. */
static char *copy_printable(const char *text)
{
    GString *copy = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        g_string_append_unichar(copy, g_unichar_iscntrl(character) ? '?' : character);
    }
    return g_string_free(copy, false);
}

static bool decode_day(Records *records, json_t *json)
{
    Date day;
    if (!decode_date(json, &day))
        return false;
    records_add_day(records, day);
    return true;
}

static bool decode_tally(Records *records, json_t *json)
{
    const char *shape, *size;
    json_int_t goals, unaided, best, total;
    if (json_unpack(json, "{ss ss sI sI sI sI}", "shape", &shape, "size", &size, "goals", &goals,
                    "unaided", &unaided, "best_ms", &best, "total_ms", &total) != 0 ||
        goals == 0 || !within(goals, MOST_COUNT) || !within(unaided, goals) ||
        !within(best, MOST_TIME) || !within(total, MOST_TIME))
        return false;
    const Tally tally = {copy_printable(shape), copy_printable(size), goals, unaided, best, total};
    g_array_append_val(records->tallies, tally);
    return true;
}

static bool decode_leader(Records *records, json_t *json)
{
    const char *name;
    json_int_t score, level;
    Date date;
    if (json_unpack(json, "{ss sI sI}", "name", &name, "score", &score, "level", &level) != 0 ||
        !within(score, MOST_COUNT) || !within(level, MOST_COUNT) ||
        !decode_date(json_object_get(json, "date"), &date))
        return false;
    g_autofree char *printable = copy_printable(name);
    records_add_leader(records, (Leader){printable, score, level, date});
    return true;
}

static bool decode_game(Records *records, json_t *json)
{
    const char *code, *trail, *mask = NULL;
    json_t *daily;
    json_int_t moves, elapsed;
    int aided;
    SavedGame game = {.daily = DATE_NONE};
    if (json_unpack(json, "{ss s?s so ss sI sI sb}", "code", &code, "mask", &mask, "daily", &daily,
                    "trail", &trail, "moves", &moves, "elapsed_ms", &elapsed, "aided",
                    &aided) != 0 ||
        !within(moves, MOST_COUNT) || !within(elapsed, MOST_TIME) ||
        !(json_is_null(daily) || decode_date(daily, &game.daily)))
        return false;
    game.code = copy_printable(code);
    game.mask = mask ? g_filename_from_uri(mask, NULL, NULL) : NULL;
    game.mask_text = g_strdup(json_string_value(json_object_get(json, "mask_text")));
    game.reveal = g_strdup(json_string_value(json_object_get(json, "reveal")));
    game.trail = g_strdup(trail);
    game.progress = (Progress){moves, elapsed, aided};
    g_array_append_val(records->unfinished, game);
    return true;
}

static bool decode_each(Records *records, const json_t *root, const char *key,
                        bool (*decode)(Records *, json_t *), Error *damage)
{
    const json_t *list = json_object_get(root, key);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!decode(records, json_array_get(list, i)))
            return error_request(damage, "entry %zu of \"%s\"", i + 1, key);
    return json_is_array(list) || error_request(damage, "no \"%s\" list", key);
}

Decoded records_decode(Records *records, const char *text, Error *damage)
{
    json_error_t syntax;
    json_auto_t *root = json_loads(text, 0, &syntax);
    const double version = json_number_value(json_object_get(root, "version"));
    if (version > RECORDS_VERSION)
        return DECODED_NEWER;
    const bool whole = (root || error_request(damage, "line %d", syntax.line)) &&
                       (version == RECORDS_VERSION || error_request(damage, "no version")) &&
                       decode_each(records, root, "records", decode_tally, damage) &&
                       decode_each(records, root, "daily", decode_day, damage) &&
                       decode_each(records, root, "leaderboard", decode_leader, damage) &&
                       decode_each(records, root, "unfinished", decode_game, damage);
    return whole ? DECODED : DECODED_DAMAGED;
}
