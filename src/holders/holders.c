#include "src/holders/holders.h"

#include "src/holders/naming.h"
#include "src/holders/scan_order.h"
#include "src/engine/operands.h"
#include "src/engine/sizes.h"
#include "src/engine/time_limit.h"
#include "src/heap/roots.h"

/* With a larger budget, a scan could outlast what is left of max_execution_time. */
#define LONG_SCAN 500000

typedef struct {
    cow_naming naming;
    cow_holders holders;
    cow_trails *trails;
    uint32_t first_outside;
    uint32_t unlisted; /* found after the list was full */
} collection;

static void collect(cow_scan *scan, const cow_link *link)
{
    collection *found = scan->context;
    cow_term name;
    found->naming.links = scan->links;
    if (found->trails) {
        cow_trails_add(found->trails, scan->links, link, found->naming.top, scan->edges.sought);
    }
    cow_holder holder = cow_name_holder(&found->naming, link, &name);
    cow_holder *same = cow_holders_find(&found->holders, &holder);
    if (same) {
        same->count += holder.count;
    } else if (found->holders.count < COW_MAX_HOLDERS - 2) {
        cow_holders_append(&found->holders, &holder);
    } else {
        found->unlisted += holder.count;
        return;
    }
    if (!scan->inside && found->first_outside == UINT32_MAX) {
        found->first_outside =
            same ? (uint32_t)(same - found->holders.items) : found->holders.count - 1;
    }
}

static void add_remainder(cow_holders *holders, cow_holder_kind kind, cow_part_kind part,
                          const char *text, uint32_t count)
{
    if (count > 0) {
        cow_term name;
        name.size = 0;
        cow_term_add(&name, part, text, 0);
        cow_holders_append(holders, &(cow_holder){.kind = kind, .name = &name, .count = count});
    }
}

static bool is_parameter(const zend_execute_data *frame, const zval *slot)
{
    uint32_t passed = MIN(ZEND_CALL_NUM_ARGS(frame), frame->func->op_array.num_args);
    return (uintptr_t)slot - (uintptr_t)ZEND_CALL_ARG(frame, 1) < passed * sizeof(zval);
}

/* The built-in whose C locals can hold the value: the one that called the writing function, which
 * got the value as an argument. Any other would be a guess. */
static const zend_function *native_holder(const cow_holder_search *search, bool incomplete)
{
    const zend_execute_data *frame = cow_frame_nearest_php(search->top);
    const zend_execute_data *caller = frame ? frame->prev_execute_data : NULL;
    if (!caller || !cow_frame_is_builtin(caller) || !is_parameter(frame, search->writer)) {
        return NULL;
    }
    /* array_reduce() is known to keep its carry, however much of the heap went unseen. */
    bool known = COW_REDUCE_KEEPS_CARRY &&
                 zend_string_equals_literal(caller->func->common.function_name, "array_reduce");
    return known || !incomplete ? caller->func : NULL;
}

static void account_for_missing(cow_code *code, cow_holder_search *search, const cow_scan *scan,
                                cow_holders *holders)
{
    const zend_function *builtin = native_holder(search, scan->edges.cut_short || scan->held_back);
    if (cow_is_immutable(search->value)) {
        add_remainder(holders, COW_HOLDER_LITERAL, COW_PART_LITERAL, NULL, 1);
    } else if (builtin) {
        add_remainder(holders, COW_HOLDER_NATIVE, COW_PART_FUNCTION,
                      cow_code_function(code, builtin)->name, scan->missing);
    } else {
        search->cut_short = scan->edges.cut_short;
        add_remainder(holders, COW_HOLDER_UNKNOWN,
                      scan->edges.cut_short ? COW_PART_OVER_BUDGET : COW_PART_UNSEEN, NULL,
                      scan->missing);
    }
}

/* Wherever such a string comes from, it is the same one, so no literal in the code is its origin.
 */
static bool is_shared_character(const zend_refcounted *value)
{
    const zend_string *string = (const zend_string *)value;
    return GC_TYPE(value) == IS_STRING && ZSTR_LEN(string) == 1 && ZSTR_IS_INTERNED(string);
}

cow_holders cow_holders_search(cow_code *code, cow_holder_search *search)
{
    collection found = {
        .naming = {.code = code, .top = search->top, .oplines_read = &search->oplines_read},
        .trails = search->trails,
        .first_outside = UINT32_MAX,
    };
    cow_scan scan = {
        .edges = {.sought = search->value, .stale_oplines = !search->exact_oplines},
        .writer = search->writer,
        .missing = cow_is_immutable(search->value) ? 1 : GC_REFCOUNT(search->value) - search->own,
        .found = collect,
        .context = &found,
    };
    if (is_shared_character(search->value)) {
        add_remainder(&found.holders, COW_HOLDER_LITERAL, COW_PART_CHARACTER_TABLE, NULL, 1);
        return found.holders;
    }
    cow_scan_init(&scan);
    if (search->opline && !cow_is_immutable(search->value)) {
        cow_roots_of_operands(&scan.edges, cow_frame_nearest_php(search->top), search->opline);
    }
    bool is_long = search->budget > LONG_SCAN;
    if (is_long) {
        cow_time_limit_pause();
    }
    search->spent = cow_scan_search(&scan, search->top, search->budget);
    if (is_long) {
        cow_time_limit_resume();
    }
    add_remainder(&found.holders, COW_HOLDER_UNKNOWN, COW_PART_UNLISTED, NULL, found.unlisted);
    search->first_outside = MIN(found.first_outside, found.holders.count);
    if (scan.missing > 0) {
        account_for_missing(code, search, &scan, &found.holders);
    }
    if (search->trails) {
        search->trails->incomplete = scan.missing > 0;
    }
    cow_scan_destroy(&scan);
    return found.holders;
}

bool cow_holders_are_named(const cow_holders *holders)
{
    for (uint32_t i = 0; i < holders->count; i++) {
        if (holders->items[i].kind == COW_HOLDER_UNKNOWN ||
            holders->items[i].kind == COW_HOLDER_NATIVE) {
            return false;
        }
    }
    return holders->count > 0;
}
