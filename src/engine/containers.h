/* The values inside PHP's container classes. Their get_gc handlers allocate and build property
 * tables, so the structures are read directly. */

#ifndef COW_ENGINE_CONTAINERS_H
#define COW_ENGINE_CONTAINERS_H

#include "src/engine/compat.h"

/* Returns whether to go on. */
typedef bool (*cow_content_visitor)(void *context, zval *value);

/* Calls `visit` for each value in an ArrayObject, ArrayIterator, SplFixedArray,
 * SplDoublyLinkedList, SplObjectStorage or WeakMap. Does nothing for other objects. */
void cow_container_contents(zend_object *object, cow_content_visitor visit, void *context);

#endif
