/* Decides which records are listening: the trace, and each cowtrace_measure() in progress. */

#ifndef COW_OBSERVE_TRACE_H
#define COW_OBSERVE_TRACE_H

#include "src/record/record.h"
#include "zend_fibers.h"

typedef struct cow_measurement {
    cow_record record;
    const zend_fiber *fiber; /* it does not listen while this is suspended; or NULL */
    bool finished;
    bool is_pause; /* it never listens, and keeps all that began before it from listening */
    struct cow_measurement *next;
} cow_measurement;

void cow_trace_request_start(const cow_options *defaults);

/* After the last PHP code of the request has run. */
void cow_trace_request_end(void);

/* Frees what this thread has kept from its requests for the next. */
void cow_trace_forget_code(void);

/* The record of cowtrace_start(); NULL outside a request. */
cow_record *cow_trace_record(void);

void cow_trace_start(const cow_options *options);
void cow_trace_stop(void);
void cow_trace_reset(void);

/* Brings the listening records up to date, before one of them is read. */
void cow_trace_settle(void);

/* A measurement listens from `begin` to `finish`, and can be read until `free`. */
cow_measurement *cow_measurement_begin(const cow_options *options);
void cow_measurement_finish(cow_measurement *measurement);
void cow_measurement_free(cow_measurement *measurement);

/* Nothing that listens now does until cow_trace_unpause(), unless this fiber is suspended. */
cow_measurement *cow_trace_pause(void);
void cow_trace_unpause(cow_measurement *pause);

/* After a switch of fibers. */
void cow_trace_follow_fibers(void);

#endif
