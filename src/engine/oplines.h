/* Questions about compiled code: what made a value, what takes it, what belongs to a call. */

#ifndef COW_ENGINE_OPLINES_H
#define COW_ENGINE_OPLINES_H

#include "src/engine/compat.h"

/* One operand of one opline. A NULL opline stands for none. */
typedef struct {
    const zend_op *opline;
    znode_op node;
    uint8_t type;
} cow_operand;

static zend_always_inline cow_operand cow_op1(const zend_op *opline)
{
    return (cow_operand){opline, opline->op1, opline->op1_type};
}

static zend_always_inline cow_operand cow_op2(const zend_op *opline)
{
    return (cow_operand){opline, opline->op2, opline->op2_type};
}

static zend_always_inline cow_operand cow_result(const zend_op *opline)
{
    return (cow_operand){opline, opline->result, opline->result_type};
}

/* The opline that made this temporary operand, or NULL for any other operand. */
const zend_op *cow_opline_producer(const zend_op_array *code, cow_operand operand);

/* The opline that takes this opline's temporary result, or NULL. It may be an OP_DATA. */
const zend_op *cow_opline_consumer(const zend_op_array *code, const zend_op *opline);

/* Whether a fetch for writing ends in a reference being taken, as in `$r = &$a[0][1]`. */
bool cow_opline_leads_to_reference(const zend_op_array *code, const zend_op *fetch);

/* The nearest opline before `opline` that gives the compiled variable a value, or NULL. */
const zend_op *cow_opline_last_assignment(const zend_op_array *code, const zend_op *opline,
                                          uint32_t variable);

/* The FE_RESET that began the loop whose iterator this live range holds, or NULL. */
const zend_op *cow_opline_loop_start(const zend_op_array *code, const zend_live_range *range);

/* The built-in that this opline calls with no frame, or NULL. */
static inline const zend_function *cow_frameless_function(const zend_op *opline)
{
#if PHP_VERSION_ID >= 80400
    return ZEND_OP_IS_FRAMELESS_ICALL(opline->opcode) ? ZEND_FLF_FUNC(opline) : NULL;
#else
    (void)opline;
    return NULL;
#endif
}

bool cow_opline_starts_call(const zend_op *opline);
bool cow_opline_ends_call(const zend_op *opline);
bool cow_opline_sends(const zend_op *opline);

/* The position, from 1, of the argument that this opline sends; 0 if it is named or unpacked. */
uint32_t cow_send_position(const zend_op *send);

/* Walks back from `opline`, passing over whole calls, to the previous SEND or INIT of the call
 * that is being set up there. With `to_start`, to its INIT. NULL if there is none. */
const zend_op *cow_call_previous(const zend_op_array *code, const zend_op *opline, bool to_start);

/* The right side of a compound assignment. */
static zend_always_inline cow_operand cow_compound_value(const zend_op *opline)
{
    return opline->opcode == ZEND_ASSIGN_OP ? cow_op2(opline) : cow_op1(opline + 1);
}

/* The first line on which the code has this literal as a key or as a property's name, or 0. */
uint32_t cow_code_spells_key(const zend_op_array *code, const zval *key);

/* The first line that uses one of the code's literals, or 0. */
uint32_t cow_code_literal_line(const zend_op_array *code, const zval *literal);

#endif
