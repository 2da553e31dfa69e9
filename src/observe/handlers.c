#include "src/observe/handlers.h"

#include "src/observe/predict.h"

#define OPCODES 256

user_opcode_handler_t cow_foreign_handlers[OPCODES];

static user_opcode_handler_t own[OPCODES];
static user_opcode_handler_t installed[OPCODES];

int cow_handlers_observe(zend_execute_data *frame, void (*observe)(zend_execute_data *frame))
{
    observe(frame);
    return cow_handlers_pass_on(frame);
}

static int predicting(zend_execute_data *frame)
{
    if (COW_G(listening)) {
        cow_predict(frame);
    }
    user_opcode_handler_t handler = own[frame->opline->opcode];
    return handler ? handler(frame) : cow_handlers_pass_on(frame);
}

void cow_handlers_install(bool predict)
{
    const cow_handler *const lists[] = {cow_string_handlers,  cow_loop_handlers,
                                        cow_rebuild_handlers, cow_step_handlers,
                                        cow_call_handlers,    NULL};
    for (const cow_handler *const *list = lists; *list; list++) {
        for (const cow_handler *each = *list; each->handler; each++) {
            own[each->opcode] = each->handler;
        }
    }
    for (int opcode = 0; opcode < OPCODES; opcode++) {
        installed[opcode] = predict && cow_predict_covers(opcode) ? predicting : own[opcode];
        if (installed[opcode]) {
            cow_foreign_handlers[opcode] = zend_get_user_opcode_handler(opcode);
            zend_set_user_opcode_handler(opcode, installed[opcode]);
        }
    }
}

void cow_handlers_remove(void)
{
    for (int opcode = 0; opcode < OPCODES; opcode++) {
        if (installed[opcode] && zend_get_user_opcode_handler(opcode) == installed[opcode]) {
            zend_set_user_opcode_handler(opcode, cow_foreign_handlers[opcode]);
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
