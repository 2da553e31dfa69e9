#include "src/engine/copying.h"

cow_duplication cow_opline_other_duplication(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_ASSIGN_OP:
        case ZEND_ASSIGN_DIM_OP:
        case ZEND_ASSIGN_OBJ_OP:
        case ZEND_ASSIGN_STATIC_PROP_OP:
            return opline->extended_value == ZEND_ADD ? COW_DUPLICATES_TO_ADD_TO
                                                      : COW_DUPLICATES_OWN_TABLE;
        case ZEND_ADD:
            return COW_DUPLICATES_TO_ADD;
        case ZEND_CAST:
            return COW_DUPLICATES_TO_CAST;
        case ZEND_FETCH_GLOBALS:
            return COW_DUPLICATES_GLOBALS;
        default:
            return COW_DUPLICATES_OWN_TABLE;
    }
}

const char *cow_opcode_name(int opcode)
{
    const char *name = opcode <= ZEND_VM_LAST_OPCODE ? zend_get_opcode_name(opcode) : NULL;
    return name ? name + strlen("ZEND_") : NULL;
}

static bool is_literal(cow_operand operand, const zend_op *spread)
{
    return (operand.type & (IS_TMP_VAR | IS_VAR)) && operand.node.var == spread->result.var;
}

bool cow_spread_is_last(const zend_op_array *code, const zend_op *spread, cow_literal_parts *parts)
{
    *parts = (cow_literal_parts){0};
    for (const zend_op *next = spread + 1;
         next < code->opcodes + code->last && !is_literal(cow_op1(next), spread) &&
         !is_literal(cow_op2(next), spread);
         next++) {
        if (is_literal(cow_result(next), spread)) {
            if (cow_opline_spreads(next)) {
                return false;
            }
            parts->after++;
        }
    }
    for (const zend_op *part = spread;
         (part = cow_opline_producer(code, cow_result(part))) && part->opcode != ZEND_INIT_ARRAY;) {
        parts->spreads_before += cow_opline_spreads(part);
        parts->before++;
    }
    return true;
}
