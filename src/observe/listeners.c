#include "src/observe/listeners.h"

#include "src/engine/c_stack.h"
#include "src/engine/clock.h"
#include "src/engine/native.h"
#include "src/engine/time_limit.h"

/* Twice what the deepest was measured to take. */
#define STACK_NEEDED ((size_t)12 << 10)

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
    /* Before the program can leave the library out of reach, as with chroot(). */
    if (record->options.native_stack) {
        cow_native_open();
    }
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

bool cow_listeners_have_stack(void)
{
    bool enough = cow_c_stack_has_left(STACK_NEEDED);
    if (!enough) {
        cow_listeners_note_gap(COW_GAP_STACK_END);
    }
    return enough;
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
