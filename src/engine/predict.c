#include "src/engine/predict.h"

#include "src/engine/operands.h"
#include "src/engine/sizes.h"

typedef void (*predictor)(zend_execute_data *frame, const zend_op *opline,
                          cow_duplication_visitor tell);

static void separate(zend_execute_data *frame, const zend_op *opline, cow_duplication_visitor tell)
{
    const zval *container = cow_operand_value(frame, cow_op1(opline));
    if (Z_TYPE_P(container) == IS_ARRAY && cow_is_shared(container)) {
        tell(Z_ARR_P(container));
    }
}

static void fetch_argument(zend_execute_data *frame, const zend_op *opline,
                           cow_duplication_visitor tell)
{
    if ((ZEND_CALL_INFO(frame->call) & ZEND_CALL_SEND_ARG_BY_REF) &&
        (opline->op1_type & (IS_CV | IS_VAR))) {
        separate(frame, opline, tell);
    }
}

/* A value that is no variable is only read, with a notice. */
static void fetch_list(zend_execute_data *frame, const zend_op *opline,
                       cow_duplication_visitor tell)
{
    const zval *slot = ZEND_CALL_VAR(frame, opline->op1.var);
    if (opline->op1_type == IS_CV || Z_TYPE_P(slot) == IS_INDIRECT || Z_ISREF_P(slot)) {
        separate(frame, opline, tell);
    }
}

static void start_loop(zend_execute_data *frame, const zend_op *opline,
                       cow_duplication_visitor tell)
{
    const zval *subject = cow_operand_value(frame, cow_op1(opline));
    if (Z_TYPE_P(subject) == IS_ARRAY && (opline->op1_type == IS_CONST || cow_is_shared(subject))) {
        tell(Z_ARR_P(subject));
    }
}

static void continue_loop(zend_execute_data *frame, const zend_op *opline,
                          cow_duplication_visitor tell)
{
    if (cow_loop_separates_on_fetch(ZEND_CALL_VAR(frame, opline->op1.var))) {
        separate(frame, opline, tell);
    }
}

static void unpack(zend_execute_data *frame, const zend_op *opline, cow_duplication_visitor tell)
{
    const zval *arguments = cow_operand_value(frame, cow_op1(opline));
    if (Z_TYPE_P(arguments) != IS_ARRAY || !(opline->op1_type & (IS_CV | IS_VAR))) {
        return;
    }
    const zend_function *callee = frame->call->func;
    uint32_t position = ZEND_CALL_NUM_ARGS(frame->call) + 1;
    const zend_string *name;
    ZEND_HASH_FOREACH_STR_KEY(Z_ARR_P(arguments), name) {
        position = name ? cow_parameter_position(callee, name) : position;
        if (position && ARG_SHOULD_BE_SENT_BY_REF(callee, position)) {
            separate(frame, opline, tell);
            return;
        }
        position++;
    }
    ZEND_HASH_FOREACH_END();
}

static void add(zend_execute_data *frame, const zend_op *opline, cow_duplication_visitor tell)
{
    const zval *left = cow_operand_value(frame, cow_op1(opline));
    if (Z_TYPE_P(left) == IS_ARRAY &&
        Z_TYPE_P(cow_operand_value(frame, cow_op2(opline))) == IS_ARRAY) {
        tell(Z_ARR_P(left));
    }
}

static void add_in_place(zend_execute_data *frame, const zend_op *opline,
                         cow_duplication_visitor tell)
{
    if (opline->extended_value != ZEND_ADD) {
        return;
    }
    const zval *right = cow_operand_value(frame, cow_compound_value(opline));
    cow_target target =
        Z_TYPE_P(right) == IS_ARRAY ? cow_write_target(frame, opline) : (cow_target){0};
    if (!target.value || Z_TYPE_P(target.value) != IS_ARRAY) {
        return;
    }
    bool shared = target.about_to_share || cow_is_shared(target.value);
    if (target.typed || target.through_setter ||
        (shared && Z_ARR_P(target.value) != Z_ARR_P(right))) {
        tell(Z_ARR_P(target.value));
    }
}

static void change_element(zend_execute_data *frame, const zend_op *opline,
                           cow_duplication_visitor tell)
{
    separate(frame, opline, tell);
    add_in_place(frame, opline, tell);
}

static void read_globals(zend_execute_data *frame, const zend_op *opline,
                         cow_duplication_visitor tell)
{
    (void)frame;
    (void)opline;
    tell(&EG(symbol_table));
}

static const predictor predictors[256] = {
    [ZEND_ASSIGN_DIM] = separate,
    [ZEND_UNSET_DIM] = separate,
    [ZEND_FETCH_DIM_W] = separate,
    [ZEND_FETCH_DIM_RW] = separate,
    [ZEND_FETCH_DIM_UNSET] = separate,
    [ZEND_FETCH_DIM_FUNC_ARG] = fetch_argument,
    [ZEND_FETCH_LIST_W] = fetch_list,
    [ZEND_FE_RESET_RW] = start_loop,
    [ZEND_FE_FETCH_RW] = continue_loop,
    [ZEND_SEND_UNPACK] = unpack,
    [ZEND_ADD] = add,
    [ZEND_ASSIGN_OP] = add_in_place,
    [ZEND_ASSIGN_OBJ_OP] = add_in_place,
    [ZEND_ASSIGN_STATIC_PROP_OP] = add_in_place,
    [ZEND_ASSIGN_DIM_OP] = change_element,
    [ZEND_FETCH_GLOBALS] = read_globals,
};

bool cow_predict_covers(uint8_t opcode)
{
    return predictors[opcode] != NULL;
}

void cow_predict(zend_execute_data *frame, cow_duplication_visitor tell)
{
    predictors[frame->opline->opcode](frame, frame->opline, tell);
}
