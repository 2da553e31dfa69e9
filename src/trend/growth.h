/* Tells whether ten times the data would make a site cost about a hundred times as much. */

#ifndef COW_TREND_GROWTH_H
#define COW_TREND_GROWTH_H

#include "src/record/site.h"

/* Notes the size, in elements or characters, of a site's next copy. */
static zend_always_inline void cow_growth_add(cow_growth *growth, size_t size)
{
    growth->total += size;
    growth->running = MAX(growth->running, size);
}

/* Ends the running span if this copy is its last. Returns the count at which to call it again. */
uint64_t cow_growth_advance(cow_growth *growth, uint64_t count);

/* True if the sizes rise or fall steadily over the whole run, or if one value is copied once for
 * each of its elements. Work on a value of a fixed size, for each of some other things, is linear.
 */
bool cow_growth_is_quadratic(const cow_site *site);

#endif
