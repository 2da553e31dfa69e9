/* What is done when PHP code is entered and left, whichever hook has seen it. */

#ifndef COW_OBSERVE_CALLS_H
#define COW_OBSERVE_CALLS_H

#include "src/record/code.h"

/* A call in progress. It outlives the frame's function, which may be freed as the call ends. */
typedef struct {
    cow_function *function;
    zend_execute_data *caller;
    zend_array *variables; /* a script's */
    bool generator;
} cow_call;

/* Counts a call that needs nothing more, on entering or leaving. Otherwise returns false. */
bool cow_calls_count_plainly(const zend_execute_data *frame);

cow_call cow_calls_describe(const zend_execute_data *frame);

/* Counts the call. Afterwards `function->calls` is above 0 if the function's next calls need
 * nothing more than to raise it. */
void cow_calls_enter(const cow_call *call, const zend_execute_data *frame);

/* `frame` is only compared. `result` is NULL if the caller takes none. */
void cow_calls_leave(const cow_call *call, const zend_execute_data *frame, const zval *result);

/* Adds the calls since last time to the listening records. Call it before they change. */
void cow_calls_hand_over(void);

#endif
