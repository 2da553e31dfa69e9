#include "src/holders/inspection.h"

#include "src/holders/cycle_path.h"

/* An object's holders are worth a path from a root even in a large heap. */
#define OBJECT_BUDGET (8L * COW_MAX_SCAN_BUDGET)

/* Returns the first holder that is reached without going through the value, or NULL. */
static const cow_holder *search(cow_code *code, const cow_inspection *inspection, const zval *slot,
                                cow_holders *holders)
{
    cow_holder_search search = {
        .value = Z_COUNTED_P(slot),
        .writer = slot,
        .own = !inspection->borrowed,
        .top = inspection->top,
        .exact_oplines = inspection->exact_oplines,
        .budget = Z_TYPE_P(slot) == IS_OBJECT ? OBJECT_BUDGET : COW_MAX_SCAN_BUDGET,
    };
    *holders = cow_holders_search(code, &search);
    return search.first_outside < holders->count ? &holders->items[search.first_outside] : NULL;
}

static void find_cycle(cow_inspection *inspection, const zend_refcounted *value)
{
    cow_cycle cycle = cow_cycle_find(value, OBJECT_BUDGET, NULL);
    cow_hops_of(&cycle, &inspection->cycle);
    cow_cycle_free(&cycle);
}

void cow_inspect(cow_code *code, cow_inspection *inspection)
{
    const zval *slot = inspection->slot;
    const zval *value = Z_ISREF_P(slot) ? Z_REFVAL_P(slot) : slot;
    inspection->retained.known = true;
    if (Z_REFCOUNTED_P(slot) && !inspection->borrowed && !inspection->pinned) {
        inspection->retained = cow_retained_by(Z_COUNTED_P(slot));
    }
    if (Z_TYPE_P(value) < IS_STRING || Z_TYPE_P(value) > IS_OBJECT) {
        return;
    }
    const cow_holder *outside = search(code, inspection, value, &inspection->holders);
    if (Z_TYPE_P(value) != IS_OBJECT) {
        return;
    }
    find_cycle(inspection, Z_COUNTED_P(value));
    if (inspection->retained.freed) {
        return;
    }
    inspection->kept_by =
        outside || !Z_ISREF_P(slot) ? outside : search(code, inspection, slot, &inspection->bound);
}

void cow_inspection_free(cow_inspection *inspection)
{
    cow_holders_free(&inspection->holders);
    cow_holders_free(&inspection->bound);
}
