/* Knows an array or string again by its content. Holding a reference to it would cause copies, and
 * the allocator gives a freed address to the next value, so neither can tell.
 *
 * Each value here is one that the engine is copying, or has just made. */

#ifndef COW_TREND_SKETCH_H
#define COW_TREND_SKETCH_H

#include "src/record/site.h"

size_t cow_value_length(const zend_refcounted *value);

/* Takes time in proportion to the length. */
cow_sketch cow_sketch_of(const zend_refcounted *value);

/* A sketch without its halves, made in constant time. */
cow_sketch cow_sketch_glance(const zend_refcounted *value);

/* Whether the address, the length and the end are the same. That is likely, and no proof. */
bool cow_sketch_looks_like(const cow_sketch *sketch, const zend_refcounted *value);

/* Whether the value is the sketched one, perhaps with more at its end. */
bool cow_sketch_is_start_of(const cow_sketch *sketch, const zend_refcounted *value);

/* Whether the value starts with the sketched front half, or ends with the back half. */
bool cow_sketch_shares_half(const cow_sketch *sketch, const zend_refcounted *value);

/* Whether an array has the sketched back half, and a few elements after it, as a queue has. */
bool cow_sketch_has_slid_in(const cow_sketch *sketch, const zend_refcounted *value);

#endif
