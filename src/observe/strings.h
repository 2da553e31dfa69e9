/* String copies: writes to a shared string, and concatenation of a large one. */

#ifndef COW_OBSERVE_STRINGS_H
#define COW_OBSERVE_STRINGS_H

#include "php.h"

/* After a getter has returned `value` to `caller`, which may be running `.=` on it. */
void cow_strings_after_getter(zend_execute_data *caller, const zval *value);

#endif
