/* What each path stands for. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "server/lanes.h"
#include "server/message.h"

void routes_answer(const Call *call, Lanes *lanes, Reply *reply);

#endif
