/* Built-ins that copy without zend_array_dup(). Their handlers are wrapped, and each call is
 * measured by what it really made. */

#ifndef COW_OBSERVE_BUILTINS_H
#define COW_OBSERVE_BUILTINS_H

#include "php.h"

void cow_builtins_wrap(void);
void cow_builtins_unwrap(void);

/* Records that a call failed to get `bytes` for its result. Returns false if it is not one of
 * these. */
bool cow_builtins_failed(zend_execute_data *call, size_t bytes);

#endif
