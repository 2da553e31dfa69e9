/* Counts calls through zend_execute_ex.
 *
 * While that pointer is overridden every PHP call recurses on the C stack, and costs time. So the
 * hook is in only while something is listening and the stack is shallow, and while PHP compiles:
 * calls compiled without it would bypass it for good. */

#ifndef COW_OBSERVE_CALLS_H
#define COW_OBSERVE_CALLS_H

#include "php.h"
#include "zend_fibers.h"

/* How many calls may nest before the hook steps aside. */
#define COW_CALL_DEPTH 256

/* At module start-up. */
void cow_calls_reserve(void);

/* After start-up. Returns false where calls cannot be counted. */
bool cow_calls_install(void);
void cow_calls_remove(void);

void cow_calls_request_start(void);
void cow_calls_request_end(void);

/* Puts the hook in or takes it out, as the state now requires. */
void cow_calls_sync(void);

/* Adds the calls since last time to the listening records. Call it before they change. */
void cow_calls_hand_over(void);

/* A fatal error abandons the stack, and shutdown functions start on an empty one. */
void cow_calls_on_error(int type, zend_string *file, uint32_t line, zend_string *message);

/* Each fiber has a C stack, and so a depth, of its own. */
void cow_calls_switch_stack(zend_fiber_context *from, zend_fiber_context *to);

#endif
