#include "src/engine/oplines.h"

#define TEMPORARY (IS_TMP_VAR | IS_VAR)

static bool is_temporary(cow_operand operand, uint32_t variable)
{
    return (operand.type & TEMPORARY) && operand.node.var == variable;
}

const zend_op *cow_opline_producer(const zend_op_array *code, cow_operand operand)
{
    if (!operand.opline || !(operand.type & TEMPORARY)) {
        return NULL;
    }
    for (const zend_op *opline = operand.opline; opline > code->opcodes;) {
        opline--;
        if (is_temporary(cow_result(opline), operand.node.var)) {
            return opline;
        }
    }
    return NULL;
}

const zend_op *cow_opline_consumer(const zend_op_array *code, const zend_op *opline)
{
    if (!(opline->result_type & TEMPORARY)) {
        return NULL;
    }
    for (const zend_op *next = opline + 1; next < code->opcodes + code->last; next++) {
        if (is_temporary(cow_op1(next), opline->result.var) ||
            is_temporary(cow_op2(next), opline->result.var)) {
            return next;
        }
    }
    return NULL;
}

bool cow_opline_leads_to_reference(const zend_op_array *code, const zend_op *fetch)
{
    const zend_op *consumer = cow_opline_consumer(code, fetch);
    while (consumer && consumer->opcode == ZEND_FETCH_DIM_W) {
        fetch = consumer;
        consumer = cow_opline_consumer(code, fetch);
    }
    switch (consumer ? consumer->opcode : ZEND_NOP) {
        case ZEND_ASSIGN_REF:
            /* The left side of `=&` is an ordinary write. */
            return is_temporary(cow_op2(consumer), fetch->result.var);
        case ZEND_MAKE_REF:
        case ZEND_SEND_REF:
        case ZEND_FETCH_LIST_W:
        case ZEND_FE_RESET_RW:
        case ZEND_RETURN_BY_REF:
        case ZEND_VERIFY_RETURN_TYPE:
        case ZEND_YIELD:
        case ZEND_INIT_ARRAY:
        case ZEND_ADD_ARRAY_ELEMENT:
        case ZEND_OP_DATA:
            return true;
        default:
            return false;
    }
}

static bool is_variable(cow_operand operand, uint32_t variable)
{
    return operand.type == IS_CV && operand.node.var == variable;
}

const zend_op *cow_opline_last_assignment(const zend_op_array *code, const zend_op *opline,
                                          uint32_t variable)
{
    while (opline > code->opcodes) {
        opline--;
        /* The optimizer writes results straight into variables. */
        if (is_variable(cow_result(opline), variable) ||
            (opline->opcode == ZEND_ASSIGN && is_variable(cow_op1(opline), variable)) ||
            (opline->opcode == ZEND_FE_FETCH_R && is_variable(cow_op2(opline), variable))) {
            return opline;
        }
    }
    return NULL;
}

const zend_op *cow_opline_loop_start(const zend_op_array *code, const zend_live_range *range)
{
    if ((range->var & ZEND_LIVE_MASK) != ZEND_LIVE_LOOP || range->start == 0) {
        return NULL;
    }
    const zend_op *start = code->opcodes + range->start - 1;
    return start->opcode == ZEND_FE_RESET_R || start->opcode == ZEND_FE_RESET_RW ? start : NULL;
}

bool cow_opline_starts_call(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_INIT_FCALL:
        case ZEND_INIT_FCALL_BY_NAME:
        case ZEND_INIT_NS_FCALL_BY_NAME:
        case ZEND_INIT_DYNAMIC_CALL:
        case ZEND_INIT_USER_CALL:
        case ZEND_INIT_METHOD_CALL:
        case ZEND_INIT_STATIC_METHOD_CALL:
#ifdef ZEND_INIT_PARENT_PROPERTY_HOOK_CALL
        case ZEND_INIT_PARENT_PROPERTY_HOOK_CALL:
#endif
        case ZEND_NEW:
            return true;
        default:
            return false;
    }
}

bool cow_opline_ends_call(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_DO_FCALL:
        case ZEND_DO_ICALL:
        case ZEND_DO_UCALL:
        case ZEND_DO_FCALL_BY_NAME:
        case ZEND_CALLABLE_CONVERT:
            return true;
        default:
            return false;
    }
}

bool cow_opline_sends(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_SEND_VAL:
        case ZEND_SEND_VAL_EX:
        case ZEND_SEND_VAR:
        case ZEND_SEND_VAR_EX:
        case ZEND_SEND_FUNC_ARG:
        case ZEND_SEND_REF:
        case ZEND_SEND_VAR_NO_REF:
        case ZEND_SEND_VAR_NO_REF_EX:
        case ZEND_SEND_USER:
        case ZEND_SEND_ARRAY:
        case ZEND_SEND_UNPACK:
            return true;
        default:
            return false;
    }
}

uint32_t cow_send_position(const zend_op *send)
{
    bool unpacks = send->opcode == ZEND_SEND_ARRAY || send->opcode == ZEND_SEND_UNPACK;
    return unpacks || send->op2_type == IS_CONST ? 0 : send->op2.num;
}

const zend_op *cow_call_previous(const zend_op_array *code, const zend_op *opline, bool to_start)
{
    for (uint32_t nested = 0; opline > code->opcodes;) {
        opline--;
        if (cow_opline_ends_call(opline)) {
            nested++;
        } else if (cow_opline_starts_call(opline)) {
            if (nested-- == 0) {
                return opline;
            }
        } else if (nested == 0 && !to_start && cow_opline_sends(opline)) {
            return opline;
        }
    }
    return NULL;
}

static bool takes_key(uint8_t opcode)
{
    const char *name = zend_get_opcode_name(opcode);
    return name && (strstr(name, "_DIM") || strstr(name, "_OBJ") || strstr(name, "_ARRAY") ||
                    strstr(name, "_LIST"));
}

uint32_t cow_code_spells_key(const zend_op_array *code, const zval *key)
{
    for (const zend_op *opline = code->opcodes; opline < code->opcodes + code->last; opline++) {
        if (opline->op2_type == IS_CONST &&
            Z_TYPE_P(RT_CONSTANT(opline, opline->op2)) == Z_TYPE_P(key) &&
            zend_is_identical(RT_CONSTANT(opline, opline->op2), (zval *)key) &&
            takes_key(opline->opcode)) {
            return opline->lineno;
        }
    }
    return 0;
}

uint32_t cow_code_literal_line(const zend_op_array *code, const zval *literal)
{
    for (const zend_op *opline = code->opcodes; opline < code->opcodes + code->last; opline++) {
        if ((opline->op1_type == IS_CONST && RT_CONSTANT(opline, opline->op1) == literal) ||
            (opline->op2_type == IS_CONST && RT_CONSTANT(opline, opline->op2) == literal)) {
            return opline->lineno;
        }
    }
    return 0;
}
