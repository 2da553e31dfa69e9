#include "src/observe/copies.h"

#include "src/diagnose/diagnose.h"
#include "src/diagnose/growth.h"
#include "src/observe/hooks.h"
#include "src/observe/trace.h"
#include "src/record/stacks.h"

const char *cow_vias[256];

void cow_copies_startup(void)
{
    for (int opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; opcode++) {
        const char *name = zend_get_opcode_name(opcode);
        cow_vias[opcode] = name ? name + strlen("ZEND_") : NULL;
    }
}

static zend_always_inline void count(cow_record *record, cow_site *site, cow_tally *tally,
                                     const cow_sighting *sighting)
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
        cow_diagnose(record, &COW_G(code), site, sighting, cow_hooks.mode == COW_MODE_FULL);
    }
}

static void drop(cow_record *record, const cow_copy *copy)
{
    record->totals.dropped_copies++;
    record->totals.dropped_bytes += copy->bytes;
    cow_effort effort = {0};
    cow_effort_add(&effort, copy);
    record->totals.dropped_seconds += cow_effort_seconds(&effort, copy->type, 1);
    record->last_site = NULL;
}

/* Returns the copy's stack, adding it and its site on first sight. Where there is no room for
 * them, counts the copy itself and returns NULL. */
static zend_never_inline cow_stack *find_stack(cow_record *record, const cow_sighting *sighting)
{
    cow_code *code = &COW_G(code);
    const cow_function *function = cow_code_running(code, sighting->frame);
    uint32_t line = sighting->opline->lineno;
    cow_key key = cow_key_add(cow_key_add(0, cow_key_place(function, line)),
                              cow_operation_word(&sighting->copy));
    key = cow_stack_digest(code, key, sighting->top, record->options.stack_depth);
    cow_native_stack native;
    native.depth = record->options.native_stack ? cow_native_capture(native.addresses) : 0;
    key = cow_stack_digest_native(record, &COW_G(code), key, &native);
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
        count(record, site, tally, sighting);
        return NULL;
    }
    stack->tally = tally;
    /* Another caller may mean another holder. */
    if (site->count < COW_MAX_HOLDERS / 2) {
        site->diagnose_at = 0;
    }
    return stack;
}

static zend_always_inline void add_to(cow_record *record, const cow_sighting *sighting)
{
    const cow_options *options = &record->options;
    cow_key seed = (COW_G(code).generation + cow_operation_word(&sighting->copy)) * COW_KEY_FACTOR;
    seed = (seed ^ (uintptr_t)sighting->opline) * COW_KEY_FACTOR +
           (uintptr_t)sighting->frame->func->common.scope;
    cow_key fingerprint = cow_stack_fingerprint(seed, sighting->top, options->stack_depth);
    cow_stack *stack = options->native_stack ? NULL : cow_stacks_recent(record, fingerprint);
    if (UNEXPECTED(!stack)) {
        stack = find_stack(record, sighting);
        if (!stack) {
            return;
        }
        cow_stacks_remember(record, fingerprint, stack);
    }
    stack->count++;
    stack->bytes += sighting->copy.bytes;
    count(record, stack->site, stack->tally, sighting);
}

void cow_copies_add(const cow_sighting *sighting)
{
    COW_EACH_LISTENING(record) {
        if (UNEXPECTED(sighting->copy.bytes < (size_t)record->options.min_bytes)) {
            record->totals.trivial++;
            record->last_site = NULL;
        } else {
            add_to(record, sighting);
        }
    }
    COW_G(latest).number++;
    COW_G(latest).top = sighting->top;
    COW_G(latest).opline = sighting->opline;
    COW_G(latest).bytes = sighting->copy.bytes;
}
