/* The list command. */
#ifndef CLI_LIST_H
#define CLI_LIST_H

#include "settings/request.h"

bool list_run(const Request *request, Error *error);

#endif
