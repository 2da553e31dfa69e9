#include "src/observe/trace.h"

#include "src/observe/calls.h"
#include "src/observe/handlers.h"

static void set_listening(cow_record *record, bool listens)
{
    if (!listens) {
        cow_record_pause(record);
        return;
    }
    cow_record_resume(record);
    record->next_listening = COW_G(listening);
    COW_G(listening) = record;
    COW_G(stepping) |= record->options.steps;
}

static void choose_listeners(void)
{
    cow_calls_hand_over();
    COW_G(listening) = NULL;
    COW_G(stepping) = false;
    set_listening(&COW_G(trace), COW_G(running));
    for (cow_measurement *each = COW_G(measurements); each; each = each->next) {
        set_listening(&each->record, !each->finished && (!each->fiber || each->fiber->caller));
    }
    if (!COW_G(stepping)) {
        zend_hash_clean(&COW_G(statements));
    }
    cow_calls_sync();
}

void cow_trace_request_start(void)
{
    cow_code_init(&COW_G(code));
    COW_G(trace).options = COW_G(defaults);
    cow_record_init(&COW_G(trace));
    zend_hash_init(&COW_G(statements), 0, NULL, NULL, true);
    COW_G(in_request) = true;
    cow_calls_request_start();
}

void cow_trace_request_end(void)
{
    if (!COW_G(in_request)) {
        return;
    }
    COW_G(in_request) = COW_G(running) = COW_G(stepping) = false;
    COW_G(listening) = NULL;
    COW_G(called) = NULL;
    /* A fatal error leaves measurements behind. */
    while (COW_G(measurements)) {
        cow_measurement_free(COW_G(measurements));
    }
    cow_calls_sync();
    zend_hash_destroy(&COW_G(statements));
    cow_record_destroy(&COW_G(trace));
    cow_code_destroy(&COW_G(code));
}

void cow_trace_start(const cow_options *options)
{
    COW_G(trace).options = *options;
    /* Fingerprints lead to stacks that were taken with the old options. */
    cow_code_next_generation(&COW_G(code));
    COW_G(running) = true;
    choose_listeners();
}

void cow_trace_stop(void)
{
    cow_trace_settle();
    COW_G(running) = false;
    choose_listeners();
}

void cow_trace_reset(void)
{
    cow_record *trace = &COW_G(trace);
    cow_calls_hand_over();
    char *root = trace->root;
    trace->root = NULL;
    cow_record_destroy(trace);
    cow_record_init(trace);
    trace->root = root;
    choose_listeners();
}

void cow_trace_settle(void)
{
    cow_calls_hand_over();
    if (COW_G(listening) && !cow_handlers_are_outermost()) {
        cow_trace_note_gap(COW_GAP_FOREIGN_HANDLERS);
    }
}

cow_measurement *cow_measurement_begin(const cow_options *options)
{
    cow_measurement *measurement = pecalloc(1, sizeof *measurement, true);
    measurement->record.options = *options;
    cow_record_init(&measurement->record);
    measurement->fiber = EG(active_fiber);
    measurement->next = COW_G(measurements);
    COW_G(measurements) = measurement;
    choose_listeners();
    return measurement;
}

void cow_measurement_finish(cow_measurement *measurement)
{
    cow_trace_settle();
    measurement->finished = true;
    choose_listeners();
}

void cow_measurement_free(cow_measurement *measurement)
{
    cow_measurement **link = &COW_G(measurements);
    while (*link != measurement) {
        link = &(*link)->next;
    }
    *link = measurement->next;
    cow_record_destroy(&measurement->record);
    pefree(measurement, true);
}

void cow_trace_follow_fibers(void)
{
    if (COW_G(measurements)) {
        choose_listeners();
    }
}

void cow_trace_note_gap(cow_gap gap)
{
    COW_EACH_LISTENING(record) {
        record->gaps |= gap;
    }
}
