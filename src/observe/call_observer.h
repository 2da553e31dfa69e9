/* Sees PHP code being called in a threaded PHP, through the engine's observers.
 *
 * zend_execute_ex belongs to all threads, so none could take it out for a deep stack. Observers
 * cost more for each call, but use no C stack. */

#ifndef COW_OBSERVE_CALL_OBSERVER_H
#define COW_OBSERVE_CALL_OBSERVER_H

/* At module start-up. */
void cow_call_observer_install(void);

#endif
