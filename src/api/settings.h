/* The cowtrace.* settings. A value that is not valid is refused with a warning that names it,
 * and one that is written where it has no effect is logged. */

#ifndef COW_API_SETTINGS_H
#define COW_API_SETTINGS_H

#include "src/observe/status.h"

/* What the settings that only count at start-up ask for. */
typedef struct {
    cow_mode mode;
    bool probe;
} cow_startup_settings;

cow_startup_settings cow_settings_register(int type, int module_number);

#endif
