#include "src/advice/checks_values.h"

#include "src/engine/operands.h"

#define MAX_DEPTH 8

/* Nested elements that a check may look at: a base, and so many for each element that is copied. */
#define BASE_BUDGET 512
#define BUDGET_PER_ELEMENT 4

#define UNKNOWN (~(cow_conditions)0)
#define UNKNOWN_ADDITION (UNKNOWN & ~(COW_IF(IS_LIST) | COW_IF(KEY_ORDER) | COW_IF(POINTER)))

/* A merge into an empty array hands back the other one, which is no copy and is not checked. So a
 * small array, or one that is not the last result, is searched for what that may have brought. */
#define ALWAYS_SEARCHED 64

static bool is_reference(const zval *value)
{
    return Z_ISREF_P(value) && (!cow_slot_checked(value) || Z_REFCOUNT_P(value) > 1);
}

static bool frees_quietly(const zval *value, int64_t *budget, int depth);

static bool range_frees_quietly(const zend_array *array, uint32_t first, int64_t *budget, int depth)
{
    size_t size = cow_element_size(array);
    const char *end = (const char *)cow_element_at(array, array->nNumUsed);
    for (const char *at = (const char *)cow_element_at(array, first); at < end; at += size) {
        const zval *value = (const zval *)at;
        if (Z_TYPE_P(value) > IS_STRING && !frees_quietly(value, budget, depth)) {
            return false;
        }
    }
    return true;
}

/* Whether a value has no object or resource in it. */
static bool frees_quietly(const zval *value, int64_t *budget, int depth)
{
    if (!Z_REFCOUNTED_P(value) || Z_TYPE_P(value) == IS_STRING) {
        return Z_TYPE_P(value) != IS_INDIRECT;
    }
    if (depth == 0 || !cow_slot_checked(value)) {
        return false;
    }
    if (Z_ISREF_P(value)) {
        return frees_quietly(Z_REFVAL_P(value), budget, depth - 1);
    }
    return Z_TYPE_P(value) == IS_ARRAY && (*budget -= Z_ARR_P(value)->nNumUsed + 1) >= 0 &&
           range_frees_quietly(Z_ARR_P(value), 0, budget, depth - 1);
}

static int64_t budget_for(const zend_array *array)
{
    return BASE_BUDGET + (int64_t)array->nNumUsed * BUDGET_PER_ELEMENT;
}

static bool has_reference(const zend_array *array)
{
    size_t size = cow_element_size(array);
    const char *end = (const char *)cow_element_at(array, array->nNumUsed);
    for (const char *at = (const char *)array->arData; at < end; at += size) {
        if (is_reference((const zval *)at)) {
            return true;
        }
    }
    return false;
}

cow_conditions cow_check_array(const zend_array *array, cow_conditions wanted)
{
    int64_t budget = budget_for(array);
    cow_conditions failed =
        UNKNOWN & ~(COW_IF(NO_REFERENCES) | COW_IF(NO_DESTRUCTORS) | COW_IF(POINTER));
    failed |= cow_pointer_has_run_out(array) ? COW_IF(POINTER) : 0;
    if ((wanted & COW_IF(NO_REFERENCES)) && has_reference(array)) {
        failed |= COW_IF(NO_REFERENCES);
    }
    if ((wanted & COW_IF(NO_DESTRUCTORS)) && !range_frees_quietly(array, 0, &budget, MAX_DEPTH)) {
        failed |= COW_IF(NO_DESTRUCTORS);
    }
    return failed;
}

/* A merge renumbers integer keys, and starts the pointer again. The old array's keys also tell of
 * what was added to it unseen. */
static cow_conditions check_old(const zend_array *old)
{
    cow_conditions failed = 0;
    zend_ulong next = 0;
    if (HT_IS_PACKED(old) && HT_IS_WITHOUT_HOLES(old)) {
        next = old->nNumOfElements;
    } else {
        zend_ulong index;
        const zend_string *key;
        ZEND_HASH_FOREACH_KEY((zend_array *)old, index, key) {
            if (key) {
                failed |= COW_IF(INTEGER_KEYS) | COW_IF(IS_LIST);
            } else if (index != next++) {
                failed |= COW_IF(KEY_ORDER) | COW_IF(IS_LIST);
            }
        }
        ZEND_HASH_FOREACH_END();
    }
    failed |= next > 0 ? COW_IF(STRING_KEYS) : 0;
    failed |= old->nNextFreeElement > (zend_long)next ? COW_IF(KEY_ORDER) | COW_IF(IS_LIST) : 0;
    for (uint32_t at = 0; at < MIN(old->nInternalPointer, old->nNumUsed); at++) {
        if (!Z_ISUNDEF_P(cow_element_at(old, at))) {
            return failed | COW_IF(POINTER);
        }
    }
    return failed;
}

typedef struct {
    const zend_array *old;
    bool appends; /* what has an integer key, and overwrites nothing with it */
    int64_t budget;
} merging;

static cow_conditions check_key(merging *merge, const zval *key, bool appended)
{
    cow_conditions failed = Z_TYPE_P(key) == IS_STRING ? COW_IF(INTEGER_KEYS) : COW_IF(STRING_KEYS);
    const zval *overwritten = appended ? NULL : cow_array_element(merge->old, key);
    if (overwritten) {
        failed |= is_reference(overwritten) ? COW_IF(NO_REFERENCES) : 0;
        failed |= Z_TYPE_P(overwritten) == IS_NULL || Z_ISREF_P(overwritten) ? COW_IF(NO_NULLS) : 0;
        failed |=
            frees_quietly(overwritten, &merge->budget, MAX_DEPTH) ? 0 : COW_IF(NO_DESTRUCTORS);
    }
    return failed;
}

