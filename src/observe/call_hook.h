/* Sees PHP code being called, through zend_execute_ex.
 *
 * While that pointer is overridden every PHP call recurses on the C stack, and costs time. So the
 * hook is in only while something is listening and the stack is shallow, and while it is held. */

#ifndef COW_OBSERVE_CALL_HOOK_H
#define COW_OBSERVE_CALL_HOOK_H

#include "src/observe/handlers.h"
#include "zend_fibers.h"

extern const cow_handler cow_call_handlers[];

/* After start-up. `slot` is cowtrace's own in the `reserved` of a fiber. */
void cow_call_hook_install(int slot);
void cow_call_hook_remove(void);
bool cow_call_hook_is_installed(void);

/* With `held`, the hook stays in until the request ends. */
void cow_call_hook_request_start(bool held);
void cow_call_hook_request_end(void);

/* Puts the hook in or takes it out, as the listening records now require. */
void cow_call_hook_sync(void);

/* Keeps the hook in, traced or not, from a change of 1 to one of -1. */
void cow_call_hook_hold(int change);

/* A fatal error abandons the stack, and shutdown functions start on an empty one. */
void cow_call_hook_abandon_stack(void);

/* Each fiber has a C stack of its own. */
void cow_call_hook_switch_stack(zend_fiber_context *from, zend_fiber_context *to);

#endif
