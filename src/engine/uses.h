/* What the opcodes tell of how a large value is stored and used. */

#ifndef COW_ENGINE_USES_H
#define COW_ENGINE_USES_H

#include "src/engine/compat.h"

/* The jump back of the outermost loop of this function around the opline, or NULL. */
const zend_op *cow_opline_loop_end(const zend_op_array *code, const zend_op *opline);

/* The opline that follows this one and the loops around it. It may be the code's end. */
const zend_op *cow_opline_after_loops(const zend_op_array *code, const zend_op *opline);

bool cow_opline_jumps_back(const zend_op *opline);

/* Whether spl_object_id() or spl_object_hash() is called shortly before the opline. */
bool cow_opline_follows_object_id(const zend_op_array *code, const zend_op *opline);

/* Whether a variable is named after the opline and the loops around it, other than to unset it.
 * Counting it is a use only with `by_count`. */
bool cow_variable_is_used_later(const zend_op_array *code, const zend_op *opline,
                                const zend_string *name, bool by_count);

/* Whether a property of this name, static or not, is fetched there, other than to count it. */
bool cow_property_is_used_later(const zend_op_array *code, const zend_op *opline, const char *name);

/* Whether a variable is only filled, counted and dropped, but for one opline that reads it. */
bool cow_variable_is_read_once(const zend_op_array *code, uint32_t variable, const zend_op *reader);

/* Whether a function calls a built-in that needs a whole list to give its first element, such as
 * sort(), on this line or a later one. */
bool cow_code_reorders_from(const zend_op_array *code, uint32_t line);

/* Whether a function calls the built-in of this name. */
bool cow_code_calls(const zend_op_array *code, const char *name);

/* Whether the body of the foreach that starts here stores its value in an array. */
bool cow_loop_stores_its_value(const zend_op *start);

/* The next opline after `after` (NULL for the first) that gives a property of this name a value
 * other than a literal, or appends to it; or NULL. */
const zend_op *cow_next_property_store(const zend_op_array *code, const zend_op *after,
                                       const char *name);

/* Whether a closure would do the same if it were declared static, unless it is bound anew. */
bool cow_closure_could_be_static(const zend_op_array *code);

#endif
