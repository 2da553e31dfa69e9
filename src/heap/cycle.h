/* The shortest cycle through a value, and where best to break it. */

#ifndef COW_HEAP_CYCLE_H
#define COW_HEAP_CYCLE_H

#include "src/heap/link.h"

typedef struct {
    /* links[0] starts from the value, each next one from the `value` of the one before, and the
     * last leads back to it. They are ready to be named. `parent` is the index of the one before,
     * and COW_NO_PARENT in the first. A reference is a link of its own. */
    cow_link *links;
    uint32_t count; /* 0 if there is no cycle, or none was found within the budget */
    uint32_t cut;   /* the link to cut or make weak: the one that points back to an owner */
} cow_cycle;

/* What tells the links that one change to the program would cut from all others: a declared
 * property, or what the closures of one function bind or capture. 0 for any other link. */
typedef uintptr_t cow_cut_label;
cow_cut_label cow_link_cut_label(const cow_link *link, const zend_refcounted *holder);

/* `value` has passed the reader. Looks at no more than it reaches, and at about `budget` slots at
 * most. Follows no link with a label in `cuts`, which ends with 0 or is NULL. The links hold until
 * the program goes on. */
cow_cycle cow_cycle_find(const zend_refcounted *value, zend_long budget, const cow_cut_label *cuts);

/* The link with which the step from object to object begins that has the cut in it. */
uint32_t cow_cycle_cut_start(const cow_cycle *cycle);

void cow_cycle_free(cow_cycle *cycle);

/* The value that a link of the cycle starts from. */
static inline const zend_refcounted *cow_cycle_holder(const cow_cycle *cycle, uint32_t index)
{
    return cycle->links[(index + cycle->count - 1) % cycle->count].value;
}

#endif
