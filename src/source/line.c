#include "src/source/line.h"

#include "src/engine/oplines.h"

/* The opline before this one that belongs to the beginning of its expression, or NULL. */
static const zend_op *earlier_part(const zend_op_array *code, const zend_op *opline)
{
    if (cow_opline_ends_call(opline)) {
        return cow_call_previous(code, opline, true);
    }
    if (opline->opcode == ZEND_ADD_ARRAY_ELEMENT || opline->opcode == ZEND_ADD_ARRAY_UNPACK) {
        return cow_opline_producer(code, cow_result(opline));
    }
    const zend_op *left = cow_opline_producer(code, cow_op1(opline));
    return left ? left : cow_opline_producer(code, cow_op2(opline));
}

static uint32_t first_line(const zend_op_array *code, const zend_op *opline, uint32_t line)
{
    for (; opline; opline = earlier_part(code, opline)) {
        line = MIN(line, opline->lineno);
    }
    return line;
}

/* A variable has no opline of its own, but in `$a = $a . $b` the assignment has its line. */
static uint32_t join_line(const zend_op_array *code, const zend_op *join)
{
    uint32_t line = first_line(code, cow_opline_producer(code, cow_op2(join)), join->lineno);
    const zend_op *taker = join->op1_type == IS_CV ? cow_opline_consumer(code, join) : NULL;
    while (taker && (taker->opcode == ZEND_CONCAT || taker->opcode == ZEND_FAST_CONCAT)) {
        taker = cow_opline_consumer(code, taker);
    }
    bool reassigns = taker && taker->opcode == ZEND_ASSIGN && taker->op1_type == IS_CV &&
                     taker->op1.var == join->op1.var;
    return reassigns ? MIN(line, taker->lineno) : line;
}

uint32_t cow_charged_line(const zend_op_array *code, const zend_op *opline)
{
    const zend_op *start;
    switch (opline->opcode) {
        case ZEND_CONCAT:
        case ZEND_FAST_CONCAT:
        case ZEND_ADD:
            return join_line(code, opline);
        case ZEND_ASSIGN_OP:
        case ZEND_CAST:
        case ZEND_ROPE_END:
        case ZEND_ADD_ARRAY_UNPACK:
        case ZEND_FETCH_LIST_R:
        case ZEND_FE_RESET_R:
        case ZEND_FE_RESET_RW:
            return first_line(code, opline, opline->lineno);
        default:
            start = cow_opline_ends_call(opline) ? cow_call_previous(code, opline, true) : NULL;
            return start ? MIN(start->lineno, opline->lineno) : opline->lineno;
    }
}
