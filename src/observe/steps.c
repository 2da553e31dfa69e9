#include "src/observe/steps.h"

#include "src/engine/statements.h"
#include "src/observe/handlers.h"
#include "src/observe/listeners.h"
#include "src/observe/step_values.h"

/* From a frame to the line of its running statement. */
static COW_THREAD HashTable statements;

static zend_ulong key_of(const zend_execute_data *frame)
{
    return (uintptr_t)frame >> 4;
}

/* Logs the statement that was running in the frame at `address`, if one was. */
static void end_statement(const zend_execute_data *address, const cow_function *function,
                          zend_execute_data *frame, zend_array *variables)
{
    const zval *running = zend_hash_index_find(&statements, key_of(address));
    if (!running) {
        return;
    }
    COW_EACH_LISTENING(record) {
        if (record->options.steps) {
            cow_step_add(record, function, (uint32_t)Z_LVAL_P(running), frame, variables);
        }
    }
    zend_hash_index_del(&statements, key_of(address));
}

/* EXT_STMT comes before a statement, and so after the one before it. */
static void next_statement(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    end_statement(frame, cow_code_running(&cow_request_code, frame), frame, NULL);
    if (!cow_marks_implicit_return(&frame->func->op_array, opline)) {
        zval line;
        ZVAL_LONG(&line, opline->lineno);
        zend_hash_index_add_new(&statements, key_of(frame), &line);
    }
}

void cow_steps_request_start(void)
{
    zend_hash_init(&statements, 0, NULL, NULL, true);
}

void cow_steps_request_end(void)
{
    zend_hash_destroy(&statements);
}

void cow_steps_sync(void)
{
    if (!cow_listening.steps) {
        zend_hash_clean(&statements);
    }
}

void cow_steps_enter(const zend_execute_data *frame)
{
    zend_hash_index_del(&statements, key_of(frame));
}

void cow_steps_leave(const zend_execute_data *frame, const cow_function *function,
                     zend_array *variables)
{
    end_statement(frame, function, NULL, variables);
}

#define IS_STEPPING(frame, opline) cow_listening.steps

COW_HANDLER(on_statement, COW_ALWAYS, IS_STEPPING, next_statement)

const cow_handler cow_step_handlers[] = {
    {ZEND_EXT_STMT, on_statement, NULL},
    {0, NULL, NULL},
};
