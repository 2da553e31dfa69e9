/* The short way of a copy whose stack is known. Inline, because the probe takes it for nearly every
 * copy; other sources call cow_copies_add(). */

#ifndef COW_OBSERVE_COUNTING_H
#define COW_OBSERVE_COUNTING_H

#include "src/trend/growth.h"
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

/* The way for a copy that a loop may hold, or with no shortcut. Returns NULL if there is no room
 * for its stack; the copy is then counted already. */
cow_stack *cow_count_find_stack(cow_record *record, cow_sighting *sighting, cow_key place);

/* The same in each request of a worker, for code that opcache keeps. */
static zend_always_inline cow_key cow_count_lasting_fingerprint(cow_key place, const cow_copy *copy)
{
    return (place * COW_KEY_FACTOR + cow_operation_word(copy)) * COW_KEY_FACTOR;
}

/* What a record's shortcuts go by. */
static zend_always_inline cow_key cow_count_dated(cow_key fingerprint)
{
    return fingerprint + cow_request_code.generation;
}

static zend_always_inline cow_key cow_count_fingerprint(cow_key place, const cow_copy *copy)
{
    return cow_count_dated(cow_count_lasting_fingerprint(place, copy));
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
static zend_always_inline void cow_count_up(cow_record *record, cow_site *site, cow_stack *stack,
                                            cow_tally *tally, size_t bytes, size_t elements)
{
    site->count++;
    site->bytes += bytes;
    site->max_bytes = MAX(site->max_bytes, bytes);
    site->max_elements = MAX(site->max_elements, elements);
    if (EXPECTED(stack != NULL)) {
        stack->count++;
        stack->bytes += bytes;
    }
    if (EXPECTED(tally != NULL)) {
        tally->copies++;
        tally->bytes += bytes;
    }
    record->last_site = site;
    cow_count_await_time(record, &site->seconds, stack ? &stack->seconds : NULL,
                         cow_count_weight(site, bytes));
}

static zend_always_inline void cow_count_at_site(cow_record *record, cow_site *site,
                                                 cow_stack *stack, cow_tally *tally,
                                                 const cow_sighting *sighting)
{
    const cow_copy *copy = &sighting->copy;
    cow_count_up(record, site, stack, tally, copy->bytes, copy->elements);
    if (UNEXPECTED(copy->kind == COW_DERIVED)) {
        /* The pieces that a string is split into may be few, whatever its length. */
        cow_growth_add(&site->growth, MAX(copy->elements, sighting->covered));
    } else {
        cow_growth_add(&site->growth, copy->elements);
        cow_record_event(record, site, copy);
    }
    if (UNEXPECTED(site->count >= site->look_at_count || site->bytes >= site->look_at_bytes)) {
        cow_count_look(record, site, sighting);
    }
}

/* Counts a copy that needs nothing more: no event, and no look at its site. Otherwise returns
 * false.
 */
static zend_always_inline bool cow_count_plainly(cow_record *record, cow_stack *stack, size_t bytes,
                                                 size_t elements)
{
    cow_site *site = stack->site;
    if (site->count + 1 >= site->look_at_count || site->bytes + bytes >= site->look_at_bytes ||
        bytes < (size_t)record->options.min_bytes) {
        return false;
    }
    record->totals.dropped_events++;
    cow_growth_add(&site->growth, elements);
    cow_count_up(record, site, stack, stack->tally, bytes, elements);
    return true;
}

static zend_always_inline cow_key cow_count_frames(const cow_record *record,
                                                   const zend_execute_data *top)
{
    size_t depth = (size_t)record->options.stack_depth;
    return cow_stack_fingerprint((depth + 1) * COW_KEY_FACTOR, top, depth) * COW_KEY_FACTOR;
}

/* The paying frame tells sites apart even where no stack is asked for. */
static zend_always_inline cow_key cow_count_place(cow_key frames, const cow_sighting *sighting)
{
    return (frames ^ (uintptr_t)sighting->opline) * COW_KEY_FACTOR +
           (uintptr_t)sighting->frame->func->common.scope;
}

static zend_always_inline void cow_count_in(cow_record *record, cow_sighting *sighting)
{
    cow_key frames = sighting->frames ? sighting->frames : cow_count_frames(record, sighting->top);
    cow_key place = cow_count_place(frames, sighting);
    cow_key fingerprint = cow_count_fingerprint(place, &sighting->copy);
    const cow_shortcut *shortcut = cow_stacks_shortcut(record, fingerprint);
    cow_stack *stack = shortcut->stack;
    if ((shortcut->fingerprint != fingerprint ||
         cow_blame_is_possible(&shortcut->suspects, sighting->top, sighting->source)) &&
        !(stack = cow_count_find_stack(record, sighting, place))) {
        return;
    }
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
    cow_overdraft_note(sighting->top, sighting->opline, sighting->copy.bytes,
                       sighting->result != NULL);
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
