/* The short way of a copy whose stack is known. Inline, because the probe takes it for nearly every
 * copy; other sources call cow_copies_add(). */

#ifndef COW_OBSERVE_COUNTING_H
#define COW_OBSERVE_COUNTING_H

#include "src/diagnose/diagnose.h"
#include "src/diagnose/growth.h"
#include "src/observe/overdraft.h"
#include "src/observe/status.h"
#include "src/observe/loops.h"
#include "src/observe/listeners.h"
#include "src/record/stacks.h"

/* The way for a copy in a loop, or with no shortcut. Returns NULL if there is no room for its
 * stack; the copy is then counted already. */
cow_stack *cow_count_find_stack(cow_record *record, cow_sighting *sighting, cow_key place);

static zend_always_inline cow_key cow_count_fingerprint(cow_key place, const cow_copy *copy)
{
    return (place * COW_KEY_FACTOR + cow_operation_word(copy)) * COW_KEY_FACTOR;
}

static zend_always_inline void cow_count_at_site(cow_record *record, cow_site *site,
                                                 cow_tally *tally, const cow_sighting *sighting)
{
    const cow_copy *copy = &sighting->copy;
    site->count++;
    site->bytes += copy->bytes;
    cow_effort_add(&site->effort, copy);
    site->max_bytes = MAX(site->max_bytes, copy->bytes);
    cow_growth_add(site, copy->elements);
    if (EXPECTED(tally != NULL)) {
        tally->copies++;
        tally->bytes += copy->bytes;
    }
    cow_record_event(record, site, copy);
    record->last_site = site;
    if (UNEXPECTED(site->bytes >= site->diagnose_at)) {
        cow_diagnose(record, &cow_request_code, site, sighting, cow_hooks.mode == COW_MODE_FULL);
    }
}

static zend_always_inline void cow_count_in(cow_record *record, cow_sighting *sighting)
{
    /* The paying frame tells sites apart even where no stack is asked for. */
    cow_key place = (cow_request_code.generation ^ (uintptr_t)sighting->opline) * COW_KEY_FACTOR +
                    (uintptr_t)sighting->frame->func->common.scope;
    place = cow_stack_fingerprint(place, sighting->top, (size_t)record->options.stack_depth);
    cow_key fingerprint = cow_count_fingerprint(place, &sighting->copy);
    const cow_shortcut *shortcut = cow_stacks_shortcut(record, fingerprint);
    cow_stack *stack = shortcut->stack;
    if ((shortcut->fingerprint != fingerprint || shortcut->in_loop) &&
        !(stack = cow_count_find_stack(record, sighting, place))) {
        return;
    }
    stack->count++;
    stack->bytes += sighting->copy.bytes;
    cow_count_at_site(record, stack->site, stack->tally, sighting);
}

static zend_always_inline void cow_count_copy(cow_sighting *sighting)
{
    cow_overdraft_note(sighting);
    COW_EACH_LISTENING(record) {
        if (UNEXPECTED(sighting->copy.bytes < (size_t)record->options.min_bytes)) {
            cow_loops_assign_blame(sighting);
            record->totals.trivial++;
            record->last_site = NULL;
        } else {
            cow_count_in(record, sighting);
        }
    }
}

#endif
