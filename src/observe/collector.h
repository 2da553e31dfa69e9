/* Times the cycle collector. */

#ifndef COW_OBSERVE_COLLECTOR_H
#define COW_OBSERVE_COLLECTOR_H

#include <stdbool.h>

/* While it runs, refcounts are not the true ones. A fatal error may end a request inside it. */
bool cow_collector_is_running(void);
void cow_collector_request_start(void);

/* After start-up. */
void cow_collector_install(void);
void cow_collector_remove(void);

#endif
