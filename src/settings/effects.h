/* No option is passed over in silence. */
#ifndef SETTINGS_EFFECTS_H
#define SETTINGS_EFFECTS_H

#include "settings/settings.h"

/* Refuses an option that was asked for and can have no effect, and warns of one that will not have
 * the effect that it seems to. */
bool effects_check(const Settings *settings, const Reporter *reporter, Error *error);

#endif
