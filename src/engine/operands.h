/* Finds the values that an opline is about to use. Runs no PHP code and raises no error. */

#ifndef COW_ENGINE_OPERANDS_H
#define COW_ENGINE_OPERANDS_H

#include "src/engine/oplines.h"

/* The slot of an operand that is not IS_UNUSED. It may hold a reference. */
static zend_always_inline zval *cow_operand_slot(const zend_execute_data *frame,
                                                 cow_operand operand)
{
    if (operand.type == IS_CONST) {
        return RT_CONSTANT(operand.opline, operand.node);
    }
    zval *slot = ZEND_CALL_VAR(frame, operand.node.var);
    return Z_TYPE_P(slot) == IS_INDIRECT ? Z_INDIRECT_P(slot) : slot;
}

/* The value of an operand that is not IS_UNUSED. */
static zend_always_inline zval *cow_operand_value(const zend_execute_data *frame,
                                                  cow_operand operand)
{
    zval *value = cow_operand_slot(frame, operand);
    ZVAL_DEREF(value);
    return value;
}

/* What a compound assignment or an increment is about to change. */
typedef struct {
    zval *value;    /* NULL if there is none yet, or if only running PHP code could tell */
    bool reference; /* reached through a reference */
    bool typed;     /* the engine works on a second value, to check its type before storing it */
    bool about_to_share; /* its container is about to be copied, which adds a holder */
    bool through_setter; /* the engine makes a new value from it, and hands that to a set hook */
} cow_target;

/* The target of an ASSIGN_*OP or an increment. */
cow_target cow_write_target(const zend_execute_data *frame, const zend_op *opline);

/* The property that an opline on `$object->name` used last time, if that tells which it will use
 * now; else NULL. `cache_slot` is the opline's run-time cache offset. */
static zend_always_inline zval *cow_cached_property(const zend_execute_data *frame,
                                                    const zend_op *opline, uint32_t cache_slot)
{
    if (opline->op1_type != IS_UNUSED || opline->op2_type != IS_CONST) {
        return NULL;
    }
    void **cache = (void **)((char *)frame->run_time_cache + cache_slot);
    zend_object *object = Z_OBJ(frame->This);
    /* Smaller and negative offsets mark hooked, dynamic and inaccessible properties. */
    bool declared = (intptr_t)cache[1] >= (intptr_t)offsetof(zend_object, properties_table);
    return cache[0] == object->ce && declared ? OBJ_PROP(object, (uintptr_t)cache[1]) : NULL;
}

/* The slot of a property as code in `scope` names it, visible there or not; NULL if it is unset.
 * `*declared` is its declaration, or NULL for a dynamic property. */
zval *cow_object_property(zend_object *object, const char *name, size_t length,
                          const zend_class_entry *scope, const zend_property_info **declared);

/* The slot of an element, with the key converted as the engine would; NULL if there is none. */
zval *cow_array_element(const zend_array *array, const zval *key);

/* Whether this concatenation will grow its left operand in place: a temporary string that has no
 * other holder, joined with a string. */
bool cow_concat_extends(const zend_execute_data *frame, const zend_op *opline);

/* The element that a by-reference loop with this iterator takes next; NULL at the end, and in a
 * loop over an object. */
const zval *cow_loop_next_element(const zval *iterator);

/* Whether the next step of a by-reference loop separates its array if that is shared. */
bool cow_loop_separates_on_fetch(const zval *iterator);

/* The position, from 1, that a named argument takes; 0 if the function has no place for it. */
uint32_t cow_parameter_position(const zend_function *function, const zend_string *name);

#endif
