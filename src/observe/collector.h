/* Times the cycle collector. */

#ifndef COW_OBSERVE_COLLECTOR_H
#define COW_OBSERVE_COLLECTOR_H

#include "src/engine/compat.h"

/* While it runs, refcounts are not the true ones. A fatal error may end a request inside it. */
bool cow_collector_is_running(void);
void cow_collector_request_start(void);

/* Whether what is allocated under this frame now is the collector's own doing, as the property
 * tables are that it builds for some objects. */
bool cow_collector_interrupted(const zend_execute_data *top);

/* After start-up. */
void cow_collector_install(void);
void cow_collector_remove(void);

#endif
