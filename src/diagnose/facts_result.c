/* The facts about what becomes of a built-in's result. */

#include "src/diagnose/facts.h"

#include "src/diagnose/expression.h"

static bool only_reads(const zend_op_array *code, const zend_op *use)
{
    if (cow_frameless_callee(use)) {
        return strcmp(cow_frameless_callee(use), "in_array") == 0;
    }
    if (cow_opline_sends(use)) {
        const char *callee = cow_callee_name(code, use);
        return callee && !cow_call_is_of_method(code, use) &&
               (strcasecmp(callee, "count") == 0 ||
                (strcasecmp(callee, "in_array") == 0 && cow_send_position(use) == 2));
    }
    return use->opcode == ZEND_FE_RESET_R || use->opcode == ZEND_COUNT;
}

/* Also `$keys[$i]`, where a counted loop walks the variable. */
static bool variable_is_only_read(const zend_op_array *code, const zend_op *assignment,
                                  cow_operand variable)
{
    bool read = false;
    for (const zend_op *use = assignment + 1; use < code->opcodes + code->last; use++) {
        if (cow_operand_is(cow_op2(use), variable)) {
            return false;
        }
        if (!cow_operand_is(cow_op1(use), variable)) {
            continue;
        }
        bool indexes = use->opcode == ZEND_FETCH_DIM_R || use->opcode == ZEND_FETCH_DIM_FUNC_ARG;
        if (only_reads(code, use)) {
            read = true;
        } else if (!indexes || use->op2_type != IS_CV ||
                   !cow_opline_loop_end(code, assignment, use)) {
            return false;
        }
    }
    return read;
}

static bool is_written_later(const cow_facts *facts, const zend_op_array *code)
{
    for (const zend_op *opline = facts->sighting->opline; opline < code->opcodes + code->last;
         opline++) {
        cow_phrase written;
        switch (opline->opcode) {
            case ZEND_ASSIGN_DIM:
            case ZEND_ASSIGN_DIM_OP:
            case ZEND_UNSET_DIM:
            case ZEND_FETCH_DIM_W:
            case ZEND_FETCH_DIM_RW:
            case ZEND_FETCH_DIM_UNSET:
                cow_spell_operand(&written, code, cow_op1(opline));
                if (cow_phrase_equals(&written, facts->variable.text)) {
                    return true;
                }
                break;
            default:
                break;
        }
    }
    return false;
}

bool cow_facts_result_is_only_read(const cow_facts *facts)
{
    const zend_op_array *code = &facts->sighting->frame->func->op_array;
    const zend_op *call = facts->sighting->opline;
    const zend_op *use = cow_opline_consumer(code, call);
    if (!cow_sighting_is_direct_call(facts->sighting) ||
        ZEND_CALL_NUM_ARGS(facts->sighting->top) != 1 || !use) {
        return false;
    }
    bool assigns = use->opcode == ZEND_ASSIGN && use->op1_type == IS_CV;
    bool moves = use->opcode == ZEND_QM_ASSIGN && use->result_type == IS_CV;
    bool read = assigns || moves
                    ? variable_is_only_read(code, use, assigns ? cow_op1(use) : cow_result(use))
                    : only_reads(code, use);
    return read && !is_written_later(facts, code);
}
