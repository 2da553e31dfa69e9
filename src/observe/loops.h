/* foreach: how each loop found its array, and which copies it caused. */

#ifndef COW_OBSERVE_LOOPS_H
#define COW_OBSERVE_LOOPS_H

#include "src/diagnose/sighting.h"

/* For a copy that a by-reference loop itself makes: counts it, and moves the sighting to the
 * loop's start, where the source names the array. */
void cow_loops_own_copy(cow_sighting *sighting);

/* Whether by-value loops in the innermost frames are the only other holders of the source.
 * If so, counts the copy as theirs. */
bool cow_loops_are_to_blame(const cow_sighting *sighting);

#endif
