/* Sees what the program does with its large arrays: which are put to use once they are complete,
 * and which are built whole only to be gone over once. */

#ifndef COW_OBSERVE_LISTS_H
#define COW_OBSERVE_LISTS_H

#include "src/engine/compat.h"

/* No smaller array is looked at. */
#define COW_LEAST_LIST 32

/* At the start of a foreach by value over an object, or an array of that size. */
void cow_lists_on_loop(const zend_execute_data *frame, const zval *subject);

/* A built-in is at work on its arguments. */
void cow_lists_on_builtin(const zend_execute_data *call);

/* A watched block is about to be freed or resized. */
void cow_lists_on_release(const void *block, bool resized);

/* Looks whether the elements of the latest list have found other holders. */
void cow_lists_check(void);

/* Before the allocator's hook goes. */
void cow_lists_end(void);

#endif
