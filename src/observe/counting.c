#include "src/observe/counting.h"

#include "src/advice/diagnose.h"
#include "src/advice/precedents.h"
#include "src/trend/repetition.h"
#include "src/engine/clock.h"
#include "src/observe/status.h"
#include "src/source/line.h"

/* Another caller may mean another holder, so each of a site's first stacks is diagnosed. */
#define DIAGNOSED_STACKS 8

static void drop(cow_record *record, const cow_copy *copy)
{
    cow_totals *totals = &record->totals;
    if (copy->kind == COW_DERIVED) {
        totals->dropped_derived_copies++;
        totals->dropped_derived_bytes += copy->bytes;
        cow_count_await_time(record, &totals->dropped_derived_seconds, NULL, 1);
    } else {
        totals->dropped_copies++;
        totals->dropped_bytes += copy->bytes;
        cow_count_await_time(record, &totals->dropped_seconds, NULL, 1);
    }
    record->last_site = NULL;
}

static void diagnose(cow_record *record, cow_site *site, const cow_sighting *sighting)
{
    double started = cow_cpu_seconds();
    unsigned earlier_gaps = record->gaps;
    record->gaps = 0;
    cow_diagnose(record, &cow_request_code, site, sighting, cow_hooks.mode == COW_MODE_FULL);
    cow_precedents_add(site, record->gaps);
    record->gaps |= earlier_gaps;
    cow_listeners_discount(started);
}

void cow_count_look(cow_record *record, cow_site *site, const cow_sighting *sighting)
{
    bool repeated = site->repeated;
    site->look_at_count = cow_growth_advance(&site->growth, site->count);
    uint64_t repetition_at = cow_repetition_look(record, site, sighting);
    if (cow_diagnose_is_checking(site)) {
        cow_diagnose_check(record, &cow_request_code, site,
                           cow_listeners_have_stack() ? sighting : NULL);
    }
    if ((site->bytes >= site->diagnose_at || site->repeated != repeated) &&
        cow_listeners_have_stack() && !cow_precedents_follow(record, site, sighting)) {
        diagnose(record, site, sighting);
    }
    site->look_at_bytes =
        cow_diagnose_is_checking(site) ? 0 : MIN(site->diagnose_at, repetition_at);
}

/* Returns the copy's stack, adding it and its site on first sight. Where there is no room for
 * them, counts the copy itself and returns NULL. */
static zend_never_inline cow_stack *find_stack(cow_record *record, const cow_sighting *sighting)
{
    cow_code *code = &cow_request_code;
    const cow_function *function = cow_code_running(code, sighting->frame);
    uint32_t line = cow_charged_line(&sighting->frame->func->op_array, sighting->opline);
    cow_key key = cow_key_add(cow_key_add(0, cow_key_place(function, line)),
                              cow_operation_word(&sighting->copy));
    key = cow_stack_digest(code, key, sighting->top, record->options.stack_depth);
    cow_native_stack native;
    native.depth = record->options.native_stack ? cow_native_capture(native.addresses) : 0;
    /* The probe is reached by a jump, so the probed function has no frame. It takes the place of
     * the innermost, which is cowtrace's own and would not be listed. */
    if (native.depth > 0 && sighting->duplicate && !cow_hooks.no_probe) {
        native.addresses[0] = (char *)zend_array_dup + 1;
    }
    key = cow_stack_digest_native(record, &cow_request_code, key, &native);
    cow_stack *stack = cow_table_find(&record->stacks, key);
    if (stack) {
        return stack;
    }

    cow_site *site = function == &code->unnamed
                         ? NULL
                         : cow_record_site(record, function, line, &sighting->copy);
    if (!site) {
        drop(record, &sighting->copy);
        return NULL;
    }
    cow_tally *tally =
        sighting->copy.kind == COW_DERIVED ? NULL : cow_record_tally(record, function);
    stack = cow_stacks_add(record, code, key, site, sighting->top, &native);
    if (!stack) {
        record->totals.dropped_stacks++;
        cow_count_at_site(record, site, NULL, tally, sighting);
        return NULL;
    }
    stack->tally = tally;
    if (site->stack_count++ < DIAGNOSED_STACKS) {
        site->diagnose_at = site->paid_at;
        site->look_at_bytes = 0;
    }
    return stack;
}

cow_stack *cow_count_find_stack(cow_record *record, cow_sighting *sighting, cow_key place)
{
    cow_blame_loops(sighting);
    cow_key fingerprint = cow_count_fingerprint(place, &sighting->copy);
    cow_shortcut *shortcut = cow_stacks_shortcut(record, fingerprint);
    if (shortcut->fingerprint == fingerprint) {
        return shortcut->stack;
    }
    cow_stack *stack = find_stack(record, sighting);
    /* A fingerprint says nothing of the native stack. */
    if (stack && !record->options.native_stack) {
        *shortcut =
            (cow_shortcut){.fingerprint = fingerprint,
                           .stack = stack,
                           .suspects = cow_blame_suspects(sighting, record->options.stack_depth)};
    }
    return stack;
}
