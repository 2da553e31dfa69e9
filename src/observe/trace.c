#include "src/observe/trace.h"

#include "src/observe/call_hook.h"
#include "src/observe/calls.h"
#include "src/observe/compilers.h"
#include "src/observe/memory.h"
#include "src/observe/outcome.h"
#include "src/observe/own_time.h"
#include "src/observe/handlers.h"
#include "src/observe/listeners.h"
#include "src/observe/steps.h"
#include "src/source/body.h"
#include "src/source/text.h"

/* What the names of earlier requests must leave for the next. */
#define LEAST_CODE_ROOM ((size_t)4 << 20)

static COW_THREAD cow_record *trace; /* of cowtrace_start(); NULL outside a request */
static COW_THREAD bool running;
static COW_THREAD cow_measurement *measurements; /* innermost first */
static COW_THREAD bool has_code; /* cow_request_code, which a server may keep between requests */

static void set_listening(cow_record *record, bool listens)
{
    if (listens) {
        cow_record_resume(record);
        cow_listeners_add(record);
    } else {
        cow_record_pause(record);
    }
}

static bool is_current(const cow_measurement *measurement)
{
    return !measurement->finished && (!measurement->fiber || measurement->fiber->caller);
}

static void choose_listeners(void)
{
    const cow_measurement *pause = measurements;
    while (pause && !(pause->is_pause && is_current(pause))) {
        pause = pause->next;
    }
    cow_calls_hand_over();
    cow_listeners_clear();
    set_listening(trace, running && !pause);
    bool paused = false;
    for (cow_measurement *each = measurements; each; each = each->next) {
        paused |= each == pause;
        set_listening(&each->record, !paused && !each->is_pause && is_current(each));
    }
    cow_memory_sync();
    cow_steps_sync();
    cow_call_hook_sync();
}

/* Keeps the last request's code only if the next can use it. */
static void review_code(void)
{
    const cow_code *code = &cow_request_code;
    if (has_code && (!cow_memo_is_current(&code->memo) || cow_memo_is_full(&code->memo) ||
                     code->functions.room < LEAST_CODE_ROOM)) {
        cow_trace_forget_code();
    }
}

void cow_trace_request_start(const cow_options *defaults)
{
    review_code();
    if (!has_code) {
        cow_code_init(&cow_request_code);
    }
    has_code = true;
    trace = pecalloc(1, sizeof *trace, true);
    trace->options = *defaults;
    cow_record_init(trace);
    cow_memory_request_start();
    cow_steps_request_start();
    cow_outcome_request_start();
    cow_call_hook_request_start(cow_call_hook_is_installed() && !cow_compilers_wrap());
}

void cow_trace_request_end(void)
{
    if (!trace) {
        return;
    }
    running = false;
    cow_listeners_clear();
    cow_own_time_abandon();
    /* A fatal error leaves measurements behind. */
    while (measurements) {
        cow_measurement_free(measurements);
    }
    cow_calls_hand_over();
    cow_call_hook_request_end();
    cow_outcome_request_end();
    cow_steps_request_end();
    cow_memory_forget(trace);
    cow_memory_request_end();
    cow_bodies_forget();
    cow_source_forget();
    cow_record_destroy(trace);
    pefree(trace, true);
    trace = NULL;
    review_code();
}

void cow_trace_forget_code(void)
{
    if (has_code && !trace) {
        cow_code_destroy(&cow_request_code);
        has_code = false;
    }
}

cow_record *cow_trace_record(void)
{
    return trace;
}

void cow_trace_start(const cow_options *options)
{
    trace->options = *options;
    /* Fingerprints lead to stacks that were taken with the old options. */
    cow_code_next_generation(&cow_request_code);
    running = true;
    choose_listeners();
}

void cow_trace_stop(void)
{
    cow_trace_settle();
    running = false;
    choose_listeners();
}

void cow_trace_reset(void)
{
    cow_calls_hand_over();
    char *root = trace->root;
    trace->root = NULL;
    cow_memory_forget(trace);
    cow_record_destroy(trace);
    cow_record_init(trace);
    trace->root = root;
    choose_listeners();
}

void cow_trace_settle(void)
{
    cow_memory_settle();
    cow_calls_hand_over();
    if (cow_listening.first && !cow_handlers_are_outermost()) {
        cow_listeners_note_gap(COW_GAP_FOREIGN_HANDLERS);
    }
}

static cow_measurement *begin(const cow_options *options, bool is_pause)
{
    cow_measurement *measurement = pecalloc(1, sizeof *measurement, true);
    measurement->record.options = *options;
    cow_record_init(&measurement->record);
    measurement->fiber = EG(active_fiber);
    measurement->is_pause = is_pause;
    measurement->next = measurements;
    measurements = measurement;
    choose_listeners();
    return measurement;
}

cow_measurement *cow_measurement_begin(const cow_options *options)
{
    return begin(options, false);
}

void cow_measurement_finish(cow_measurement *measurement)
{
    cow_trace_settle();
    measurement->finished = true;
    choose_listeners();
}

void cow_measurement_free(cow_measurement *measurement)
{
    cow_measurement **link = &measurements;
    while (*link != measurement) {
        link = &(*link)->next;
    }
    *link = measurement->next;
    cow_memory_forget(&measurement->record);
    cow_record_destroy(&measurement->record);
    pefree(measurement, true);
}

cow_measurement *cow_trace_pause(void)
{
    return begin(&trace->options, true);
}

void cow_trace_unpause(cow_measurement *pause)
{
    cow_measurement_free(pause);
    choose_listeners();
}

void cow_trace_follow_fibers(void)
{
    if (measurements) {
        choose_listeners();
    }
}
