#include "src/engine/accesses.h"

static const struct {
    const char *name;
    cow_access access;
} builtins[] = {
    {"count", COW_ACCESS_COUNTS},
    {"sizeof", COW_ACCESS_COUNTS},
    {"array_push", COW_ACCESS_ADDS},
    {"array_unshift", COW_ACCESS_ADDS},
    {"array_shift", COW_ACCESS_REMOVES},
    {"array_pop", COW_ACCESS_REMOVES},
    {"array_splice", COW_ACCESS_REMOVES},
    {"array_slice", COW_ACCESS_NONE}, /* as a rule of the latest few */
    {"array_key_exists", COW_ACCESS_READS_ONE},
    {"array_key_first", COW_ACCESS_READS_ONE},
    {"array_key_last", COW_ACCESS_READS_ONE},
    {"end", COW_ACCESS_READS_ONE},
    {"reset", COW_ACCESS_READS_ONE},
    {"key", COW_ACCESS_READS_ONE},
    {"current", COW_ACCESS_READS_ONE},
};

static zend_string *literal_text(const zend_op *opline, uint8_t type, znode_op node)
{
    const zval *literal = type == IS_CONST ? RT_CONSTANT(opline, node) : NULL;
    return literal && Z_TYPE_P(literal) == IS_STRING ? Z_STR_P(literal) : NULL;
}

/* The name of the property, static or not, that an opline fetches or assigns; or NULL. */
static zend_string *property_at(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_FETCH_OBJ_R:
        case ZEND_FETCH_OBJ_W:
        case ZEND_FETCH_OBJ_RW:
        case ZEND_FETCH_OBJ_IS:
        case ZEND_FETCH_OBJ_UNSET:
        case ZEND_FETCH_OBJ_FUNC_ARG:
        case ZEND_ASSIGN_OBJ:
        case ZEND_ASSIGN_OBJ_OP:
        case ZEND_PRE_INC_OBJ:
        case ZEND_POST_INC_OBJ:
            return literal_text(opline, opline->op2_type, opline->op2);
        case ZEND_FETCH_STATIC_PROP_R:
        case ZEND_FETCH_STATIC_PROP_W:
        case ZEND_FETCH_STATIC_PROP_RW:
        case ZEND_FETCH_STATIC_PROP_IS:
        case ZEND_FETCH_STATIC_PROP_UNSET:
        case ZEND_FETCH_STATIC_PROP_FUNC_ARG:
        case ZEND_ASSIGN_STATIC_PROP:
        case ZEND_ASSIGN_STATIC_PROP_OP:
        case ZEND_PRE_INC_STATIC_PROP:
        case ZEND_POST_INC_STATIC_PROP:
            return literal_text(opline, opline->op1_type, opline->op1);
        default:
            return NULL;
    }
}

static bool is_named(const zend_string *name, cow_member member)
{
    return name && ZSTR_LEN(name) == member.length &&
           memcmp(ZSTR_VAL(name), member.text, member.length) == 0;
}

static bool assigns_property(const zend_op *opline)
{
    return opline->opcode == ZEND_ASSIGN_OBJ || opline->opcode == ZEND_ASSIGN_STATIC_PROP;
}

static bool raises_property(const zend_op *opline)
{
    uint8_t code = opline->opcode;
    return code == ZEND_ASSIGN_OBJ_OP || code == ZEND_PRE_INC_OBJ || code == ZEND_POST_INC_OBJ ||
           code == ZEND_ASSIGN_STATIC_PROP_OP || code == ZEND_PRE_INC_STATIC_PROP ||
           code == ZEND_POST_INC_STATIC_PROP;
}

/* The function that a call's start names, without its namespace; else "". */
static const char *function_at(const zend_op *start)
{
    if (!start ||
        (start->opcode != ZEND_INIT_FCALL && start->opcode != ZEND_INIT_NS_FCALL_BY_NAME)) {
        return "";
    }
    const zval *names = RT_CONSTANT(start, start->op2);
    return Z_STRVAL(names[start->opcode == ZEND_INIT_FCALL ? 0 : 2]);
}

