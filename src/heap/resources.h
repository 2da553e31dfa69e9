/* The part of heap/edges.h that looks into resources: streams and their contexts. */

#ifndef COW_HEAP_RESOURCES_H
#define COW_HEAP_RESOURCES_H

#include "src/heap/edges.h"

void cow_resource_edges(cow_edges *edges, const zend_resource *resource);

#endif
