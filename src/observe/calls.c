#include "src/observe/calls.h"

#include "src/engine/frames.h"
#include "src/observe/listeners.h"
#include "src/observe/outcome.h"
#include "src/observe/steps.h"
#include "src/observe/strings.h"

static COW_THREAD cow_function *called; /* those with calls to hand over */

void cow_calls_hand_over(void)
{
    for (cow_function *function = called; function; function = function->next_called) {
        COW_EACH_LISTENING(record) {
            cow_record_add_calls(record, function, function->calls);
        }
        function->calls = 0;
    }
    called = NULL;
}

static void count_watched_call(const cow_function *function)
{
    COW_EACH_LISTENING(record) {
        cow_tally *tally = cow_record_tally(record, function);
        if (tally) {
            tally->calls++;
        }
    }
}

static void count_plain_call(cow_function *function)
{
    if (function->calls++ == 0) {
        function->next_called = called;
        called = function;
    }
}

static bool needs_watching(const cow_function *function, const zend_execute_data *frame)
{
    return !frame->func->common.function_name ||
           (frame->func->common.fn_flags & ZEND_ACC_GENERATOR) || function->is_getter ||
           cow_listening.steps || function == &cow_request_code.unnamed;
}

bool cow_calls_count_plainly(const zend_execute_data *frame)
{
    cow_function *function = cow_code_running(&cow_request_code, frame);
    bool plain =
        cow_listening.first && frame->prev_execute_data && !needs_watching(function, frame);
    if (plain) {
        count_plain_call(function);
    }
    return plain;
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
    if (needs_watching(call->function, frame)) {
        count_watched_call(call->function);
    } else {
        count_plain_call(call->function);
    }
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