static cow_access access_of_call(const zend_op_array *code, const zend_op *send)
{
    const char *name = function_at(cow_call_previous(code, send, true));
    for (size_t i = 0; i < sizeof builtins / sizeof *builtins; i++) {
        if (strcmp(name, builtins[i].name) == 0) {
            return builtins[i].access;
        }
    }
    return COW_ACCESS_READS_ALL;
}

static bool branches(const zend_op *opline)
{
#ifdef ZEND_JMPZNZ
    if (opline->opcode == ZEND_JMPZNZ) {
        return true;
    }
#endif
    return opline->opcode == ZEND_JMPZ || opline->opcode == ZEND_JMPNZ ||
           opline->opcode == ZEND_JMPZ_EX || opline->opcode == ZEND_JMPNZ_EX ||
           opline->opcode == ZEND_BOOL_NOT || opline->opcode == ZEND_BOOL;
}

bool cow_opline_compares(const zend_op *opline)
{
    return opline->opcode == ZEND_IS_SMALLER || opline->opcode == ZEND_IS_SMALLER_OR_EQUAL ||
           opline->opcode == ZEND_IS_EQUAL || opline->opcode == ZEND_IS_IDENTICAL ||
           opline->opcode == ZEND_IS_NOT_EQUAL || opline->opcode == ZEND_IS_NOT_IDENTICAL;
}

static bool fetches_element(const zend_op *opline)
{
    uint8_t code = opline->opcode;
    return code == ZEND_FETCH_DIM_R || code == ZEND_FETCH_DIM_W || code == ZEND_FETCH_DIM_RW ||
           code == ZEND_FETCH_DIM_IS || code == ZEND_FETCH_DIM_UNSET ||
           code == ZEND_FETCH_DIM_FUNC_ARG;
}

/* The opline that takes the container, or one of those inside it. */
static const zend_op *past_elements(const zend_op_array *code, const zend_op *taker)
{
    while (taker && fetches_element(taker)) {
        taker = cow_opline_consumer(code, taker);
    }
    return taker;
}

static cow_access access_of_taker(const zend_op_array *code, const zend_op *first)
{
    const zend_op *taker = past_elements(code, first);
    if (taker && taker->opcode == ZEND_VERIFY_RETURN_TYPE && taker->result_type != IS_UNUSED) {
        taker = cow_opline_consumer(code, taker);
    }
    if (!taker) {
        return COW_ACCESS_READS_ONE;
    }
    cow_access access = COW_ACCESS_READS_ALL;
    if (taker->opcode == ZEND_ASSIGN_DIM || taker->opcode == ZEND_ASSIGN_DIM_OP) {
        access = COW_ACCESS_ADDS;
    } else if (taker->opcode == ZEND_UNSET_DIM) {
        access = COW_ACCESS_REMOVES;
    } else if (taker->opcode == ZEND_ISSET_ISEMPTY_DIM_OBJ ||
               taker->opcode == ZEND_ARRAY_KEY_EXISTS) {
        access = COW_ACCESS_READS_ONE;
    } else if (taker->opcode == ZEND_COUNT ||
               (taker == first && (branches(taker) || cow_opline_compares(taker)))) {
        access = COW_ACCESS_COUNTS;
    } else if (cow_opline_sends(taker)) {
        access = access_of_call(code, taker);
    }
    return access == COW_ACCESS_READS_ALL && fetches_element(first) ? COW_ACCESS_READS_ONE : access;
}

static cow_access access_of_assignment(const zend_op_array *code, cow_operand value)
{
    const zend_op *made = cow_opline_producer(code, value);
    /* As in `$this->a = $this->b = []`. */
    while (made && assigns_property(made)) {
        value = cow_op1(made + 1);
        made = cow_opline_producer(code, value);
    }
    if (value.type == IS_CONST) {
        return COW_ACCESS_EMPTIES;
    }
    bool cuts = made && cow_opline_ends_call(made) &&
                strcmp(function_at(cow_call_previous(code, made, true)), "array_slice") == 0;
    return cuts ? COW_ACCESS_REMOVES : COW_ACCESS_NONE;
}

static bool takes_variable(const zend_op_array *code, const zend_op *opline, cow_member member)
{
    return opline->op1_type == IS_CV && opline->opcode != ZEND_BIND_STATIC &&
           is_named(code->vars[EX_VAR_TO_NUM(opline->op1.var)], member);
}

