/* What each path stands for. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "server/printing.h"

void routes_answer(const Call *call, Shop *shop, Reply *reply);

#endif
