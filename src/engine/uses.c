#include "src/engine/uses.h"

#include "src/engine/oplines.h"

/* How many oplines are searched on for a loop's end, and back for a call. */
#define LOOP_REACH 2000
#define CALL_REACH 24

static const zend_op *jump_target(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_JMP:
            return OP_JMP_ADDR(opline, opline->op1);
        case ZEND_JMPZ:
        case ZEND_JMPNZ:
            return OP_JMP_ADDR(opline, opline->op2);
#ifdef ZEND_JMPZNZ
        case ZEND_JMPZNZ:
            return MIN(OP_JMP_ADDR(opline, opline->op2),
                       ZEND_OFFSET_TO_OPLINE(opline, opline->extended_value));
#endif
        default:
            return NULL;
    }
}

bool cow_opline_jumps_back(const zend_op *opline)
{
    const zend_op *target = jump_target(opline);
    return target && target <= opline;
}

const zend_op *cow_opline_loop_end(const zend_op_array *code, const zend_op *opline)
{
    const zend_op *end = opline + MIN(code->opcodes + code->last - opline, LOOP_REACH);
    const zend_op *found = NULL;
    for (const zend_op *each = opline; each < end; each++) {
        const zend_op *target = jump_target(each);
        found = target && target <= opline ? each : found;
    }
    return found;
}

static bool calls(const zend_op *opline, const char *name)
{
    if (!opline ||
        (opline->opcode != ZEND_INIT_FCALL && opline->opcode != ZEND_INIT_NS_FCALL_BY_NAME)) {
        return false;
    }
    /* A call in a namespace has the bare name, in lower case, as its third literal. */
    const zval *literal = RT_CONSTANT(opline, opline->op2);
    return strcmp(Z_STRVAL(literal[opline->opcode == ZEND_INIT_FCALL ? 0 : 2]), name) == 0;
}

bool cow_opline_follows_object_id(const zend_op_array *code, const zend_op *opline)
{
    for (const zend_op *each = opline - MIN(opline - code->opcodes, CALL_REACH); each < opline;
         each++) {
        if (calls(each, "spl_object_id") || calls(each, "spl_object_hash")) {
            return true;
        }
    }
    return false;
}

static bool only_counts(const zend_op_array *code, const zend_op *opline)
{
    if (cow_opline_sends(opline)) {
        const zend_op *start = cow_call_previous(code, opline, true);
        return calls(start, "count") || calls(start, "strlen");
    }
    return opline->opcode == ZEND_COUNT || opline->opcode == ZEND_STRLEN;
}

static bool names_variable(const zend_op *opline, uint32_t variable)
{
    return (opline->op1_type == IS_CV && opline->op1.var == variable) ||
           (opline->op2_type == IS_CV && opline->op2.var == variable);
}

const zend_op *cow_opline_after_loops(const zend_op_array *code, const zend_op *opline)
{
    const zend_op *end = cow_opline_loop_end(code, opline);
    return (end ? end : opline) + 1;
}

bool cow_variable_is_used_later(const zend_op_array *code, const zend_op *opline,
                                const zend_string *name, bool by_count)
{
    int number = 0;
    while (number < code->last_var && !zend_string_equals(code->vars[number], (void *)name)) {
        number++;
    }
    for (opline = cow_opline_after_loops(code, opline); opline < code->opcodes + code->last;
         opline++) {
        if (names_variable(opline, EX_NUM_TO_VAR(number)) && opline->opcode != ZEND_UNSET_CV &&
            (by_count || !only_counts(code, opline))) {
            return true;
        }
    }
    return false;
}

static bool is_literal(const zend_op *opline, uint8_t type, znode_op node, const char *text)
{
    const zval *literal = type == IS_CONST ? RT_CONSTANT(opline, node) : NULL;
    return literal && Z_TYPE_P(literal) == IS_STRING && strcmp(Z_STRVAL_P(literal), text) == 0;
}

static bool fetches_property(const zend_op *opline, const char *name)
{
    switch (opline->opcode) {
        case ZEND_FETCH_OBJ_R:
        case ZEND_FETCH_OBJ_W:
        case ZEND_FETCH_OBJ_IS:
        case ZEND_FETCH_OBJ_FUNC_ARG:
            return is_literal(opline, opline->op2_type, opline->op2, name);
        case ZEND_FETCH_STATIC_PROP_R:
        case ZEND_FETCH_STATIC_PROP_W:
        case ZEND_FETCH_STATIC_PROP_IS:
        case ZEND_FETCH_STATIC_PROP_FUNC_ARG:
            return is_literal(opline, opline->op1_type, opline->op1, name);
        default:
            return false;
    }
}

static bool fetches_element(const zend_op *opline)
{
    return opline->opcode == ZEND_FETCH_DIM_R || opline->opcode == ZEND_FETCH_DIM_IS ||
           opline->opcode == ZEND_FETCH_DIM_FUNC_ARG;
}

