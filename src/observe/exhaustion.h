/* Marks the copy that ran into memory_limit. */

#ifndef COW_OBSERVE_EXHAUSTION_H
#define COW_OBSERVE_EXHAUSTION_H

#include "src/engine/memory_limit.h"

/* An error observer. */
void cow_exhaustion_on_error(int type, zend_string *file, uint32_t line, zend_string *message);

/* While the limit is overdrawn, before another copy takes the place of the latest. */
void cow_exhaustion_judge_latest(void);

/* After a wrapped built-in overdrew the limit. `recorded` says whether its copy has been added. */
void cow_exhaustion_in_builtin(zend_execute_data *call, bool recorded);

/* After a copy was added at its last spread, when its earlier ones had allocated `bytes`. */
void cow_exhaustion_in_spread(size_t bytes);

/* Inside the allocation that passed the hard limit. */
void cow_exhaustion_at_hard_limit(void);

#endif
