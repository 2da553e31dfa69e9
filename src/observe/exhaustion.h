/* Marks the copy that ran into memory_limit. */

#ifndef COW_OBSERVE_EXHAUSTION_H
#define COW_OBSERVE_EXHAUSTION_H

#include "src/engine/memory_limit.h"

/* An error observer. */
void cow_exhaustion_on_error(int type, zend_string *file, uint32_t line, zend_string *message);

/* Inside the allocation that passed the hard limit. */
void cow_exhaustion_at_hard_limit(void);

#endif