bool cow_property_is_used_later(const zend_op_array *code, const zend_op *opline, const char *name)
{
    for (opline = cow_opline_after_loops(code, opline); opline < code->opcodes + code->last;
         opline++) {
        if (!fetches_property(opline, name)) {
            continue;
        }
        const zend_op *taker = cow_opline_consumer(code, opline);
        while (taker && fetches_element(taker)) {
            taker = cow_opline_consumer(code, taker);
        }
        if (!taker || !only_counts(code, taker)) {
            return true;
        }
    }
    return false;
}

static bool only_fills(const zend_op *opline, uint32_t variable)
{
    bool is_target = opline->op1_type == IS_CV && opline->op1.var == variable;
    switch (opline->opcode) {
        case ZEND_ASSIGN_DIM:
            return is_target && opline->op2_type == IS_UNUSED;
        case ZEND_ASSIGN:
        case ZEND_UNSET_CV:
        case ZEND_ISSET_ISEMPTY_CV:
        case ZEND_VERIFY_RETURN_TYPE:
        case ZEND_TYPE_CHECK:
        case ZEND_BOOL_NOT:
        case ZEND_JMPZ:
        case ZEND_JMPNZ:
            return is_target;
        default:
            return false;
    }
}

bool cow_variable_is_read_once(const zend_op_array *code, uint32_t variable, const zend_op *reader)
{
    uint32_t reads = 0;
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (names_variable(each, variable) && !only_fills(each, variable) &&
            !only_counts(code, each)) {
            /* The reader of an argument is the call that takes it. */
            bool passed = cow_opline_sends(each) && cow_opline_ends_call(reader) && each < reader;
            reads += each == reader || passed ? 1 : 2;
        }
    }
    return reads == 1;
}

bool cow_code_reorders_from(const zend_op_array *code, uint32_t line)
{
    static const char *const names[] = {
        "sort",    "rsort",           "usort",         "asort",        "arsort",
        "uasort",  "ksort",           "krsort",        "uksort",       "natsort",
        "shuffle", "array_multisort", "array_reverse", "array_unique", "natcasesort",
    };
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        for (size_t i = 0; each->lineno >= line && i < sizeof names / sizeof *names; i++) {
            if (calls(each, names[i])) {
                return true;
            }
        }
    }
    return false;
}

bool cow_code_calls(const zend_op_array *code, const char *name)
{
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (calls(each, name)) {
            return true;
        }
    }
    return false;
}

bool cow_loop_stores_its_value(const zend_op *start)
{
    const zend_op *fetch = start + 1;
    if (fetch->opcode != ZEND_FE_FETCH_R || fetch->op2_type != IS_CV) {
        return false;
    }
    for (const zend_op *each = fetch + 1; each < OP_JMP_ADDR(start, start->op2); each++) {
        if (each->opcode == ZEND_ASSIGN_DIM && each[1].op1_type == IS_CV &&
            each[1].op1.var == fetch->op2.var) {
            return true;
        }
    }
    return false;
}

const zend_op *cow_next_property_store(const zend_op_array *code, const zend_op *after,
                                       const char *name)
{
    for (const zend_op *each = after ? after + 1 : code->opcodes;
         each + 1 < code->opcodes + code->last; each++) {
        bool stores = each->opcode == ZEND_ASSIGN_OBJ
                          ? each[1].op1_type != IS_CONST
                          : each->opcode == ZEND_FETCH_OBJ_W && each[1].opcode == ZEND_ASSIGN_DIM;
        if (stores && is_literal(each, each->op2_type, each->op2, name)) {
            return each;
        }
    }
    return NULL;
}

/* self::, parent:: and static:: pass $this on, and so do included code and inner closures. */
bool cow_closure_could_be_static(const zend_op_array *code)
{
    if (code->type != ZEND_USER_FUNCTION ||
        (code->fn_flags & (ZEND_ACC_USES_THIS | ZEND_ACC_FAKE_CLOSURE | ZEND_ACC_STATIC))) {
        return false;
    }
    for (uint32_t i = 0; i < code->num_dynamic_func_defs; i++) {
        const zend_op_array *inner = code->dynamic_func_defs[i];
        if (!(inner->fn_flags & ZEND_ACC_STATIC) && !cow_closure_could_be_static(inner)) {
            return false;
        }
    }
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        bool own_class = each->opcode == ZEND_INIT_STATIC_METHOD_CALL && each->op1_type != IS_CONST;
        if (own_class || each->opcode == ZEND_INCLUDE_OR_EVAL || each->opcode == ZEND_FETCH_R ||
            each->opcode == ZEND_FETCH_THIS || each->opcode == ZEND_ISSET_ISEMPTY_THIS) {
            return false;
        }
    }
    return true;
}
