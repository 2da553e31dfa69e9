#include "src/source/reader.h"

#include "src/engine/oplines.h"

/* No opline makes more than a call with no frame: itself, its name, two operands, an item for each,
 * and a variable and an assignment where the optimizer has put the result straight into one. */
#define NODES_PER_OPLINE 8

typedef struct {
    cow_node *node;
    cow_node *last_item; /* of an array that is being built */
    bool waiting;        /* nothing has taken it yet */
    bool coalescing;     /* it is the left of `??` */
} temporary;

typedef struct {
    cow_node *call;
    cow_node *last_item;
} open_call;

typedef struct {
    cow_body *body;
    const zend_op_array *code;
    const zend_op *opline;
    uint32_t step;
    uint32_t next_loop_step;
    temporary *temporaries;
    open_call *calls;
    uint32_t call_depth;
} reader;

/* The place that an opcode works on, and the statement that it makes of it. */
typedef struct {
    uint8_t place; /* cow_form; COW_IS_VARIABLE stands for whatever its first operand is */
    uint8_t form;  /* cow_form; COW_IS_OTHER if it only fetches the place */
    bool by_reference;
} place_opcode;

#define FETCHES(name, place)                                                                       \
    [ZEND_##name##_R] = {place}, [ZEND_##name##_W] = {place}, [ZEND_##name##_RW] = {place},        \
    [ZEND_##name##_IS] = {place}, [ZEND_##name##_UNSET] = {place},                                 \
    [ZEND_##name##_FUNC_ARG] = {place}
#define INCREMENTS(suffix, place)                                                                  \
    [ZEND_PRE_INC##suffix] = {place, COW_IS_UPDATE},                                               \
    [ZEND_PRE_DEC##suffix] = {place, COW_IS_UPDATE},                                               \
    [ZEND_POST_INC##suffix] = {place, COW_IS_UPDATE},                                              \
    [ZEND_POST_DEC##suffix] = {place, COW_IS_UPDATE}

static const place_opcode place_opcodes[256] = {
    FETCHES(FETCH, COW_IS_NAMED),
    FETCHES(FETCH_DIM, COW_IS_ELEMENT),
    FETCHES(FETCH_OBJ, COW_IS_PROPERTY),
    FETCHES(FETCH_STATIC_PROP, COW_IS_STATIC),
    [ZEND_FETCH_LIST_R] = {COW_IS_ELEMENT},
    [ZEND_FETCH_LIST_W] = {COW_IS_ELEMENT},
    INCREMENTS(, COW_IS_VARIABLE),
    INCREMENTS(_OBJ, COW_IS_PROPERTY),
    INCREMENTS(_STATIC_PROP, COW_IS_STATIC),
    [ZEND_ASSIGN] = {COW_IS_VARIABLE, COW_IS_ASSIGNMENT},
    [ZEND_ASSIGN_DIM] = {COW_IS_ELEMENT, COW_IS_ASSIGNMENT},
    [ZEND_ASSIGN_OBJ] = {COW_IS_PROPERTY, COW_IS_ASSIGNMENT},
    [ZEND_ASSIGN_STATIC_PROP] = {COW_IS_STATIC, COW_IS_ASSIGNMENT},
    [ZEND_ASSIGN_REF] = {COW_IS_VARIABLE, COW_IS_ASSIGNMENT, true},
    [ZEND_ASSIGN_OBJ_REF] = {COW_IS_PROPERTY, COW_IS_ASSIGNMENT, true},
    [ZEND_ASSIGN_STATIC_PROP_REF] = {COW_IS_STATIC, COW_IS_ASSIGNMENT, true},
    [ZEND_ASSIGN_OP] = {COW_IS_VARIABLE, COW_IS_UPDATE},
    [ZEND_ASSIGN_DIM_OP] = {COW_IS_ELEMENT, COW_IS_UPDATE},
    [ZEND_ASSIGN_OBJ_OP] = {COW_IS_PROPERTY, COW_IS_UPDATE},
    [ZEND_ASSIGN_STATIC_PROP_OP] = {COW_IS_STATIC, COW_IS_UPDATE},
    [ZEND_UNSET_CV] = {COW_IS_VARIABLE, COW_IS_UNSET},
    [ZEND_UNSET_VAR] = {COW_IS_NAMED, COW_IS_UNSET},
    [ZEND_UNSET_DIM] = {COW_IS_ELEMENT, COW_IS_UNSET},
    [ZEND_UNSET_OBJ] = {COW_IS_PROPERTY, COW_IS_UNSET},
    [ZEND_ISSET_ISEMPTY_VAR] = {COW_IS_NAMED, COW_IS_TEST},
    [ZEND_ISSET_ISEMPTY_DIM_OBJ] = {COW_IS_ELEMENT, COW_IS_TEST},
    [ZEND_ISSET_ISEMPTY_PROP_OBJ] = {COW_IS_PROPERTY, COW_IS_TEST},
    [ZEND_ISSET_ISEMPTY_STATIC_PROP] = {COW_IS_STATIC, COW_IS_TEST},
};

/* Opcodes that are one node with their operands as its left and right. Any other is COW_IS_OTHER.
 */
static const uint8_t plain_forms[256] = {
    [ZEND_ADD] = COW_IS_OPERATION,
    [ZEND_SUB] = COW_IS_OPERATION,
    [ZEND_MUL] = COW_IS_OPERATION,
    [ZEND_MOD] = COW_IS_OPERATION,
    [ZEND_CONCAT] = COW_IS_OPERATION,
    [ZEND_FAST_CONCAT] = COW_IS_OPERATION,
    [ZEND_ROPE_ADD] = COW_IS_OPERATION,
    [ZEND_ROPE_END] = COW_IS_OPERATION,
    [ZEND_FETCH_THIS] = COW_IS_THIS,
    [ZEND_FETCH_GLOBALS] = COW_IS_GLOBALS,
    [ZEND_FETCH_CONSTANT] = COW_IS_CONSTANT,
    [ZEND_CAST] = COW_IS_CAST,
    [ZEND_CLONE] = COW_IS_CLONE,
    [ZEND_COUNT] = COW_IS_COUNT,
    [ZEND_FE_RESET_R] = COW_IS_LOOP,
    [ZEND_RETURN] = COW_IS_RETURN,
    [ZEND_RETURN_BY_REF] = COW_IS_RETURN,
    [ZEND_GENERATOR_RETURN] = COW_IS_RETURN,
    [ZEND_YIELD] = COW_IS_YIELD,
    [ZEND_YIELD_FROM] = COW_IS_YIELD,
    [ZEND_INCLUDE_OR_EVAL] = COW_IS_OPAQUE,
    [ZEND_FUNC_GET_ARGS] = COW_IS_OPAQUE,
    [ZEND_STRLEN] = COW_IS_TEST,
    [ZEND_TYPE_CHECK] = COW_IS_TEST,
    [ZEND_ISSET_ISEMPTY_CV] = COW_IS_TEST,
    [ZEND_ARRAY_KEY_EXISTS] = COW_IS_TEST,
    [ZEND_IN_ARRAY] = COW_IS_TEST,
    [ZEND_IS_IDENTICAL] = COW_IS_TEST,
    [ZEND_IS_NOT_IDENTICAL] = COW_IS_TEST,
    [ZEND_IS_EQUAL] = COW_IS_TEST,
    [ZEND_IS_NOT_EQUAL] = COW_IS_TEST,
    [ZEND_IS_SMALLER] = COW_IS_TEST,
    [ZEND_IS_SMALLER_OR_EQUAL] = COW_IS_TEST,
    [ZEND_INSTANCEOF] = COW_IS_TEST,
    [ZEND_BOOL] = COW_IS_TEST,
    [ZEND_BOOL_NOT] = COW_IS_TEST,
    [ZEND_JMPZ] = COW_IS_TEST,
    [ZEND_JMPNZ] = COW_IS_TEST,
    [ZEND_JMPZ_EX] = COW_IS_TEST,
    [ZEND_JMPNZ_EX] = COW_IS_TEST,
#ifdef ZEND_JMPZNZ
    [ZEND_JMPZNZ] = COW_IS_TEST,
#endif
    [ZEND_ECHO] = COW_IS_TEST,
};

static const char symbols[256] = {
    [ZEND_ADD] = '+',    [ZEND_SUB] = '-',         [ZEND_MUL] = '*',      [ZEND_MOD] = '%',
    [ZEND_CONCAT] = '.', [ZEND_FAST_CONCAT] = '.', [ZEND_ROPE_ADD] = '.', [ZEND_ROPE_END] = '.',
};

static void use(cow_node *user, cow_node *value)
{
    if (value && !value->user) {
        value->user = user;
    }
}

static cow_node *add(reader *in, cow_form form, cow_node *left, cow_node *right)
{
    cow_node *node = &in->body->nodes[in->body->node_count++];
    *node = (cow_node){.form = form, .step = in->step, .left = left, .right = right};
    use(node, left);
    use(node, right);
    return node;
}

static cow_node *numbered(cow_node *node, uint32_t number)
{
    node->number = number;
    return node;
}

static cow_node *accessed(cow_node *place, cow_treatment access)
{
    if (place) {
        place->access = access;
    }
    return place;
}

static temporary *temporary_of(const reader *in, cow_operand operand)
{
    return &in->temporaries[EX_VAR_TO_NUM(operand.node.var) - in->code->last_var];
}

/* The node of an operand; NULL if it is unused. */
static cow_node *take(reader *in, cow_operand operand)
{
    if (operand.type == IS_CONST) {
        cow_node *node = add(in, COW_IS_LITERAL, NULL, NULL);
        node->literal = RT_CONSTANT(operand.opline, operand.node);
        return node;
    }
    if (operand.type == IS_CV) {
        cow_node *node = add(in, COW_IS_VARIABLE, NULL, NULL);
        node->number = EX_VAR_TO_NUM(operand.node.var);
        node->name = in->code->vars[node->number];
        return node;
    }
    if (!(operand.type & (IS_TMP_VAR | IS_VAR))) {
        return NULL;
    }
    temporary *slot = temporary_of(in, operand);
    slot->waiting = false;
    return slot->node ? slot->node : add(in, COW_IS_OTHER, NULL, NULL);
}

static cow_node *take_object(reader *in, cow_operand operand)
{
    return operand.type == IS_UNUSED ? add(in, COW_IS_THIS, NULL, NULL) : take(in, operand);
}

static cow_node *take_class(reader *in, cow_operand operand)
{
    return operand.type == IS_UNUSED ? numbered(add(in, COW_IS_CLASS, NULL, NULL),
                                                operand.node.num & ZEND_FETCH_CLASS_MASK)
                                     : take(in, operand);
}

static cow_node *assign(reader *in, cow_node *place, cow_node *value, bool by_reference)
{
    cow_node *node = add(in, COW_IS_ASSIGNMENT, accessed(place, COW_REPLACED), value);
    node->by_reference = by_reference;
    return node;
}

/* Two results in one temporary, with nothing to take the first, are the branches of a choice. */
static void give(reader *in, cow_operand result, cow_node *value, bool by_reference)
{
    if (result.type == IS_CV) {
        assign(in, take(in, result), value, by_reference);
    } else if (result.type & (IS_TMP_VAR | IS_VAR)) {
        temporary *slot = temporary_of(in, result);
        if (slot->waiting && slot->node && slot->node != value) {
            value = add(in, COW_IS_CHOICE, slot->node, value);
            value->symbol = slot->coalescing ? '?' : '\0';
        }
        *slot = (temporary){
            .node = value, .waiting = true, .coalescing = in->opline->opcode == ZEND_COALESCE};
    }
}

static cow_node *read_place(reader *in, cow_form form)
{
    cow_operand op1 = cow_op1(in->opline);
    cow_operand op2 = cow_op2(in->opline);
    cow_node *left;
    switch (form) {
        case COW_IS_NAMED:
            return numbered(add(in, form, NULL, take(in, op1)),
                            (in->opline->extended_value & ZEND_FETCH_GLOBAL) != 0);
        case COW_IS_STATIC:
            left = take_class(in, op2);
            return add(in, form, left, take(in, op1));
        case COW_IS_PROPERTY:
            left = take_object(in, op1);
            return add(in, form, left, take(in, op2));
        case COW_IS_ELEMENT:
            left = accessed(take(in, op1), COW_INDEXED);
            return add(in, form, left, take(in, op2));
        default:
            return take(in, op1);
    }
}

static cow_node *read_statement(reader *in, place_opcode kind)
{
    const zend_op *opline = in->opline;
    cow_node *place = read_place(in, kind.place);
    cow_operand value = {0};
    if (kind.place == COW_IS_VARIABLE) {
        value = cow_op2(opline);
    } else if (in->step + 1 < in->code->last && opline[1].opcode == ZEND_OP_DATA) {
        value = cow_op1(opline + 1);
    }
    switch (kind.form) {
        case COW_IS_ASSIGNMENT: {
            cow_node *right = take(in, value);
            return assign(in, place, kind.by_reference ? accessed(right, COW_BOUND) : right,
                          kind.by_reference);
        }
        case COW_IS_UPDATE: {
            cow_node *node = add(in, kind.form, accessed(place, COW_UPDATED), take(in, value));
            node->symbol = node->right ? symbols[opline->extended_value & 0xff] : '\0';
            return node;
        }
        case COW_IS_UNSET:
            return add(in, kind.form, accessed(place, COW_REPLACED), NULL);
        case COW_IS_TEST:
            place = add(in, kind.form, place, NULL);
            place->symbol = '?';
            return place;
        default:
            return place;
    }
}

static cow_node *add_item(reader *in, cow_node *list, cow_node **last, cow_node *value,
                          cow_node *key)
{
    cow_node *item = add(in, COW_IS_ITEM, value, key);
    item->user = list;
    item->number = *last ? (*last)->number + 1 : 1;
    (*last ? *last : list)->next = item;
    return *last = item;
}

static cow_node *read_array_item(reader *in)
{
    const zend_op *opline = in->opline;
    cow_node *value = take(in, cow_op1(opline));
    cow_node *key = take(in, cow_op2(opline));
    if (opline->opcode == ZEND_INIT_ARRAY) {
        give(in, cow_result(opline), add(in, COW_IS_ARRAY, NULL, NULL), false);
    }
    temporary *slot = opline->result_type == IS_CV ? NULL : temporary_of(in, cow_result(opline));
    cow_node *array = slot ? slot->node : NULL;
    array = cow_is(array, COW_IS_CHOICE) ? (cow_node *)array->right : array;
    if (!cow_is(array, COW_IS_ARRAY)) {
        return add(in, COW_IS_OTHER, value, key);
    }
    if (value) {
        cow_node *item = add_item(in, array, &slot->last_item, value, key);
        if (opline->opcode == ZEND_ADD_ARRAY_UNPACK) {
            item->symbol = '*';
        } else if (opline->extended_value & ZEND_ARRAY_ELEMENT_REF) {
            accessed(value, COW_BOUND);
        }
    }
    return array;
}

static cow_call_kind call_kind(uint8_t opcode)
{
    switch (opcode) {
        case ZEND_INIT_FCALL:
        case ZEND_INIT_FCALL_BY_NAME:
            return COW_CALL_FUNCTION;
        case ZEND_INIT_NS_FCALL_BY_NAME:
            return COW_CALL_NAMESPACED;
        case ZEND_INIT_METHOD_CALL:
            return COW_CALL_METHOD;
        case ZEND_INIT_STATIC_METHOD_CALL:
            return COW_CALL_STATIC;
        case ZEND_NEW:
            return COW_CALL_NEW;
        default:
            return COW_CALL_DYNAMIC;
    }
}

static cow_node *start_call(reader *in)
{
    cow_call_kind kind = call_kind(in->opline->opcode);
    cow_node *owner = NULL;
    if (kind == COW_CALL_METHOD) {
        owner = take_object(in, cow_op1(in->opline));
    } else if (kind == COW_CALL_STATIC || kind == COW_CALL_NEW) {
        owner = take_class(in, cow_op1(in->opline));
    }
    cow_node *call = numbered(add(in, COW_IS_CALL, owner, take(in, cow_op2(in->opline))), kind);
    in->calls[in->call_depth++] = (open_call){call, NULL};
    return call;
}

static cow_node *read_argument(reader *in)
{
    uint8_t opcode = in->opline->opcode;
    cow_node *value = take(in, cow_op1(in->opline));
    cow_node *name = take(in, cow_op2(in->opline));
    if (in->call_depth == 0) {
        return add(in, COW_IS_OTHER, value, name);
    }
    open_call *open = &in->calls[in->call_depth - 1];
    cow_node *item = add_item(in, open->call, &open->last_item, value, name);
    if (opcode == ZEND_SEND_UNPACK || opcode == ZEND_SEND_ARRAY) {
        item->symbol = '*';
    } else if (opcode == ZEND_SEND_REF) {
        accessed(value, COW_BOUND);
    } else if (opcode == ZEND_SEND_VAR_EX || opcode == ZEND_SEND_FUNC_ARG) {
        accessed(value, COW_OFFERED);
    }
    return item;
}

static cow_node *end_call(reader *in)
{
    if (in->call_depth == 0) {
        return add(in, COW_IS_OTHER, NULL, NULL);
    }
    cow_node *call = in->calls[--in->call_depth].call;
    call->step = in->step;
    return call;
}

static cow_node *read_frameless_call(reader *in, const zend_function *callee)
{
    const zend_op *opline = in->opline;
    bool has_data = in->step + 1 < in->code->last && opline[1].opcode == ZEND_OP_DATA;
    cow_operand operands[] = {cow_op1(opline), cow_op2(opline),
                              has_data ? cow_op1(opline + 1) : (cow_operand){0}};
    cow_node *name = add(in, COW_IS_FUNCTION, NULL, NULL);
    name->name = callee->common.function_name;
    cow_node *call = numbered(add(in, COW_IS_CALL, NULL, name), COW_CALL_FUNCTION);
    cow_node *last = NULL;
    for (size_t i = 0; i < 3 && operands[i].type != IS_UNUSED; i++) {
        add_item(in, call, &last, take(in, operands[i]), NULL);
    }
    return call;
}

/* In a namespace such a call is compiled twice, and a jump chooses. The first stands for both. */
static cow_node *first_of_twins(const reader *in, cow_node *call)
{
    const temporary *slot =
        in->opline->result_type == IS_TMP_VAR ? temporary_of(in, cow_result(in->opline)) : NULL;
    const cow_node *first = slot && slot->waiting ? slot->node : NULL;
    const zend_string *name = cow_is(first, COW_IS_CALL) ? cow_node_text(first->right) : NULL;
    bool twins = name && first->number == COW_CALL_NAMESPACED &&
                 strcasecmp(cow_unqualified(ZSTR_VAL(name)), ZSTR_VAL(call->right->name)) == 0;
    return twins ? slot->node : call;
}

static void read_loop_step(reader *in)
{
    cow_body *body = in->body;
    cow_code_step *step = &body->steps[in->next_loop_step];
    cow_node *loop = take(in, cow_op1(in->opline));
    uint32_t fetch = in->step;
    in->step = in->next_loop_step++;
    step->first = body->node_count;
    give(in, cow_op2(in->opline), numbered(add(in, COW_IS_LOOP_VALUE, loop, NULL), fetch),
         loop->by_reference);
    give(in, cow_result(in->opline), numbered(add(in, COW_IS_LOOP_KEY, loop, NULL), fetch), false);
    step->end = body->steps[fetch].first = body->node_count;
    in->step = fetch;
}

/* Returns the opline's operation, which is also its result. NULL if it has dealt with that. */
static cow_node *read_special(reader *in)
{
    const zend_op *opline = in->opline;
    cow_node *node;
    switch (opline->opcode) {
        case ZEND_OP_DATA:
        case ZEND_JMP_NULL:
            return NULL;
        case ZEND_VERIFY_RETURN_TYPE:
            return opline->op1_type == IS_CONST ? take(in, cow_op1(opline)) : NULL;
        case ZEND_FREE:
        case ZEND_FE_FREE:
            take(in, cow_op1(opline));
            return NULL;
        case ZEND_QM_ASSIGN:
        case ZEND_COALESCE:
        case ZEND_JMP_SET:
        case ZEND_COPY_TMP:
        case ZEND_SEPARATE:
            return take(in, cow_op1(opline));
        case ZEND_MAKE_REF:
            return accessed(take(in, cow_op1(opline)), COW_BOUND);
        case ZEND_ROPE_INIT:
            return take(in, cow_op2(opline));
        case ZEND_FETCH_CLASS_CONSTANT:
            node = take_class(in, cow_op1(opline));
            return add(in, COW_IS_CONSTANT, node, take(in, cow_op2(opline)));
        case ZEND_RECV:
        case ZEND_RECV_INIT:
            node = add(in, COW_IS_PARAMETER, NULL, NULL);
            node->by_reference = ZEND_ARG_SEND_MODE(&in->code->arg_info[opline->op1.num - 1]) != 0;
            return numbered(node, opline->op1.num);
        case ZEND_FE_RESET_RW:
            node = add(in, COW_IS_LOOP, accessed(take(in, cow_op1(opline)), COW_BOUND), NULL);
            node->by_reference = true;
            return node;
        case ZEND_FE_FETCH_R:
        case ZEND_FE_FETCH_RW:
            read_loop_step(in);
            return NULL;
        case ZEND_BIND_LEXICAL:
            node = add(in, COW_IS_CAPTURE, take(in, cow_op2(opline)), NULL);
            node->by_reference = (opline->extended_value & ZEND_BIND_REF) != 0;
            accessed((cow_node *)node->left, node->by_reference ? COW_BOUND : COW_READ);
            return node;
        case ZEND_BIND_GLOBAL:
            node = numbered(add(in, COW_IS_NAMED, NULL, take(in, cow_op2(opline))), true);
            return assign(in, take(in, cow_op1(opline)), accessed(node, COW_BOUND), true);
        case ZEND_BIND_STATIC:
            node = add(in, COW_IS_CAPTURED, take(in, cow_op2(opline)), NULL);
            return assign(in, take(in, cow_op1(opline)), node,
                          (opline->extended_value & ZEND_BIND_REF) != 0);
        default:
            node = take(in, cow_op1(opline));
            node = add(in, plain_forms[opline->opcode], node, take(in, cow_op2(opline)));
            node->symbol = symbols[opline->opcode];
            return numbered(node, opline->opcode == ZEND_CAST ? opline->extended_value
                                                              : opline->opcode == ZEND_ROPE_END);
    }
}

static cow_node *read_opline(reader *in)
{
    const zend_op *opline = in->opline;
    uint8_t opcode = opline->opcode;
    if (opcode == ZEND_INIT_ARRAY || opcode == ZEND_ADD_ARRAY_ELEMENT ||
        opcode == ZEND_ADD_ARRAY_UNPACK) {
        return read_array_item(in);
    }
    cow_node *node;
    const zend_function *frameless = cow_frameless_function(opline);
    if (place_opcodes[opcode].place) {
        node = read_statement(in, place_opcodes[opcode]);
    } else if (frameless) {
        node = first_of_twins(in, read_frameless_call(in, frameless));
    } else if (cow_opline_starts_call(opline)) {
        node = start_call(in);
    } else if (cow_opline_sends(opline)) {
        node = read_argument(in);
    } else if (cow_opline_ends_call(opline)) {
        node = end_call(in);
    } else {
        node = read_special(in);
    }
    if (node) {
        give(in, cow_result(opline), node, false);
    }
    return node;
}

void cow_read_nodes(cow_body *body, const zend_op_array *code)
{
    uint32_t loops = 0;
    for (uint32_t at = 0; at < code->last; at++) {
        loops += cow_opline_steps_loop(code->opcodes + at);
    }
    *body = (cow_body){
        .opcodes = code->opcodes,
        .scope = code->scope,
        .file = code->filename,
        .returns_reference = (code->fn_flags & ZEND_ACC_RETURN_REFERENCE) != 0,
        .top_level = !code->function_name,
        .length = code->last,
        .entry = code->last,
        .exit = code->last + 1,
        .step_count = code->last + 2 + loops,
        .nodes = safe_pemalloc(code->last, NODES_PER_OPLINE * sizeof(cow_node), 0, true),
    };
    body->steps = safe_pemalloc(body->step_count, sizeof *body->steps, 0, true);
    for (uint32_t at = 0; at < body->step_count; at++) {
        body->steps[at] = (cow_code_step){.edges = {COW_NOWHERE, COW_NOWHERE}};
    }
    reader in = {
        .body = body,
        .code = code,
        .next_loop_step = body->exit + 1,
        .temporaries = pecalloc(code->T + 1, sizeof(temporary), true),
        .calls = safe_pemalloc(code->last, sizeof(open_call), 0, true),
    };
    for (; in.step < code->last; in.step++) {
        cow_code_step *step = &body->steps[in.step];
        in.opline = code->opcodes + in.step;
        step->first = body->node_count;
        step->main = read_opline(&in);
        step->end = body->node_count;
    }
    pefree(in.temporaries, true);
    pefree(in.calls, true);
}
