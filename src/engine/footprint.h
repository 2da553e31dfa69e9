/* What compiled code and the engine's own tables take of memory_get_usage(). Values in them, such
 * as the arrays among a function's literals, are not included. Opcache's shared memory counts as 0.
 */

#ifndef COW_ENGINE_FOOTPRINT_H
#define COW_ENGINE_FOOTPRINT_H

#include "src/engine/compat.h"

/* One function, without the closures that are written in it. */
size_t cow_footprint_of_function(const zend_op_array *code);

/* One class, without its methods. */
size_t cow_footprint_of_class(const zend_class_entry *ce);

/* The compiler's arena, which has the structures of classes and functions and their run-time
 * caches, and the names and strings that it has interned. */
size_t cow_footprint_of_compiler(void);

/* The pages of the running call stack. */
size_t cow_footprint_of_stack(void);

/* The tables of objects, resources, constants, weak references and included files. */
size_t cow_footprint_of_tables(void);

#endif
