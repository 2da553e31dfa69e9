/* foreach: how each loop found its array. */

#include "src/engine/copying.h"
#include "src/engine/operands.h"
#include "src/observe/handlers.h"
#include "src/observe/lists.h"
#include "src/observe/rebuilds.h"

static cow_loop *find_loop(cow_record *record, const zend_execute_data *frame, const zend_op *start)
{
    return cow_record_loop(record, cow_code_running(&cow_request_code, frame),
                           &frame->func->op_array, start);
}

static zend_always_inline cow_key fingerprint_of(const zend_execute_data *frame,
                                                 const zend_op *start)
{
    /* Classes share a trait's or a closure's oplines. */
    return ((uintptr_t)start + cow_request_code.generation +
            ((uintptr_t)frame->func->common.scope << 17)) *
           COW_KEY_FACTOR;
}

static zend_always_inline cow_loop_shortcut *shortcut_of(const cow_record *record, cow_key key)
{
    return &record->loop_shortcuts[key >> (64 - COW_LOOP_CACHE_BITS)];
}

/* NULL once the table of loops is full. */
static cow_loop *loop_in(cow_record *record, const zend_execute_data *frame, const zend_op *start)
{
    cow_key fingerprint = fingerprint_of(frame, start);
    cow_loop_shortcut *shortcut = shortcut_of(record, fingerprint);
    if (shortcut->fingerprint != fingerprint || !shortcut->loop) {
        *shortcut = (cow_loop_shortcut){fingerprint, find_loop(record, frame, start)};
    }
    return shortcut->loop;
}

static zend_always_inline void count_run(cow_loop *loop, const zend_op *start, const zval *subject)
{
    loop->runs++;
    loop->shared += !Z_REFCOUNTED_P(subject) || start->op1_type == IS_CONST ||
                    Z_REFCOUNT_P(subject) > 2 ||
                    (Z_REFCOUNT_P(subject) == 2 && !cow_loop_reads_a_place(start));
}

static const zend_op *start_of(const zend_execute_data *frame, const zend_op *fetch)
{
    return cow_opline_producer(&frame->func->op_array, cow_op1(fetch));
}

static zend_always_inline bool is_large(const zval *array)
{
    return Z_ARR_P(array)->nNumOfElements >= COW_LEAST_LIST;
}

static void start_loop(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    const zval *slot = cow_operand_slot(frame, cow_op1(opline));
    const zval *subject = Z_ISREF_P(slot) ? Z_REFVAL_P(slot) : slot;
    if (cow_listening.memory && opline->opcode == ZEND_FE_RESET_R && subject == slot &&
        (Z_TYPE_P(subject) == IS_OBJECT || (Z_TYPE_P(subject) == IS_ARRAY && is_large(subject)))) {
        cow_lists_on_loop(frame, subject);
    }
    if (Z_TYPE_P(subject) != IS_ARRAY) {
        cow_rebuilds_loop_over_object(frame, subject);
        return;
    }
    COW_EACH_LISTENING(record) {
        cow_loop *loop = loop_in(record, frame, opline);
        if (loop) {
            count_run(loop, opline, subject);
            loop->referenced += subject != slot;
        }
    }
}

static void fetch_by_reference(zend_execute_data *frame)
{
    const zval *element = cow_loop_next_element(ZEND_CALL_VAR(frame, frame->opline->op1.var));
    const zend_op *start = element && !Z_ISREF_P(element) ? start_of(frame, frame->opline) : NULL;
    if (!start) {
        return;
    }
    COW_EACH_LISTENING(record) {
        cow_loop *loop = loop_in(record, frame, start);
        if (loop) {
            loop->references_made++;
        }
    }
}

COW_HANDLER(on_reset, COW_ALWAYS, COW_ALWAYS, start_loop)
COW_HANDLER(on_fetch, COW_ALWAYS, COW_ALWAYS, fetch_by_reference)

/* The short way of a known loop over an array, and of one over an iterator, while one record
 * listens. */
static int on_reset_by_value(zend_execute_data *frame)
{
    const cow_record *record = cow_listening.first;
    if (!record) {
        return cow_handlers_pass_on(frame);
    }
    const zend_op *start = frame->opline;
    if (start->op1_type != IS_CONST && !record->next_listening) {
        const zval *subject = ZEND_CALL_VAR(frame, start->op1.var);
        cow_key fingerprint = fingerprint_of(frame, start);
        const cow_loop_shortcut *shortcut = shortcut_of(record, fingerprint);
        if (Z_TYPE_P(subject) == IS_ARRAY && shortcut->fingerprint == fingerprint &&
            shortcut->loop && !(is_large(subject) && cow_listening.memory)) {
            count_run(shortcut->loop, start, subject);
            return cow_handlers_pass_on(frame);
        }
        if (Z_TYPE_P(subject) == IS_OBJECT && Z_OBJCE_P(subject)->get_iterator &&
            !cow_listening.memory) {
            return cow_handlers_pass_on(frame);
        }
    }
    return on_reset(frame);
}

const cow_handler cow_loop_handlers[] = {
    {ZEND_FE_RESET_R, on_reset_by_value, NULL},
    {ZEND_FE_RESET_RW, on_reset, NULL},
    {ZEND_FE_FETCH_RW, on_fetch, NULL},
    {0, NULL, NULL},
};
