/* The ways to the holders that a search has found, as positions in frames, objects and arrays.
 * Following them shows, at a fraction of the cost of a search, that a value of another request has
 * the same holders. Only the common kinds of link can be noted. */

#ifndef COW_HOLDERS_TRAILS_H
#define COW_HOLDERS_TRAILS_H

#include "src/heap/link.h"
#include "src/record/table.h"

#define COW_TRAIL_STEPS 48

typedef struct {
    uint32_t position;
    uint16_t frame; /* of a root, from the innermost */
    uint8_t kind;   /* cow_link_kind */
    bool is_last;   /* it leads to the value, and the next step is a root */
} cow_trail_step;

/* Begin with zeroes. */
typedef struct {
    bool broken;     /* a holder that was found has no trail */
    bool incomplete; /* a holder was not found */
    uint8_t count;
    cow_trail_step steps[COW_TRAIL_STEPS];
} cow_trails;

/* Adds the way to a holder of `value`. `links` are those that `last` has its parents among. */
void cow_trails_add(cow_trails *trails, const cow_link *links, const cow_link *last,
                    const zend_execute_data *top, const zend_refcounted *value);

/* Returns 0 unless each trail leads to `value`, in a slot of its own that is not `writer`.
 * Otherwise returns a digest of the oplines, classes, keys and sharing along them, from which
 * holders have their names. */
cow_key cow_trails_follow(const cow_trails *trails, const zend_execute_data *top,
                          const zend_refcounted *value, const zval *writer);

#endif
