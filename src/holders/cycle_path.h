/* Tells a cycle from object to object. */

#ifndef COW_HOLDERS_CYCLE_PATH_H
#define COW_HOLDERS_CYCLE_PATH_H

#include "src/heap/cycle.h"
#include "src/record/cycle.h"

/* `hops` must be zeroed, or be that of an earlier cycle, to which only this one's cut is then
 * added. Keys and the names of dynamic properties are left out, being data. */
void cow_hops_of(const cow_cycle *cycle, cow_hops *hops);

#endif
