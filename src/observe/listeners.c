#include "src/observe/listeners.h"

#include "src/engine/clock.h"
#include "src/engine/time_limit.h"

COW_THREAD cow_listeners cow_listening;
COW_THREAD cow_code cow_request_code;

void cow_listeners_clear(void)
{
    cow_listening = (cow_listeners){0};
}

void cow_listeners_add(cow_record *record)
{
    record->next_listening = cow_listening.first;
    cow_listening.first = record;
    cow_listening.steps |= record->options.steps;
    cow_listening.derived |= record->options.derived;
    cow_listening.calls |= record->options.calls;
    cow_listening.memory |= record->options.memory;
}

void cow_listeners_note_gap(cow_gap gap)
{
    COW_EACH_LISTENING(record) {
        record->gaps |= gap;
    }
}

void cow_listeners_discount(double started)
{
    double spent = cow_cpu_seconds() - started;
    cow_stopwatch_leave_out(spent);
    cow_time_limit_refund(spent);
    COW_EACH_LISTENING(record) {
        record->cpu_seconds -= spent;
    }
}
