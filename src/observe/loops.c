/* foreach: how each loop found its array. */

#include "src/engine/copying.h"
#include "src/engine/operands.h"
#include "src/observe/handlers.h"
#include "src/observe/rebuilds.h"

static zend_always_inline cow_loop *loop_in(cow_record *record, const zend_execute_data *frame,
                                            const zend_op *start)
{
    return cow_record_loop(record, cow_code_running(&cow_request_code, frame),
                           &frame->func->op_array, start);
}

static const zend_op *start_of(const zend_execute_data *frame, const zend_op *fetch)
{
    return cow_opline_producer(&frame->func->op_array, cow_op1(fetch));
}

static void start_loop(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    const zval *slot = cow_operand_slot(frame, cow_op1(opline));
    const zval *subject = Z_ISREF_P(slot) ? Z_REFVAL_P(slot) : slot;
    if (Z_TYPE_P(subject) != IS_ARRAY) {
        cow_rebuilds_loop_over_object(frame, subject);
        return;
    }
    bool shared = !Z_REFCOUNTED_P(subject) || opline->op1_type == IS_CONST ||
                  Z_REFCOUNT_P(subject) > 2 ||
                  (Z_REFCOUNT_P(subject) == 2 && !cow_loop_reads_a_place(opline));
    COW_EACH_LISTENING(record) {
        cow_loop *loop = loop_in(record, frame, opline);
        if (loop) {
            loop->runs++;
            loop->shared += shared;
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

const cow_handler cow_loop_handlers[] = {
    {ZEND_FE_RESET_R, on_reset},
    {ZEND_FE_RESET_RW, on_reset},
    {ZEND_FE_FETCH_RW, on_fetch},
    {0, NULL},
};
