/* Which slot a place is in a running frame. Runs no PHP code and raises no error. */

#ifndef COW_SOURCE_SLOT_H
#define COW_SOURCE_SLOT_H

#include "src/source/node.h"

/* What keeps code from changing a place where it is, or from taking a reference to it. */
typedef enum {
    COW_UNGUARDED,
    COW_READONLY,
    COW_HOOKED,
    COW_MAGIC, /* __get(), ArrayAccess, or a built-in class's own handlers */
} cow_guard;

typedef struct {
    zval *value; /* behind any reference; NULL if it is not set, or only code could tell */
    const void *container;              /* the array or object that it is in, or NULL */
    const zend_property_info *property; /* its declaration, or NULL */
    cow_guard guard;
    uint32_t bound; /* how many other names a reference gives it, or an array around it */
    bool typed;     /* a write is checked against a declared type */
} cow_slot;

/* PHP code can run while a container is half freed, so a slot may hold a dead pointer. Look-ups
 * follow only what `is_whole` lets pass, and nothing while it is NULL. */
void cow_slots_check_with(bool (*is_whole)(void *context, const zval *value), void *context);

/* The value, if it may be followed; else NULL. */
const zval *cow_slot_checked(const zval *value);

/* Also takes a literal and `$this`. `frame` may be NULL, and nothing is then known. */
cow_slot cow_slot_of(zend_execute_data *frame, const cow_node *place);

/* The same for `place` if its part `prefix` were `start`. */
cow_slot cow_slot_from(zend_execute_data *frame, const cow_node *place, const cow_node *prefix,
                       cow_slot start);

/* Whether the slot holds this array or string. */
static inline bool cow_slot_holds(cow_slot slot, const void *value)
{
    return slot.value && (Z_TYPE_P(slot.value) == IS_ARRAY || Z_TYPE_P(slot.value) == IS_STRING) &&
           Z_PTR_P(slot.value) == value;
}

/* The loaded class that a node names in code of `scope`, or NULL. `frame` may be NULL. */
zend_class_entry *cow_class_of(const zend_execute_data *frame, const zend_class_entry *scope,
                               const cow_node *class);

#endif
