#include "src/observe/calls.h"

#include "src/engine/frames.h"
#include "src/observe/listeners.h"
#include "src/observe/outcome.h"
#include "src/observe/steps.h"
#include "src/observe/strings.h"

static COW_THREAD cow_function *called; /* those with calls to hand over */

static void add_calls(const cow_function *function, uint64_t calls)
{
    COW_EACH_LISTENING(record) {
        cow_tally *tally = cow_record_tally(record, function);
        if (tally) {
            tally->calls += calls;
        }
    }
}

void cow_calls_hand_over(void)
{
    for (cow_function *function = called; function; function = function->next_called) {
        add_calls(function, function->calls);
        function->calls = 0;
    }
    called = NULL;
}

static void count_call(cow_function *function, bool needs_watching)
{
    if (needs_watching || function == &cow_request_code.unnamed) {
        add_calls(function, 1);
    } else if (function->calls++ == 0) {
        function->next_called = called;
        called = function;
    }
}

cow_call cow_calls_describe(const zend_execute_data *frame)
{
    return (cow_call){
        .function = cow_code_running(&cow_request_code, frame),
        .caller = frame->prev_execute_data,
        .variables = frame->func->common.function_name ? NULL : cow_frame_symbol_table(frame),
        .generator = (frame->func->common.fn_flags & ZEND_ACC_GENERATOR) != 0,
    };
}

void cow_calls_enter(const cow_call *call, const zend_execute_data *frame)
{
    if (!cow_listening.first) {
        return;
    }
    bool script = frame->func->common.function_name == NULL;
    count_call(call->function,
               script || call->generator || call->function->is_getter || cow_listening.steps);
    cow_steps_enter(frame);
    if (!call->caller) {
        cow_outcome_note_stack(frame);
    }
}

void cow_calls_leave(const cow_call *call, const zend_execute_data *frame, const zval *result)
{
    if (cow_listening.steps && !call->generator) {
        cow_steps_leave(frame, call->function, call->variables);
    }
    if (call->function->is_getter && !call->generator && cow_listening.calls && !EG(exception)) {
        cow_strings_after_getter(call->caller, result);
    }
}
