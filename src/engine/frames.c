#include "src/engine/frames.h"

#include "src/engine/oplines.h"

/* A call that has begun receives only the arguments that it was given, or those after them. */
bool cow_frame_lacks_an_argument(const zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    return cow_frame_has_opline(frame) &&
           (opline->opcode == ZEND_RECV_INIT || opline->opcode == ZEND_RECV) &&
           opline->op1.num <= ZEND_CALL_NUM_ARGS(frame) &&
           Z_ISUNDEF_P(ZEND_CALL_ARG(frame, opline->op1.num));
}

const zend_op *cow_frame_lost_opline(const zend_execute_data *frame)
{
    const zend_op_array *code = &frame->func->op_array;
    const zend_op *thrown = EG(opline_before_exception);
    bool own = (uintptr_t)thrown - (uintptr_t)code->opcodes < code->last * sizeof(zend_op);
    return frame->opline == EG(exception_op) && own ? thrown : code->opcodes;
}

/* The first opline with this opcode from `start` on, going round as a loop would. */
static const zend_op *next_with(const zend_op_array *code, const zend_op *start, uint8_t opcode,
                                const uint32_t *op2)
{
    for (uint32_t i = 0; i < code->last; i++) {
        const zend_op *opline =
            code->opcodes + ((uint32_t)(start - code->opcodes) + i) % code->last;
        if (opline->opcode == opcode && (!op2 || opline->op2.num == *op2)) {
            return opline;
        }
    }
    return start;
}

const zend_op *cow_frame_unsaved_opline(const zend_execute_data *frame, const zend_array *source)
{
    const zend_op_array *code = &frame->func->op_array;
    const zend_op *saved = cow_frame_opline(frame);
    if (source == &EG(symbol_table)) {
        return next_with(code, saved, ZEND_FETCH_GLOBALS, NULL);
    }
    if (source == code->static_variables) {
        return next_with(code, saved, ZEND_BIND_STATIC, NULL);
    }
    for (uint32_t i = 0; i < code->num_dynamic_func_defs; i++) {
        if (source == code->dynamic_func_defs[i]->static_variables) {
            return next_with(code, saved, ZEND_DECLARE_LAMBDA_FUNCTION, &i);
        }
    }
    return saved;
}

bool cow_frame_temporaries_are_live(const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_FREE:
        case ZEND_FE_FREE:
        case ZEND_RETURN:
        case ZEND_RETURN_BY_REF:
        case ZEND_GENERATOR_RETURN:
        case ZEND_VERIFY_RETURN_TYPE:
        case ZEND_DISCARD_EXCEPTION:
            return false;
        default:
            return true;
    }
}

void cow_frame_pending_calls(const zend_execute_data *frame, cow_pending_visitor visit,
                             void *context)
{
    const zend_op_array *code = &frame->func->op_array;
    const zend_op *opline = frame->opline;
    /* A running INIT has pushed nothing yet and a running SEND has stored nothing. A running
     * DO_FCALL has taken its call off the list, so the walk has to pass over that call. */
    if (cow_opline_ends_call(opline)) {
        opline = cow_call_previous(code, opline, true);
    }
    for (zend_execute_data *call = frame->call; call && opline; call = call->prev_execute_data) {
        const zend_op *last = cow_call_previous(code, opline, false);
        if (!last) {
            return;
        }
        if (!cow_opline_starts_call(last)) {
            uint32_t position = cow_send_position(last);
            uint32_t room = ZEND_CALL_NUM_ARGS(call);
            visit(context, call, position ? MIN(position, room) : room);
            last = cow_call_previous(code, last, true);
        }
        opline = last;
    }
}

/* Where there is a symbol table it is the only truth: an included file takes the variables over,
 * and leaves dead copies in the slots of the frame that included it. */
zval *cow_frame_variable(zend_execute_data *frame, const char *name, size_t length)
{
    const zend_op_array *code = &frame->func->op_array;
    zend_array *table = cow_frame_symbol_table(frame);
    if (table) {
        return zend_hash_str_find_ind(table, name, length);
    }
    for (int i = 0; i < code->last_var; i++) {
        zval *value = ZEND_CALL_VAR_NUM(frame, i);
        const zend_string *own = code->vars[i];
        if (!Z_ISUNDEF_P(value) &&
            zend_binary_strcmp(ZSTR_VAL(own), ZSTR_LEN(own), name, length) == 0) {
            return value;
        }
    }
    return NULL;
}

void cow_symbol_table_variables(zend_array *table, cow_variable_visitor visit, void *context)
{
    zend_string *name;
    zval *value;
    ZEND_HASH_FOREACH_STR_KEY_VAL_IND(table, name, value) {
        visit(context, name, value, name && ZSTR_IS_INTERNED(name));
    }
    ZEND_HASH_FOREACH_END();
}

void cow_frame_variables(zend_execute_data *frame, cow_variable_visitor visit, void *context)
{
    const zend_op_array *code = &frame->func->op_array;
    zend_array *table = cow_frame_symbol_table(frame);
    if (table) {
        cow_symbol_table_variables(table, visit, context);
        return;
    }
    for (int i = 0; i < code->last_var; i++) {
        zval *value = ZEND_CALL_VAR_NUM(frame, i);
        if (!Z_ISUNDEF_P(value)) {
            visit(context, code->vars[i], value, true);
        }
    }
}
