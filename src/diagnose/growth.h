/* Tells whether a site's copies grow with their number. */

#ifndef COW_DIAGNOSE_GROWTH_H
#define COW_DIAGNOSE_GROWTH_H

#include "src/record/site.h"

/* A run climbs if it never falls, rises this often, and rises at one copy in so many or more. */
#define COW_CLIMB_RISES 8
#define COW_CLIMB_SPACING 16

static zend_always_inline uint64_t cow_growth_climbing(const cow_growth *growth)
{
    bool climbs =
        growth->rises >= COW_CLIMB_RISES && growth->rises * COW_CLIMB_SPACING >= growth->run;
    return growth->climbing + (climbs ? growth->run : 0);
}

/* Notes the size, in elements or characters, of a site's next copy. */
static zend_always_inline void cow_growth_add(cow_site *site, size_t size)
{
    cow_growth *growth = &site->growth;
    if (size > growth->last) {
        growth->rises++;
        if (size > site->max_elements) {
            site->max_elements = size;
            growth->peaks++;
        }
    } else if (size < growth->last) {
        growth->climbing = cow_growth_climbing(growth);
        growth->run = growth->rises = 0;
    }
    growth->run++;
    growth->last = size;
}

/* True if most copies are in climbing runs, or, for a line that takes several growing values in
 * turn, if new peaks keep coming. Sizes in random order give about ln(n) peaks. */
static inline bool cow_growth_is_quadratic(const cow_site *site)
{
    const cow_growth *growth = &site->growth;
    return cow_growth_climbing(growth) * 2 > site->count ||
           (growth->peaks >= 16 && growth->peaks * 8 >= site->count);
}

#endif
