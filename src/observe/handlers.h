/* User opcode handlers. Each looks at the operands and leaves the execution to the engine. */

#ifndef COW_OBSERVE_HANDLERS_H
#define COW_OBSERVE_HANDLERS_H

#include "php_cowtrace.h"

/* A list ends with a NULL handler. */
typedef struct {
    uint8_t opcode;
    user_opcode_handler_t handler;
} cow_handler;

extern const cow_handler cow_string_handlers[];
extern const cow_handler cow_loop_handlers[];
extern const cow_handler cow_rebuild_handlers[];
extern const cow_handler cow_step_handlers[];
extern const cow_handler cow_call_handlers[];

/* The handlers of other extensions, by opcode. */
extern user_opcode_handler_t cow_foreign_handlers[256];

static zend_always_inline int cow_handlers_pass_on(zend_execute_data *frame)
{
    user_opcode_handler_t foreign = cow_foreign_handlers[frame->opline->opcode];
    return UNEXPECTED(foreign != NULL) ? foreign(frame) : ZEND_USER_OPCODE_DISPATCH;
}

int cow_handlers_observe(zend_execute_data *frame, void (*observe)(zend_execute_data *frame));

/* Defines a handler that calls `observe` while tracing, if `matters(frame, opline)`. That test
 * runs for every such opcode, so it has to be inline and to call nothing. */
#define COW_HANDLER(name, matters, observe)                                                        \
    static int name(zend_execute_data *frame)                                                      \
    {                                                                                              \
        if (COW_G(listening) && matters(frame, frame->opline)) {                                   \
            return cow_handlers_observe(frame, observe);                                           \
        }                                                                                          \
        return cow_handlers_pass_on(frame);                                                        \
    }

#define COW_ALWAYS(frame, opline) true

/* Only at start-up: opcodes that are compiled or cached keep the handler they were given.
 * With `predict`, handlers stand in for the probe too. */
void cow_handlers_install(bool predict);
void cow_handlers_remove(void);

/* False if another extension has since put a handler of its own over one of these. */
bool cow_handlers_are_outermost(void);

#endif
