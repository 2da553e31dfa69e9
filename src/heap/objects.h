/* The part of heap/edges.h that looks into objects. */

#ifndef COW_HEAP_OBJECTS_H
#define COW_HEAP_OBJECTS_H

#include "src/heap/edges.h"

void cow_object_edges(cow_edges *edges, const zend_object *object);

#endif
