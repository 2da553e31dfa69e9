#include "src/observe/copies.h"

#include "src/trend/repetition.h"
#include "src/engine/copying.h"
#include "src/observe/counting.h"
#include "src/observe/own_time.h"

/* A small copy that took longer was interrupted, which says nothing of the others. */
#define LONGEST_SAMPLE 2e-6

const char *cow_vias[256];

void cow_copies_startup(void)
{
    for (size_t opcode = 0; opcode < sizeof cow_vias / sizeof *cow_vias; opcode++) {
        cow_vias[opcode] = cow_opcode_name((int)opcode);
    }
}

void cow_copies_add(cow_sighting *sighting)
{
    cow_count_copy(sighting);
}

void cow_copies_add_untimed(cow_sighting *sighting)
{
    if (cow_count_copy(sighting)) {
        cow_copies_charge_sample(cow_own_time_of_copying(sighting->copy.bytes));
    }
}

void cow_copies_add_made(cow_sighting *sighting)
{
    bool derived = sighting->copy.kind == COW_DERIVED;
    if (derived) {
        cow_overdraft_note(sighting->top, sighting->opline, sighting->copy.bytes,
                           sighting->result != NULL);
    } else {
        cow_copies_add(sighting);
    }
    COW_EACH_LISTENING(record) {
        if (derived && record->options.derived &&
            sighting->copy.bytes >= (size_t)record->options.min_bytes) {
            cow_count_in(record, sighting);
        } else if (derived) {
            cow_count_nowhere(record);
        }
        if (record->last_site && sighting->copy.bytes >= COW_LARGE) {
            cow_repetition_follow(record, record->last_site, sighting);
        }
    }
}

static void charge(cow_record *record, double seconds)
{
    if (record->site_seconds) {
        *record->site_seconds += seconds;
    }
    if (record->stack_seconds) {
        *record->stack_seconds += seconds;
    }
    record->weight = 0;
}

void cow_copies_charge(double seconds)
{
    COW_EACH_LISTENING(record) {
        charge(record, seconds);
    }
}

void cow_copies_charge_sample(double seconds)
{
    COW_EACH_LISTENING(record) {
        double others =
            record->weight > 1 ? MIN(seconds, LONGEST_SAMPLE) * (record->weight - 1) : 0;
        charge(record, record->weight > 0 ? seconds + others : 0);
    }
}
