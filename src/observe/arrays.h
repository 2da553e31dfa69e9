/* Array duplications: the probe on zend_array_dup(), and what kind of copy each one is. */

#ifndef COW_OBSERVE_ARRAYS_H
#define COW_OBSERVE_ARRAYS_H

#include "php.h"

/* Returns NULL, or the reason why the probe is not in place. */
const char *cow_arrays_place_probe(void);
void cow_arrays_remove_probe(void);

/* Records that the innermost frame is about to duplicate `source`. */
void cow_arrays_duplicating(const zend_array *source);

#endif
