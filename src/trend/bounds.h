/* Evidence that a site runs as often as its data is long. */

#ifndef COW_TREND_BOUNDS_H
#define COW_TREND_BOUNDS_H

#include "src/source/body.h"

/* Whether a loop around the point, or around one of its nearest callers, is bounded by about this
 * number: it goes over so many elements, or counts up to it. Slots must be checked; see slot.h. */
bool cow_loop_is_bounded_by(cow_point at, size_t size);

#endif
