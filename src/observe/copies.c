#include "src/observe/copies.h"

#include "src/diagnose/diagnose.h"
#include "src/diagnose/growth.h"
#include "src/observe/hooks.h"
#include "src/observe/trace.h"
#include "src/record/stacks.h"

static zend_always_inline void count(cow_record *record, cow_site *site, cow_tally *tally,
                                     const cow_sighting *sighting)
{
    const cow_copy *copy = &sighting->copy;
    site->count++;
    site->bytes += copy->bytes;
    site->picoseconds += cow_copy_picoseconds(copy);
    site->max_bytes = MAX(site->max_bytes, copy->bytes);
    cow_growth_add(site, copy->elements);
    if (EXPECTED(tally != NULL)) {
        tally->copies++;
        tally->bytes += copy->bytes;
    }
    cow_record_event(record, site, copy);
    record->last_site = site;
    if (UNEXPECTED(site->bytes >= site->diagnose_at)) {
        cow_diagnose(record, &COW_G(code), site, sighting, cow_hooks.mode == COW_MODE_FULL);
    }
}

/* A copy whose stack is not in the table: it is new, or found no room. */
static zend_never_inline void add_unfamiliar(cow_record *record, const cow_sighting *sighting,
                                             cow_key key, const cow_native_stack *native)
{
    const cow_copy *copy = &sighting->copy;
    const cow_function *function = cow_code_running(&COW_G(code), sighting->frame);
    cow_site *site = function == &COW_G(code).unnamed
                         ? NULL
                         : cow_record_site(record, function, sighting->opline->lineno, copy);
    if (!site) {
        record->totals.dropped_copies++;
        record->totals.dropped_bytes += copy->bytes;
        record->totals.dropped_picoseconds += cow_copy_picoseconds(copy);
        record->last_site = NULL;
        return;
    }
    cow_tally *tally = cow_record_tally(record, function);
    cow_stack *stack = cow_stacks_add(record, &COW_G(code), key, site, sighting->top, native);
    if (stack) {
        stack->tally = tally;
        stack->count = 1;
        stack->bytes = copy->bytes;
    } else {
        record->totals.dropped_stacks++;
    }
    /* Another caller may mean another holder. */
    if (stack && site->count < COW_MAX_HOLDERS / 2) {
        site->diagnose_at = 0;
    }
    count(record, site, tally, sighting);
}

static zend_always_inline void add_to(cow_record *record, const cow_sighting *sighting, cow_key key,
                                      const cow_native_stack *native)
{
    key = cow_stack_digest(&COW_G(code), key, sighting->top, record->options.stack_depth);
    cow_stack *stack = cow_table_find(&record->stacks, key);
    if (UNEXPECTED(!stack)) {
        add_unfamiliar(record, sighting, key, native);
        return;
    }
    stack->count++;
    stack->bytes += sighting->copy.bytes;
    count(record, stack->site, stack->tally, sighting);
}

static zend_never_inline void add_with_native_stack(cow_record *record,
                                                    const cow_sighting *sighting, cow_key key)
{
    cow_native_stack native;
    native.depth = cow_native_capture(native.addresses);
    for (size_t i = 0; i < native.depth; i++) {
        key = cow_key_add(key, (uintptr_t)native.addresses[i]);
    }
    add_to(record, sighting, key, &native);
}

void cow_copies_add(const cow_sighting *sighting)
{
    const cow_copy *copy = &sighting->copy;
    const cow_function *function = cow_code_running(&COW_G(code), sighting->frame);
    cow_key key = cow_key_add(cow_key_add(0, cow_key_place(function, sighting->opline->lineno)),
                              cow_operation_word(copy));
    COW_EACH_LISTENING(record)
    {
        if (UNEXPECTED(copy->bytes < (size_t)record->options.min_bytes)) {
            record->totals.trivial++;
            record->last_site = NULL;
        } else if (UNEXPECTED(record->options.native_stack)) {
            add_with_native_stack(record, sighting, key);
        } else {
            add_to(record, sighting, key, NULL);
        }
    }
    COW_G(latest).number++;
    COW_G(latest).top = sighting->top;
    COW_G(latest).opline = sighting->opline;
    COW_G(latest).usage_if_made = zend_memory_usage(false) + copy->bytes;
}

void cow_copies_add_trivial(void)
{
    COW_EACH_LISTENING(record)
    {
        record->totals.trivial++;
    }
}

zend_execute_data *cow_copies_payer(zend_execute_data *top)
{
    zend_execute_data *frame = cow_frame_nearest_php(top);
    /* The optimizer calls built-ins from a made-up frame that has no run-time cache. */
    return frame && frame->run_time_cache && !CG(in_compilation) ? frame : NULL;
}
