/* Arrays that opcodes build from old values: spreads, casts, property tables, list assignments. */

#ifndef COW_OBSERVE_REBUILDS_H
#define COW_OBSERVE_REBUILDS_H

#include "php.h"

/* For a foreach that is about to start over something that is not an array. */
void cow_rebuilds_loop_over_object(zend_execute_data *frame, const zval *subject);

#endif
