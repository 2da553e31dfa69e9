/* What an opline has to do with copying, for the code that observes it as it runs. */

#ifndef COW_ENGINE_COPYING_H
#define COW_ENGINE_COPYING_H

#include "src/engine/oplines.h"

/* Why an opline duplicates an array. */
typedef enum {
    COW_DUPLICATES_OWN_TABLE, /* none of the program's arrays */

    /* Its first operand, if that is shared. */
    COW_SEPARATES_TO_WRITE,
    COW_SEPARATES_TO_REFER,
    COW_SEPARATES_TO_LOOP,

    COW_DUPLICATES_TO_ADD_TO, /* += */
    COW_DUPLICATES_TO_ADD,
    COW_DUPLICATES_TO_CAST,
    COW_DUPLICATES_GLOBALS,
} cow_duplication;

/* One of the separations, or COW_DUPLICATES_OWN_TABLE. */
static zend_always_inline cow_duplication cow_opline_separation(const zend_op_array *code,
                                                                const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_ASSIGN_DIM:
        case ZEND_ASSIGN_DIM_OP:
        case ZEND_UNSET_DIM:
        case ZEND_FETCH_DIM_RW:
        case ZEND_FETCH_DIM_UNSET:
            return COW_SEPARATES_TO_WRITE;
        case ZEND_FETCH_DIM_W:
            return cow_opline_leads_to_reference(code, opline) ? COW_SEPARATES_TO_REFER
                                                               : COW_SEPARATES_TO_WRITE;
        case ZEND_FETCH_DIM_FUNC_ARG:
        case ZEND_FETCH_LIST_W:
        case ZEND_SEND_UNPACK:
            return COW_SEPARATES_TO_REFER;
        case ZEND_FE_RESET_RW:
        case ZEND_FE_FETCH_RW:
            return COW_SEPARATES_TO_LOOP;
        default:
            return COW_DUPLICATES_OWN_TABLE;
    }
}

/* What remains where the first operand is not what is duplicated. */
cow_duplication cow_opline_other_duplication(const zend_op *opline);

/* An opcode's name without `ZEND_`, or NULL. */
const char *cow_opcode_name(int opcode);

static zend_always_inline bool cow_opline_includes(const zend_op *opline)
{
    return opline->opcode == ZEND_INCLUDE_OR_EVAL;
}

static zend_always_inline bool cow_opline_starts_reference_loop(const zend_op *opline)
{
    return opline->opcode == ZEND_FE_RESET_RW;
}

/* Whether the loop that starts here is over a property or an element that was just read. That gives
 * the loop a hold of its own beside the variable's. */
static inline bool cow_loop_reads_a_place(const zend_op *opline)
{
    switch (opline->op1_type == IS_CV ? ZEND_NOP : opline[-1].opcode) {
        case ZEND_FETCH_R:
        case ZEND_FETCH_DIM_R:
        case ZEND_FETCH_OBJ_R:
        case ZEND_FETCH_STATIC_PROP_R:
            return true;
        default:
            return false;
    }
}

/* For a compound assignment. */
static zend_always_inline bool cow_opline_appends(const zend_op *opline)
{
    return opline->extended_value == ZEND_CONCAT;
}

static inline bool cow_opline_changes_element(const zend_op *opline)
{
    return opline->opcode == ZEND_ASSIGN_DIM_OP;
}

/* Whether it is a `.=` that may read its target through __get(), offsetGet() or a hook. */
static inline bool cow_opline_may_append_through_getter(const zend_op *opline)
{
    return (opline->opcode == ZEND_ASSIGN_OBJ_OP || opline->opcode == ZEND_ASSIGN_DIM_OP) &&
           cow_opline_appends(opline);
}

static inline bool cow_opline_gives_old_value(const zend_op *opline)
{
    return opline->opcode == ZEND_POST_INC || opline->opcode == ZEND_POST_INC_OBJ ||
           opline->opcode == ZEND_POST_INC_STATIC_PROP;
}

/* Carries out a running `++$i` and moves on, if the variable holds an integer with room to grow.
 * Nothing else can happen in it then: an integer stays one, whatever type a reference demands. The
 * compiler turns a `$i++` whose result is not used into this. */
static zend_always_inline bool cow_step_counter(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    zval *counter = ZEND_CALL_VAR(frame, opline->op1.var);
    if (opline->op1_type != IS_CV) {
        return false;
    }
    if (UNEXPECTED(Z_TYPE_P(counter) != IS_LONG)) {
        if (!Z_ISREF_P(counter) || Z_TYPE_P(Z_REFVAL_P(counter)) != IS_LONG) {
            return false;
        }
        counter = Z_REFVAL_P(counter);
    }
    zend_long next;
    if (__builtin_add_overflow(Z_LVAL_P(counter), 1, &next)) {
        return false;
    }
    Z_LVAL_P(counter) = next;
    if (opline->result_type != IS_UNUSED) {
        ZVAL_LONG(ZEND_CALL_VAR(frame, opline->result.var), next);
    }
    frame->opline = opline + 1;
    return true;
}

/* Whether it is the first fetch of a list assignment whose right side was built just before. */
static zend_always_inline bool cow_opline_reads_fresh_array(const zend_op *opline)
{
    return opline->op1_type == IS_TMP_VAR &&
           (opline[-1].opcode == ZEND_ADD_ARRAY_ELEMENT || opline[-1].opcode == ZEND_INIT_ARRAY) &&
           opline[-1].result.var == opline->op1.var;
}

static inline bool cow_opline_spreads(const zend_op *opline)
{
    return opline->opcode == ZEND_ADD_ARRAY_UNPACK;
}

/* The other parts of the array literal that a spread is in. */
typedef struct {
    uint32_t before;         /* not counting a first element that is no spread */
    uint32_t spreads_before; /* of those */
    uint32_t after;
} cow_literal_parts;

/* Returns false, having read only as far as that, if another spread follows in the literal. */
bool cow_spread_is_last(const zend_op_array *code, const zend_op *spread, cow_literal_parts *parts);

#endif