cow_access cow_access_at(const zend_op_array *code, const zend_op *opline, cow_member member)
{
    if (member.is_variable) {
        return !takes_variable(code, opline, member) ? COW_ACCESS_NONE
               : opline->opcode == ZEND_ASSIGN       ? access_of_assignment(code, cow_op2(opline))
                                                     : access_of_taker(code, opline);
    }
    if (!is_named(property_at(opline), member) || raises_property(opline)) {
        return COW_ACCESS_NONE;
    }
    return assigns_property(opline) ? access_of_assignment(code, cow_op1(opline + 1))
                                    : access_of_taker(code, cow_opline_consumer(code, opline));
}

unsigned cow_accesses_in(const zend_op_array *code, cow_member member)
{
    unsigned accesses = 0;
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        accesses |= cow_access_at(code, each, member);
    }
    return accesses;
}

cow_operand cow_count_is_compared_with(const zend_op_array *code, const zend_op *opline,
                                       cow_member member)
{
    const zend_op *count =
        past_elements(code, member.is_variable ? opline : cow_opline_consumer(code, opline));
    count = count && cow_opline_sends(count) && cow_opline_ends_call(count + 1) ? count + 1 : count;
    const zend_op *test =
        count && count->result_type != IS_UNUSED ? cow_opline_consumer(code, count) : NULL;
    if (!test || !cow_opline_compares(test)) {
        return (cow_operand){0};
    }
    return cow_opline_producer(code, cow_op1(test)) == count ? cow_op2(test) : cow_op1(test);
}

cow_number_source cow_number_source_of(const zend_op_array *code, cow_operand operand)
{
    const zend_op *made = operand.opline ? cow_opline_producer(code, operand) : NULL;
    while (made && (made->opcode == ZEND_ADD || made->opcode == ZEND_SUB)) {
        operand = cow_op1(made);
        made = cow_opline_producer(code, operand);
    }
    const zval *literal =
        operand.type == IS_CONST ? RT_CONSTANT(operand.opline, operand.node) : NULL;
    if (literal && Z_TYPE_P(literal) == IS_LONG) {
        return (cow_number_source){.kind = COW_FROM_LITERAL, .literal = Z_LVAL_P(literal)};
    }
    if (made &&
        (made->opcode == ZEND_FETCH_CLASS_CONSTANT || made->opcode == ZEND_FETCH_CONSTANT)) {
        zend_string *name = literal_text(made, made->op2_type, made->op2);
        return (cow_number_source){name ? COW_FROM_CONSTANT : COW_FROM_ELSEWHERE, 0, name};
    }
    bool calls = made && cow_opline_ends_call(made) && cow_opline_sends(made - 1) &&
                 access_of_call(code, made - 1) == COW_ACCESS_COUNTS;
    bool counts = calls || (made && made->opcode == ZEND_COUNT);
    made = counts ? cow_opline_producer(code, cow_op1(made - calls)) : made;
    zend_string *name = made ? property_at(made) : NULL;
    return (cow_number_source){!name    ? COW_FROM_ELSEWHERE
                               : counts ? COW_FROM_COUNT
                                        : COW_FROM_PROPERTY,
                               0, name};
}

static bool is_on_property(const zend_op *opline, const zend_string *name)
{
    return is_named(property_at(opline), (cow_member){ZSTR_VAL(name), ZSTR_LEN(name), false});
}

bool cow_code_raises(const zend_op_array *code, const zend_string *name)
{
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (raises_property(each) && is_on_property(each, name)) {
            return true;
        }
    }
    return false;
}

zend_string *cow_opline_tested_property(const zend_op_array *code, const zend_op *opline)
{
    bool reads = opline->opcode == ZEND_FETCH_OBJ_R || opline->opcode == ZEND_FETCH_STATIC_PROP_R;
    const zend_op *taker = reads ? cow_opline_consumer(code, opline) : NULL;
    return taker && (branches(taker) || cow_opline_compares(taker)) ? property_at(opline) : NULL;
}

zend_string *cow_opline_object_property(const zend_op *opline)
{
    bool reads = opline->opcode == ZEND_FETCH_OBJ_R || opline->opcode == ZEND_FETCH_OBJ_FUNC_ARG;
    return reads ? property_at(opline) : NULL;
}

