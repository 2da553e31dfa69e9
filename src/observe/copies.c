#include "src/observe/copies.h"

#include "src/observe/counting.h"

const char *cow_vias[256];

void cow_copies_startup(void)
{
    for (int opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; opcode++) {
        const char *name = zend_get_opcode_name(opcode);
        cow_vias[opcode] = name ? name + strlen("ZEND_") : NULL;
    }
}

static void drop(cow_record *record, const cow_copy *copy)
{
    record->totals.dropped_copies++;
    record->totals.dropped_bytes += copy->bytes;
    cow_effort effort = {0};
    cow_effort_add(&effort, copy);
    record->totals.dropped_seconds += cow_effort_seconds(&effort, copy->type, 1, copy->bytes);
    record->last_site = NULL;
}

/* Returns the copy's stack, adding it and its site on first sight. Where there is no room for
 * them, counts the copy itself and returns NULL. */
static zend_never_inline cow_stack *find_stack(cow_record *record, const cow_sighting *sighting)
{
    cow_code *code = &cow_request_code;
    const cow_function *function = cow_code_running(code, sighting->frame);
    uint32_t line = sighting->opline->lineno;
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
    cow_tally *tally = cow_record_tally(record, function);
    stack = cow_stacks_add(record, code, key, site, sighting->top, &native);
    if (!stack) {
        record->totals.dropped_stacks++;
        cow_count_at_site(record, site, tally, sighting);
        return NULL;
    }
    stack->tally = tally;
    /* Another caller may mean another holder. */
    if (site->count < COW_MAX_HOLDERS / 2) {
        site->diagnose_at = 0;
    }
    return stack;
}

cow_stack *cow_count_find_stack(cow_record *record, cow_sighting *sighting, cow_key place)
{
    cow_loops_assign_blame(sighting);
    cow_key fingerprint = cow_count_fingerprint(place, &sighting->copy);
    cow_shortcut *shortcut = cow_stacks_shortcut(record, fingerprint);
    if (shortcut->fingerprint == fingerprint) {
        return shortcut->stack;
    }
    cow_stack *stack = find_stack(record, sighting);
    /* A fingerprint says nothing of the native stack. */
    if (stack && !record->options.native_stack) {
        *shortcut = (cow_shortcut){
            fingerprint, stack, cow_loops_may_be_to_blame(sighting, record->options.stack_depth)};
    }
    return stack;
}

void cow_copies_add(cow_sighting *sighting)
{
    cow_count_copy(sighting);
}
