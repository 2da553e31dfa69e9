/* The code that keeps a container: the class whose property it is, or the function whose variable.
 * That code tells what one run's figures cannot, such as that a cache has a limit. */

#ifndef COW_SNAPSHOT_KEEPERS_H
#define COW_SNAPSHOT_KEEPERS_H

#include "src/engine/accesses.h"
#include "src/snapshot/request.h"

typedef struct {
    cow_member member;          /* its `text` is NULL if the container has no keeper */
    const zend_class_entry *ce; /* or NULL */
    const zend_object *object;  /* NULL for a static property or a variable */
    const zend_op_array *code;  /* a variable's function */
} cow_keeper;

/* The keeper of a node, where `anchor` is the last step of its path that has a name. */
cow_keeper cow_keeper_of(const cow_graph *graph, uint32_t node, uint32_t anchor);

/* Gives each of its functions in turn, and then NULL. `*position` starts at 0. */
const zend_op_array *cow_keeper_next_code(const cow_keeper *keeper, uint32_t *position);

#define COW_EACH_KEEPING_CODE(keeper, code)                                                        \
    for (uint32_t code##_position = 0; ((code) = cow_keeper_next_code((keeper), &code##_position));)

/* The value of one of its properties, static or not; or NULL. */
const zval *cow_keeper_property(const cow_keeper *keeper, const zend_string *name);

/* Where the keeper takes entries out at a limit: how many times its present size the container then
 * has. Else 0. */
double cow_keeper_room(const cow_keeper *keeper, cow_reader *reader, uint32_t entries);

/* A public method that empties the container, or NULL. */
const zend_op_array *cow_keeper_emptier(const cow_keeper *keeper);

#endif
