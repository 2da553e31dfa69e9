/* Leads on from a value of any type, as heap/edges.h describes. */

#ifndef COW_HEAP_CONTENTS_H
#define COW_HEAP_CONTENTS_H

#include "src/heap/edges.h"

/* Lists the blocks and holds of a value that has passed the reader. For an object these are its
 * declared properties, its property table as one value, and what a closure, a suspended generator
 * or fiber, a lazy object or a class written in C has inside. */
void cow_edges_of(cow_edges *edges, const zend_refcounted *value);

#endif
