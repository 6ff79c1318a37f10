#include "cli/list.h"

#include <stdio.h>

#include "options/catalogue.h"

static bool print_file(const Catalogue *catalogue, const char *name, Error *error)
{
    if (!catalogue->folder)
        return error_request(error, "%s have no file to show; leave out \"%s\"", catalogue->name,
                             name);
    const int index = names_find(catalogue->names, "name",
                                 catalogue_resolve_alias(catalogue->names, name), error);
    if (index >= 0)
        fputs(catalogue_file(catalogue->folder, catalogue->names(index))->data, stdout);
    return index >= 0;
}

bool list_run(const Request *request, Error *error)
{
    const int index = names_find(catalogue_name, "list", request->arguments[0], error);
    if (index < 0)
        return false;

    const Catalogue *catalogue = &catalogues[index];
    if (request->argument_count > 1)
        return print_file(catalogue, request->arguments[1], error);
    for (size_t i = 0; catalogue->names(i); i++) {
        g_autofree char *description = catalogue_describe(catalogue, i);
        printf("%-15s %s\n", catalogue->names(i), description);
    }
    return true;
}
