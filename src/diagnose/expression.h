/* Spells a variable as the source does, such as `$this->rows[$id]`, from the opcodes.
 * Each function replaces the phrase, and leaves it empty where the value is no variable. */

#ifndef COW_DIAGNOSE_EXPRESSION_H
#define COW_DIAGNOSE_EXPRESSION_H

#include "src/diagnose/phrase.h"
#include "src/engine/oplines.h"

void cow_spell_operand(cow_phrase *out, const zend_op_array *code, cow_operand operand);

/* What an assignment, a compound assignment or an increment writes to. */
void cow_spell_target(cow_phrase *out, const zend_op_array *code, const zend_op *opline);

/* What the result of this opline is assigned to, following a chain of `.` to its end. */
void cow_spell_destination(cow_phrase *out, const zend_op_array *code, const zend_op *opline);

/* The function or method, without its namespace or class, of the call that this SEND or DO_FCALL
 * belongs to. NULL if it is worked out at run time, and for a constructor. */
const char *cow_callee_name(const zend_op_array *code, const zend_op *opline);

/* Appends a string or integer literal as a key: `['id']`, `[3]`. */
void cow_spell_key(cow_phrase *out, const zval *key);

/* The compiled variable that an operand is, or is an element of; no operand otherwise. */
cow_operand cow_root_variable(const zend_op_array *code, cow_operand operand);

#endif
