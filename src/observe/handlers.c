#include "src/observe/handlers.h"

#include "src/engine/c_stack.h"
#include "src/engine/predict.h"
#include "src/observe/arrays.h"
#include "src/observe/overdraft.h"
#include "src/observe/own_time.h"
#include "zend_vm.h"

#define OPCODES 256

COW_THREAD bool cow_handlers_running_timed;

static user_opcode_handler_t own[OPCODES];
static user_opcode_handler_t foreign[OPCODES];
static user_opcode_handler_t first[OPCODES]; /* `own`, or the prediction that comes before it */
static user_opcode_handler_t installed[OPCODES];

static zend_never_inline void restore_engine_handler(zend_op *opline)
{
    /* The engine chooses by its table of user handlers, so it is shown one without this entry. */
    uint8_t opcode = opline->opcode;
    if (!foreign[opcode] && zend_get_user_opcode_handler(opcode) == own[opcode]) {
        zend_set_user_opcode_handler(opcode, NULL);
        zend_vm_set_opcode_handler(opline);
        zend_set_user_opcode_handler(opcode, own[opcode]);
    }
}

int cow_handlers_retire(zend_execute_data *frame)
{
    if (cow_code_is_private(&frame->func->op_array)) {
        restore_engine_handler((zend_op *)frame->opline);
    }
    return cow_handlers_pass_on(frame);
}

double cow_handlers_run_timed(zend_execute_data *frame)
{
    cow_own_time outer;
    cow_own_time_begin(frame, &outer);
    cow_handlers_running_timed = true;
    zend_vm_call_opcode_handler(frame);
    cow_handlers_running_timed = false;
    return cow_own_time_end(&outer).seconds;
}

int cow_handlers_go_on_timed(zend_execute_data *frame)
{
    /* Timing keeps frames on the C stack while the opcode runs PHP code, such as __toString(). So
     * past the stack's room only one is timed at once, and those inside it are estimated. */
    static COW_THREAD bool timing_deep;
    bool deep = !cow_c_stack_has_room();
    if (deep && timing_deep) {
        cow_copies_charge_sample(cow_own_time_of_copying(cow_latest.bytes));
        return cow_handlers_pass_on(frame);
    }
    timing_deep = deep;
    cow_copies_charge_sample(cow_handlers_run_timed(frame));
    timing_deep = false;
    return ZEND_USER_OPCODE_CONTINUE;
}

static int predicting(zend_execute_data *frame)
{
    if (cow_handlers_come_again()) {
        return cow_handlers_pass_on(frame);
    }
    if (cow_listening.first) {
        cow_predict(frame, cow_arrays_duplicating);
    }
    user_opcode_handler_t handler = own[frame->opline->opcode];
    return handler ? handler(frame) : cow_handlers_pass_on(frame);
}

static int chained(zend_execute_data *frame)
{
    uint8_t opcode = frame->opline->opcode;
    int next = first[opcode](frame);
    return next == ZEND_USER_OPCODE_DISPATCH ? foreign[opcode](frame) : next;
}

void cow_handlers_install(const cow_handler *const *lists, bool predict)
{
    for (const cow_handler *const *list = lists; *list; list++) {
        for (const cow_handler *each = *list; each->handler; each++) {
            bool alone = each->alone && !zend_get_user_opcode_handler(each->opcode);
            own[each->opcode] = alone ? each->alone : each->handler;
        }
    }
    for (int opcode = 0; opcode < OPCODES; opcode++) {
        first[opcode] = predict && cow_predict_covers(opcode) ? predicting : own[opcode];
        if (first[opcode]) {
            foreign[opcode] = zend_get_user_opcode_handler(opcode);
            installed[opcode] = foreign[opcode] ? chained : first[opcode];
            zend_set_user_opcode_handler(opcode, installed[opcode]);
        }
    }
}

void cow_handlers_remove(void)
{
    for (int opcode = 0; opcode < OPCODES; opcode++) {
        if (installed[opcode] && zend_get_user_opcode_handler(opcode) == installed[opcode]) {
            zend_set_user_opcode_handler(opcode, foreign[opcode]);
        }
    }
}

bool cow_handlers_are_outermost(void)
{
    for (int opcode = 0; opcode < OPCODES; opcode++) {
        if (installed[opcode] && zend_get_user_opcode_handler(opcode) != installed[opcode]) {
            return false;
        }
    }
    return true;
}
