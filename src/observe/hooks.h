/* Puts the sources of observation in place for the life of the process. */

#ifndef COW_OBSERVE_HOOKS_H
#define COW_OBSERVE_HOOKS_H

#include "src/observe/status.h"

/* At module start-up, for a mode other than off. */
void cow_hooks_install(cow_mode mode, bool probe, const char *version);
void cow_hooks_remove(void);

/* Before anything is traced. */
void cow_hooks_request_start(void);

#endif
