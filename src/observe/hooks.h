/* Puts the sources of observation in place for the life of the process. */

#ifndef COW_OBSERVE_HOOKS_H
#define COW_OBSERVE_HOOKS_H

#include <stdbool.h>

typedef enum {
    COW_MODE_OFF,
    COW_MODE_LIGHT,
    COW_MODE_FULL
} cow_mode;

/* Fixed at start-up. */
typedef struct {
    cow_mode mode;
    bool loaded_late;     /* through dl(), so the mode is off */
    const char *no_probe; /* why the probe is not in place, or NULL if it is */
    bool counts_calls;
} cow_hook_status;

extern cow_hook_status cow_hooks;

const char *cow_mode_name(cow_mode mode);

/* At module start-up, for a mode other than off. */
void cow_hooks_install(cow_mode mode, bool probe);
void cow_hooks_remove(void);

#endif
