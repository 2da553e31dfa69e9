#include "src/observe/counting.h"

#include "src/advice/diagnose.h"
#include "src/advice/precedents.h"
#include "src/trend/repetition.h"
#include "src/engine/clock.h"
#include "src/engine/deploys.h"
#include "src/observe/status.h"
#include "src/record/known_stacks.h"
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

static zend_never_inline void diagnose(cow_record *record, cow_site *site,
                                       const cow_sighting *sighting)
{
    double started = cow_cpu_seconds();
    unsigned earlier_gaps = record->gaps;
    record->gaps = 0;
    cow_trails trails = {0};
    cow_diagnose(record, &cow_request_code, site, sighting, cow_hooks.mode == COW_MODE_FULL,
                 site->unprecedented ? NULL : &trails);
    if (!site->unprecedented) {
        cow_precedents_add(&cow_request_code, site, sighting, &trails, record->gaps);
    }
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
        cow_listeners_have_stack() &&
        !cow_precedents_follow(record, &cow_request_code, site, sighting)) {
        diagnose(record, site, sighting);
    }
    site->look_at_bytes =
        cow_diagnose_is_checking(site) ? 0 : MIN(site->diagnose_at, repetition_at);
}

/* Returns the copy's stack, adding it and its site on first sight. Where there is no room for
 * them, counts the copy itself and returns NULL. It takes the frames from `known` or else from the
 * program and `native`. */
static cow_stack *stack_of(cow_record *record, const cow_sighting *sighting,
                           const cow_stack_head *head, const cow_known_stack *known,
                           const cow_native_stack *native)
{
    cow_stack *stack = cow_table_find(&record->stacks, head->key);
    if (stack) {
        return stack;
    }
    cow_site *site = head->function == &cow_request_code.unnamed
                         ? NULL
                         : cow_record_site(record, head->function, head->line, &sighting->copy);
    if (!site) {
        drop(record, &sighting->copy);
        return NULL;
    }
    cow_tally *tally =
        sighting->copy.kind == COW_DERIVED ? NULL : cow_record_tally(record, head->function);
    if (!known) {
        cow_known_stacks_fill(record);
    }
    stack = known
                ? cow_known_stacks_record(record, site, known)
                : cow_stacks_add(record, &cow_request_code, head->key, site, sighting->top, native);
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

static cow_stack_head read_head(const cow_record *record, const cow_sighting *sighting)
{
    cow_code *code = &cow_request_code;
    const cow_function *function = cow_code_running(code, sighting->frame);
    uint32_t line = cow_charged_line(&sighting->frame->func->op_array, sighting->opline);
    cow_key key = cow_key_add(cow_key_add(0, cow_key_place(function, line)),
                              cow_operation_word(&sighting->copy));
    return (cow_stack_head){cow_stack_digest(code, key, sighting->top, record->options.stack_depth),
                            function, line,
                            cow_blame_suspects(sighting, record->options.stack_depth)};
}

static zend_never_inline cow_stack *find_with_native_stack(cow_record *record,
                                                           const cow_sighting *sighting)
{
    cow_stack_head head = read_head(record, sighting);
    cow_native_stack native;
    native.depth = cow_native_capture(native.addresses);
    /* The probe is reached by a jump, so the probed function has no frame. It takes the place of
     * the innermost, which is cowtrace's own and would not be listed. */
    if (native.depth > 0 && sighting->duplicate && !cow_hooks.no_probe) {
        native.addresses[0] = (char *)zend_array_dup + 1;
    }
    head.key = cow_stack_digest_native(record, &cow_request_code, head.key, &native);
    return stack_of(record, sighting, &head, NULL, &native);
}

cow_stack *cow_count_find_stack(cow_record *record, cow_sighting *sighting, cow_key place)
{
    cow_blame_loops(sighting);
    cow_key lasting = cow_count_lasting_fingerprint(place, &sighting->copy);
    cow_key fingerprint = cow_count_dated(lasting);
    const cow_shortcut *shortcut = cow_stacks_shortcut(record, fingerprint);
    if (shortcut->fingerprint == fingerprint) {
        return shortcut->stack;
    }
    /* A fingerprint says nothing of the native stack. */
    if (record->options.native_stack) {
        return find_with_native_stack(record, sighting);
    }
    cow_code *code = &cow_request_code;
    zend_long depth = record->options.stack_depth;
    const cow_known_stack *known = cow_known_stacks_find(code, lasting);
    cow_stack_head head = known ? known->head : read_head(record, sighting);
    if (!known && cow_memo_is_current(&code->memo) && cow_deploys_cover(sighting->frame, 1) &&
        cow_deploys_cover(sighting->top, depth)) {
        cow_known_stacks_keep(code, lasting, &head, sighting->top, depth);
    }
    cow_stack *stack = stack_of(record, sighting, &head, known, NULL);
    if (stack) {
        cow_record_miss_shortcut(record);
        *cow_stacks_shortcut(record, fingerprint) =
            (cow_shortcut){.fingerprint = fingerprint, .stack = stack, .suspects = head.suspects};
    }
    return stack;
}
