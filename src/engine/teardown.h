/* Tells from the call stack what the engine may be halfway through freeing. */

#ifndef COW_ENGINE_TEARDOWN_H
#define COW_ENGINE_TEARDOWN_H

#include "src/engine/compat.h"

/* Whether the engine may be freeing the frame's temporaries and pending calls, as for an exception.
 * They then hold dead pointers, whose addresses are soon reused. `callee` is the nearest frame
 * above it that has a function, or NULL. */
bool cow_frame_may_be_unwinding(const zend_execute_data *frame, const zend_execute_data *callee);

/* Whether this is a finished generator's frame. PHP 8.1 leaves it on the stack while it frees its
 * variables, arguments and $this. */
bool cow_frame_is_closing(const zend_execute_data *frame);

/* Whether a built-in on this stack is freeing a value, and has run its destructor or `finally`. The
 * array that it empties may still point to freed values, as $_SESSION does in session_unset(). */
bool cow_frames_interrupt_a_builtin(const zend_execute_data *frame);

#endif
