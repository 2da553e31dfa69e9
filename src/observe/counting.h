/* The short way of a copy whose stack is known. Inline, because the probe takes it for nearly every
 * copy; other sources call cow_copies_add(). */

#ifndef COW_OBSERVE_COUNTING_H
#define COW_OBSERVE_COUNTING_H

#include "src/diagnose/growth.h"
#include "src/observe/blame.h"
#include "src/observe/listeners.h"
#include "src/observe/overdraft.h"
#include "src/record/stacks.h"

/* Every copy of this size is timed. Of smaller ones, a site's first few are, and then one in so
 * many, which stands for the others. */
#define COW_ALWAYS_TIMED 2048
#define COW_SAMPLE_BITS 4

/* Growth, repetition and the diagnosis, for a site that is due. */
void cow_count_look(cow_record *record, cow_site *site, const cow_sighting *sighting);

/* The way for a copy in a loop, or with no shortcut. Returns NULL if there is no room for its
 * stack; the copy is then counted already. */
cow_stack *cow_count_find_stack(cow_record *record, cow_sighting *sighting, cow_key place);

static zend_always_inline cow_key cow_count_fingerprint(cow_key place, const cow_copy *copy)
{
    return (place * COW_KEY_FACTOR + cow_operation_word(copy)) * COW_KEY_FACTOR;
}

static zend_always_inline void cow_count_await_time(cow_record *record, double *site, double *stack,
                                                    uint32_t weight)
{
    record->site_seconds = site;
    record->stack_seconds = stack;
    record->weight = weight;
}

static zend_always_inline uint32_t cow_count_weight(const cow_site *site, size_t bytes)
{
    if (bytes >= COW_ALWAYS_TIMED || site->count <= 1U << COW_SAMPLE_BITS) {
        return 1;
    }
    /* Not each sixteenth, which could keep step with the program's own loops. */
    return (site->count * COW_KEY_FACTOR) >> (64 - COW_SAMPLE_BITS) ? 0 : 1U << COW_SAMPLE_BITS;
}

/* `stack` and `tally` may be NULL. */
static zend_always_inline void cow_count_at_site(cow_record *record, cow_site *site,
                                                 cow_stack *stack, cow_tally *tally,
                                                 const cow_sighting *sighting)
{
    const cow_copy *copy = &sighting->copy;
    site->count++;
    site->bytes += copy->bytes;
    site->max_bytes = MAX(site->max_bytes, copy->bytes);
    site->max_elements = MAX(site->max_elements, copy->elements);
    if (EXPECTED(tally != NULL)) {
        tally->copies++;
        tally->bytes += copy->bytes;
    }
    if (UNEXPECTED(copy->kind == COW_DERIVED)) {
        /* The pieces that a string is split into may be few, whatever its length. */
        cow_growth_add(&site->growth, MAX(copy->elements, sighting->covered));
    } else {
        cow_growth_add(&site->growth, copy->elements);
        cow_record_event(record, site, copy);
    }
    record->last_site = site;
    cow_count_await_time(record, &site->seconds, stack ? &stack->seconds : NULL,
                         cow_count_weight(site, copy->bytes));
    if (UNEXPECTED(site->count >= site->look_at_count || site->bytes >= site->look_at_bytes)) {
        cow_count_look(record, site, sighting);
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
    cow_count_at_site(record, stack->site, stack, stack->tally, sighting);
}

/* For a copy that a record does not list. */
static zend_always_inline void cow_count_nowhere(cow_record *record)
{
    record->last_site = NULL;
    cow_count_await_time(record, NULL, NULL, 0);
}

/* Returns whether the copy is to be timed. */
static zend_always_inline bool cow_count_copy(cow_sighting *sighting)
{
    uint32_t weights = 0;
    cow_overdraft_note(sighting);
    COW_EACH_LISTENING(record) {
        if (UNEXPECTED(sighting->copy.bytes < (size_t)record->options.min_bytes)) {
            cow_blame_loops(sighting);
            record->totals.trivial++;
            cow_count_nowhere(record);
        } else {
            cow_count_in(record, sighting);
            weights |= record->weight;
        }
    }
    return weights != 0;
}

#endif