static cow_conditions check_addition(merging *merge, const zend_array *more)
{
    cow_conditions failed = has_reference(more) ? COW_IF(NO_REFERENCES) : 0;
    if (merge->appends && HT_IS_PACKED(more)) {
        return failed | (more->nNumOfElements > 0 ? COW_IF(STRING_KEYS) : 0);
    }
    zend_ulong index;
    zend_string *name;
    ZEND_HASH_FOREACH_KEY((zend_array *)more, index, name) {
        zval key;
        if (name) {
            ZVAL_STR(&key, name);
        } else {
            ZVAL_LONG(&key, (zend_long)index);
        }
        failed |= check_key(merge, &key, merge->appends && !name);
    }
    ZEND_HASH_FOREACH_END();
    return failed;
}

/* An element of an array literal that stands beside its spreads. Whatever its key, that is
 * assigned.
 */
static cow_conditions check_item(const cow_facts *facts, merging *merge, const cow_node *item)
{
    cow_conditions failed = item->left->access == COW_BOUND ? COW_IF(NO_REFERENCES) : 0;
    if (!item->right) {
        return failed | COW_IF(STRING_KEYS);
    }
    const zval *key = cow_slot_of(facts->at.frame, item->right).value;
    bool named = key && Z_TYPE_P(key) == IS_STRING;
    if (!named && (!key || Z_TYPE_P(key) != IS_LONG)) {
        cow_conditions anywhere = COW_IF(NO_REFERENCES) | COW_IF(NO_DESTRUCTORS);
        return failed | COW_IF(INTEGER_KEYS) | (cow_check_array(merge->old, anywhere) & anywhere);
    }
    return failed | COW_IF(INTEGER_KEYS) | (check_key(merge, key, false) & ~COW_IF(STRING_KEYS));
}

static bool is_single_item(const cow_facts *facts, uint32_t index)
{
    return facts->operation->form == COW_IS_ARRAY &&
           !cow_is_spread(cow_node_taker(facts->making.inputs[index]));
}

const zval *cow_check_addition(const cow_facts *facts, uint32_t index)
{
    const zval *value = is_single_item(facts, index) ? NULL : cow_facts_input(facts, index);
    return value && Z_TYPE_P(value) == IS_ARRAY ? value : NULL;
}

/* Whether the source shows the keys of what is added, so that no unseen merge can have had others.
 */
static bool adds_literals(const cow_facts *facts)
{
    for (uint32_t i = 1; i < facts->making.count; i++) {
        const cow_node *more = facts->making.inputs[i];
        bool listed = cow_is(more, COW_IS_ARRAY);
        for (const cow_node *item = listed ? more->next : NULL; item; item = item->next) {
            listed &= !cow_is_spread(item) && (!item->right || item->right->form == COW_IS_LITERAL);
        }
        if (!listed && !cow_is(more, COW_IS_LITERAL) && !is_single_item(facts, i)) {
            return false;
        }
    }
    return true;
}

/* What array_slice() leaves out at the end, or at the start. */
static cow_conditions check_slice(const cow_facts *facts, merging *merge, cow_conditions wanted)
{
    const zval *offset = cow_facts_input(facts, 1);
    bool head = offset && Z_TYPE_P(offset) == IS_LONG && Z_LVAL_P(offset) == 0;
    if (!head || !(wanted & COW_IF(NO_DESTRUCTORS))) {
        return COW_IF(NO_DESTRUCTORS);
    }
    uint32_t kept = (uint32_t)MIN(facts->sighting->copy.elements, merge->old->nNumUsed);
    return range_frees_quietly(merge->old, kept, &merge->budget, MAX_DEPTH)
               ? 0
               : COW_IF(NO_DESTRUCTORS);
}

cow_conditions cow_check_inputs(cow_facts *facts, cow_conditions wanted)
{
    const cow_making *making = &facts->making;
    const zval *old = making->count > 0 ? cow_check_addition(facts, 0) : NULL;
    if (!old || !making->complete) {
        return UNKNOWN;
    }
    if (making->count == 1 && facts->operation->form == COW_IS_CALL) {
        return cow_check_array(Z_ARR_P(old), wanted);
    }
    bool call = cow_node_calls(facts->operation, " array_merge ");
    merging merge = {Z_ARR_P(old), call || facts->operation->form == COW_IS_ARRAY,
                     budget_for(Z_ARR_P(old))};
    cow_conditions failed = check_old(merge.old);
    if (!call && cow_node_calls(facts->operation, " array_slice ")) {
        return failed | check_slice(facts, &merge, wanted);
    }

    cow_checks *checks = &facts->result->checks;
    uint32_t size = merge.old->nNumOfElements;
    if (adds_literals(facts)) {
        failed &= ~(COW_IF(INTEGER_KEYS) | COW_IF(STRING_KEYS));
    } else if (call && (wanted & COW_IF(NO_REFERENCES)) &&
               (size <= ALWAYS_SEARCHED || size != checks->next_size)) {
        failed |= has_reference(merge.old) ? COW_IF(NO_REFERENCES) : 0;
    }
    checks->next_size = (uint32_t)facts->sighting->copy.elements;
    for (uint32_t i = 1; i < making->count; i++) {
        const zval *more = cow_check_addition(facts, i);
        if (is_single_item(facts, i)) {
            failed |= check_item(facts, &merge, cow_node_taker(making->inputs[i]));
        } else {
            failed |= more ? check_addition(&merge, Z_ARR_P(more)) : UNKNOWN_ADDITION;
        }
    }
    return failed;
}
