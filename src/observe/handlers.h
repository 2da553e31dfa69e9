/* User opcode handlers. Each looks at the operands and leaves the execution to the engine. */

#ifndef COW_OBSERVE_HANDLERS_H
#define COW_OBSERVE_HANDLERS_H

#include "src/observe/copies.h"

/* A list ends with a NULL handler. */
typedef struct {
    uint8_t opcode;
    user_opcode_handler_t handler;
    user_opcode_handler_t alone; /* if given, for when no other extension has to see the opcode */
} cow_handler;

extern const cow_handler cow_string_handlers[];
extern const cow_handler cow_loop_handlers[];
extern const cow_handler cow_rebuild_handlers[];
extern const cow_handler cow_step_handlers[];

/* Leaves the opline to the engine, by way of any other extension's handler. */
static zend_always_inline int cow_handlers_pass_on(zend_execute_data *frame)
{
    return ZEND_USER_OPCODE_DISPATCH;
}

/* Gives the running opline the engine's own handler from now on, where that is possible. */
int cow_handlers_retire(zend_execute_data *frame);

/* Has the engine carry out the running opline now, and returns the time that it took. The handler
 * is called again for that; the first call then has to return ZEND_USER_OPCODE_CONTINUE. */
double cow_handlers_run_timed(zend_execute_data *frame);

extern COW_HIDDEN COW_THREAD bool cow_handlers_running_timed;

/* Whether this is that second call, which has to pass the opline on. True once. */
static zend_always_inline bool cow_handlers_come_again(void)
{
    if (EXPECTED(!cow_handlers_running_timed)) {
        return false;
    }
    cow_handlers_running_timed = false;
    return true;
}

int cow_handlers_go_on_timed(zend_execute_data *frame);

/* Passes the opline on, timed if it makes a copy that awaits its time. */
static zend_always_inline int cow_handlers_go_on(zend_execute_data *frame)
{
    return EXPECTED(!cow_copies_await_time()) ? cow_handlers_pass_on(frame)
                                              : cow_handlers_go_on_timed(frame);
}

/* Defines a handler that calls `observe(frame)` while tracing, if `matters(frame, opline)`.
 * It retires from an opline that fails `may_matter(opline)`, whatever its operands hold.
 * Both tests run for every such opcode, so they have to be inline and to call nothing. */
#define COW_HANDLER(name, may_matter, matters, observe)                                            \
    static zend_never_inline int name##_observed(zend_execute_data *frame)                         \
    {                                                                                              \
        if (cow_handlers_come_again()) {                                                           \
            return cow_handlers_pass_on(frame);                                                    \
        }                                                                                          \
        observe(frame);                                                                            \
        return cow_handlers_go_on(frame);                                                          \
    }                                                                                              \
    static int name(zend_execute_data *frame)                                                      \
    {                                                                                              \
        if (UNEXPECTED(!may_matter(frame->opline))) {                                              \
            return cow_handlers_retire(frame);                                                     \
        }                                                                                          \
        if (matters(frame, frame->opline) && cow_listening.first) {                                \
            return name##_observed(frame);                                                         \
        }                                                                                          \
        return cow_handlers_pass_on(frame);                                                        \
    }

#define COW_ALWAYS(...) true

/* Only at start-up: opcodes that are compiled or cached keep the handler they were given.
 * `lists` ends with NULL. With `predict`, handlers stand in for the probe too. */
void cow_handlers_install(const cow_handler *const *lists, bool predict);
void cow_handlers_remove(void);

/* False if another extension has since put a handler of its own over one of these. */
bool cow_handlers_are_outermost(void);

#endif
