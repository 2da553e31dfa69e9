/* Times the cycle collector. */

#ifndef COW_OBSERVE_COLLECTOR_H
#define COW_OBSERVE_COLLECTOR_H

/* After start-up. */
void cow_collector_install(void);
void cow_collector_remove(void);

#endif
