/* Sums up the values that only a cycle keeps alive, by the kind of cycle. */

#ifndef COW_SNAPSHOT_GARBAGE_H
#define COW_SNAPSHOT_GARBAGE_H

#include "src/snapshot/savings.h"

/* Returns the bytes of all garbage. Each sum's `node` is a value on one of its cycles, and its
 * origin is the line that allocated most of it. */
size_t cow_garbage_find(cow_savings *savings);

#endif
