/* Logs after each statement which variables share storage. PHP marks statements only under -e. */

#ifndef COW_OBSERVE_STEPS_H
#define COW_OBSERVE_STEPS_H

#include "src/record/code.h"

void cow_steps_request_start(void);
void cow_steps_request_end(void);

/* After the listening records have changed. */
void cow_steps_sync(void);

/* A new frame has no running statement, whatever had its address before. */
void cow_steps_enter(const zend_execute_data *frame);

/* Logs the last statement of a frame that is gone. `variables` is what outlives it, or NULL. */
void cow_steps_leave(const zend_execute_data *frame, const cow_function *function,
                     zend_array *variables);

#endif
