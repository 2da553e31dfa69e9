/* What refcounts alone would free with one value. Unlike heap/retained.h it looks at no more than
 * that, so it is cheap wherever the value leads. */

#ifndef COW_HEAP_EXCLUSIVE_H
#define COW_HEAP_EXCLUSIVE_H

#include "src/heap/edges.h"

/* Estimates, from a few of its elements, the bytes that would go with an array. It has passed the
 * reader. */
size_t cow_exclusive_bytes(const zend_array *array);

#endif
