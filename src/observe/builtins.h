/* Built-ins that copy without zend_array_dup(). Their handlers are wrapped, and each call is
 * measured by what it really made. A few are listed as rebuilds. All others that may make a large
 * value from a large one are found from their signatures, and listed as derived. */

#ifndef COW_OBSERVE_BUILTINS_H
#define COW_OBSERVE_BUILTINS_H

#include "php.h"

/* After start-up. `own_slot` is cowtrace's own in the `reserved` of a built-in. Without
 * `as_rebuilds`, those are derived values like the others. */
void cow_builtins_wrap(int own_slot, bool as_rebuilds);
void cow_builtins_unwrap(void);

void cow_builtins_request_start(void);

/* Records that a call failed to get `bytes` for its result. Returns false if that is no copy. */
bool cow_builtins_failed(zend_execute_data *call, size_t bytes);

#endif
