/* Notes what variables hold at one step: arrays, strings, and objects with their properties. */

#ifndef COW_OBSERVE_STEP_VALUES_H
#define COW_OBSERVE_STEP_VALUES_H

#include "src/record/record.h"

/* Adds a step to the record, or notes the gap if it is full. The variables are those of `frame`,
 * else of `table`, else there are none. */
void cow_step_add(cow_record *record, const cow_function *function, uint32_t line,
                  zend_execute_data *frame, zend_array *table);

#endif