bool cow_opline_assigns_variable(const zend_op *opline)
{
    return opline->opcode == ZEND_ASSIGN && opline->op1_type == IS_CV;
}

bool cow_opline_always_runs(const zend_op_array *code, const zend_op *opline)
{
    for (const zend_op *each = code->opcodes; each < opline; each++) {
        uint32_t flags = zend_get_opcode_flags(each->opcode);
        bool by_op1 = (ZEND_VM_OP1_FLAGS(flags) & ZEND_VM_OP_MASK) == ZEND_VM_OP_JMP_ADDR;
        bool by_op2 = (ZEND_VM_OP2_FLAGS(flags) & ZEND_VM_OP_MASK) == ZEND_VM_OP_JMP_ADDR;
        bool by_extension = (flags & ZEND_VM_EXT_MASK) == ZEND_VM_EXT_JMP_ADDR;
        if (each->opcode == ZEND_RETURN || (by_op1 && OP_JMP_ADDR(each, each->op1) > opline) ||
            (by_op2 && OP_JMP_ADDR(each, each->op2) > opline) ||
            (by_extension && ZEND_OFFSET_TO_OPLINE(each, each->extended_value) > opline)) {
            return false;
        }
    }
    return true;
}

const zend_op *cow_code_switches_on(const zend_op_array *code, const zend_string *name)
{
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (assigns_property(each) && is_on_property(each, name) &&
            (each[1].op1_type != IS_CONST ||
             Z_TYPE_P(RT_CONSTANT(each + 1, each[1].op1)) == IS_TRUE)) {
            return each;
        }
    }
    return NULL;
}

const zend_op_array *cow_code_of(const zend_function *function)
{
    return function && function->type == ZEND_USER_FUNCTION &&
                   (function->common.fn_flags & ZEND_ACC_DONE_PASS_TWO)
               ? &function->op_array
               : NULL;
}

/* The engine makes a function's cache when it first sets up a call of it. */
static void **cache_of(const zend_op_array *code)
{
    return ZEND_MAP_PTR(code->run_time_cache) ? RUN_TIME_CACHE(code) : NULL;
}

bool cow_code_has_run(const zend_op_array *code)
{
    return cache_of(code) != NULL;
}

cow_callee cow_callee_at(const zend_op_array *code, const zend_op *opline)
{
    bool is_method =
        opline->opcode == ZEND_INIT_METHOD_CALL || opline->opcode == ZEND_INIT_STATIC_METHOD_CALL;
    bool is_function = opline->opcode == ZEND_INIT_FCALL ||
                       opline->opcode == ZEND_INIT_FCALL_BY_NAME ||
                       opline->opcode == ZEND_INIT_NS_FCALL_BY_NAME;
    if ((!is_method && !is_function) || !literal_text(opline, opline->op2_type, opline->op2)) {
        return (cow_callee){0};
    }
    /* The name in lower case is the next literal, unless it is the only one. */
    const zval *names = RT_CONSTANT(opline, opline->op2);
    bool names_class =
        opline->opcode == ZEND_INIT_STATIC_METHOD_CALL && opline->op1_type == IS_CONST;
    void **cache = is_method ? cache_of(code) : NULL;
    void **slot = cache ? cache + opline->result.num / sizeof *cache : NULL;
    return (cow_callee){.name = Z_STR(names[opline->opcode != ZEND_INIT_FCALL]),
                        .class_name =
                            names_class ? Z_STR(RT_CONSTANT(opline, opline->op1)[1]) : NULL,
                        .is_method = is_method,
                        .is_own = is_method && opline->op1_type == IS_UNUSED,
                        .ce = slot && slot[1] ? slot[0] : NULL};
}

bool cow_call_result_is_used(const zend_op_array *code, const zend_op *end)
{
    const zend_op *taker = end->result_type == IS_UNUSED ? NULL : cow_opline_consumer(code, end);
    return taker && taker->opcode != ZEND_FREE && taker->opcode != ZEND_STRLEN &&
           (branches(taker) || access_of_taker(code, taker) != COW_ACCESS_COUNTS);
}
