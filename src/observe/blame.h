/* Which foreach loops a copy is due to. */

#ifndef COW_OBSERVE_BLAME_H
#define COW_OBSERVE_BLAME_H

#include "src/diagnose/sighting.h"

/* For a copy that a by-reference loop itself makes: counts it, and moves the sighting to the
 * loop's start, where the source names the array. */
void cow_blame_own_loop(cow_sighting *sighting);

/* For an array separation: if by-value loops in the innermost frames are the only other holders of
 * the source, counts the copy as theirs and makes a write's kind `foreach`. Acts once. */
void cow_blame_loops(cow_sighting *sighting);

/* False if the innermost `depth` frames show that no loop can be to blame for a copy made here. */
bool cow_blame_is_possible(const cow_sighting *sighting, zend_long depth);

#endif
