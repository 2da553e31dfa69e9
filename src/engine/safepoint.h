/* Whether the heap can be walked from inside the allocator.
 *
 * PHP's JIT repeats or skips part of a loop's pass when it is interrupted, so under a JIT cowtrace
 * raises no interrupt and looks from its allocator hook. The engine is as whole there as when it
 * runs out of memory, which it may at any allocation, and the checked reader is made for that. */

#ifndef COW_ENGINE_SAFEPOINT_H
#define COW_ENGINE_SAFEPOINT_H

#include "src/engine/compat.h"

/* For a hook that has just allocated a new block. After a resize nothing can be walked: its caller
 * still has the old address, which may be that of the object store. */
bool cow_allocation_is_safepoint(void);

/* Whether one of cowtrace's own functions is running, which may be reading a record. */
bool cow_own_function_is_running(void);

#endif
