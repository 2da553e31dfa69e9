/* Which sources of observation this process has. */

#ifndef COW_OBSERVE_STATUS_H
#define COW_OBSERVE_STATUS_H

#include <stdbool.h>

typedef enum {
    COW_MODE_OFF,
    COW_MODE_LIGHT,
    COW_MODE_FULL
} cow_mode;

/* Fixed at start-up. */
typedef struct {
    cow_mode mode;
    const char *loaded_late; /* how, as in "with dl()", or NULL; the mode is then off */
    bool no_handlers;        /* full mode was asked for, but the VM cannot take opcode handlers */
    const char *no_probe;    /* why the probe is not in place, or NULL if it is */
    bool may_jit; /* a frame's opline may then be an earlier one, whose temporaries are dead */
    bool counts_calls;
    bool sees_builtins; /* false if other extensions have taken all the engine's slots */
} cow_hook_status;

extern cow_hook_status cow_hooks;

const char *cow_mode_name(cow_mode mode);

#endif
