/* A path is a compiled-in file, or /COMMAND.FORMAT, or /COMMAND-PART.FORMAT. None is ever looked
 * for on the disk. */
#include "server/routes.h"

#include <string.h>

#include "base/assets.h"
#include "options/catalogue.h"
#include "server/choices.h"
#include "server/guard.h"
#include "server/pupils.h"
#include "server/translation.h"

static const struct {
    const char *ending, *media_type, *policy;
} asset_types[] = {
    {".html", MEDIA_TEXT("html"), POLICY_APP}, {".js", MEDIA_TEXT("javascript"), NULL},
    {".css", MEDIA_TEXT("css"), NULL},         {".svg", "image/svg+xml", NULL},
    {".txt", MEDIA_TEXT("plain"), NULL},       {".ini", MEDIA_TEXT("plain"), NULL},
};

static const Asset *find_asset(const char *path)
{
    static const char *const shown_folders[] = {"/art/", "/books/", "/masks/", "/themes/"};
    for (size_t i = 0; i < G_N_ELEMENTS(shown_folders); i++)
        if (g_str_has_prefix(path, shown_folders[i]))
            return asset_find(path + 1);
    g_autofree char *in_app =
        g_strconcat("web", g_str_equal(path, "/") ? "/index.html" : path, NULL);
    return asset_find(in_app);
}

static void serve_asset(const Asset *asset, Reply *reply)
{
    reply_succeed(reply, "application/octet-stream", g_bytes_new_static(asset->data, asset->size));
    for (size_t i = 0; i < G_N_ELEMENTS(asset_types); i++) {
        if (g_str_has_suffix(asset->path, asset_types[i].ending)) {
            reply->media_type = asset_types[i].media_type;
            reply->policy = asset_types[i].policy;
        }
    }
}

typedef struct {
    Command command;
    char part[16]; /* with its dash, or empty */
    char ending[8];
} Route;

static bool parse_route(const char *path, Route *route)
{
    const char *dot = strchr(path, '.');
    if (*path++ != '/' || !dot)
        return false;
    const char *part = path + strcspn(path, "-.");
    g_autofree char *name = g_strndup(path, part - path);
    g_autofree char *part_name = g_strndup(part, dot - part);
    const int command = names_index(command_name, name);
    route->command = command;
    return command >= 0 && option_serves(&option_table[OPTION_OUTPUT], command) &&
           g_strlcpy(route->part, part_name, sizeof route->part) < sizeof route->part &&
           g_strlcpy(route->ending, dot + 1, sizeof route->ending) < sizeof route->ending;
}

static bool wants_facts(const Route *route, const char *part)
{
    return g_str_equal(route->part, part) && name_equal(route->ending, "json");
}

typedef struct {
    const char *suffix;
    Destination destination;
    bool is_report, is_for_game;
} RoutePart;

static const RoutePart parts[] = {
    {"", .destination = DESTINATION_OUTPUT},
    {"-key", .destination = DESTINATION_KEY},
    {"-cover", .destination = DESTINATION_COVER},
    {"-report", DESTINATION_OUTPUT, .is_report = true},
    {"-cover-report", DESTINATION_COVER, .is_report = true},
    {"-play", DESTINATION_OUTPUT, .is_for_game = true},
    {0},
};

static bool find_order(const Route *route, Order *order)
{
    const RoutePart *part = parts;
    while (part->suffix && !g_str_equal(part->suffix, route->part))
        part++;
    const int format = names_index(format_name, route->ending);
    if (!part->suffix || format < 0 || (part->is_report && !name_equal(route->ending, "txt")))
        return false;

    *order =
        (Order){route->command, part->destination, part->is_report ? &format_pdf : formats[format],
                part->is_report, part->is_for_game};
    return option_serves(&option_table[destination_option(part->destination)], route->command);
}

/* `allowed` is a list, as the Allow header holds it. */
static bool check_method(const Call *call, const char *allowed, Reply *reply)
{
    g_auto(GStrv) methods = g_strsplit(allowed, ", ", 0);
    if (g_strv_contains((const char *const *)methods, call->method))
        return true;
    reply_add_header(reply, "Allow", "%s", allowed);
    return reply_refuse(reply, STATUS_WRONG_METHOD, "this address takes %s", allowed);
}

static void refuse_unknown(Reply *reply)
{
    reply_refuse(reply, STATUS_NOT_FOUND, "there is no such page; try / or /sheet.pdf");
}

#define READING "GET, HEAD"

/* A roster, a book file and the user's own files come as the body of a POST. */
static const char *methods_of(Command command)
{
    return command == COMMAND_CLASS ? "POST" : READING ", POST";
}

static void route_command(const Call *call, Shop *shop, const Route *route, Reply *reply)
{
    Order order;
    const bool wants_choices = wants_facts(route, "-choices");
    const bool wants_pupils = route->command == COMMAND_CLASS && wants_facts(route, "-roster");
    if (!wants_choices && !wants_pupils && !find_order(route, &order)) {
        refuse_unknown(reply);
        return;
    }
    if (!check_method(call, wants_choices ? READING ", POST" : methods_of(route->command), reply))
        return;

    Turn turn;
    turn_begin(&turn, call, shop);
    if (wants_choices)
        choices_answer(route->command, call, reply);
    else if (wants_pupils)
        pupils_answer(route->command, call, reply);
    else
        printing_answer(&order, &turn, reply);
    turn_end(&turn);
}

/* The app's links are relative, so its address must end in a slash. */
static void redirect_to_app(const Call *call, Reply *reply)
{
    reply_add_header(reply, "Location", "%s", call->addresses->url);
    reply_refuse(reply, STATUS_MOVED, "the studio is at %s", call->addresses->url);
}

/* A proxy may have taken the public folder off already, and the app may have one of that name. */
static const Asset *find_asset_of(const Call *call)
{
    const Asset *asset = find_asset(call->path);
    return asset ? asset : find_asset(call->sent_path);
}

void routes_answer(const Call *call, Shop *shop, Reply *reply)
{
    const Asset *asset = find_asset_of(call);
    Route route;
    if (asset) {
        if (check_method(call, READING, reply))
            serve_asset(asset, reply);
    } else if (g_str_equal(call->path, "/health")) {
        if (check_method(call, READING, reply))
            reply_succeed(reply, MEDIA_TEXT("plain"), g_bytes_new_static("ok\n", strlen("ok\n")));
    } else if (g_str_equal(call->path, "/play-words.json")) {
        if (check_method(call, READING, reply))
            translation_answer(call, reply);
    } else if (parse_route(call->path, &route)) {
        route_command(call, shop, &route, reply);
    } else if (!*call->path && call->addresses->url) {
        redirect_to_app(call, reply);
    } else {
        refuse_unknown(reply);
    }
}
