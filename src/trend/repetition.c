#include "src/trend/repetition.h"

#include "src/trend/sketch.h"

/* A watch finds repetition once the data has been gone over this many times more. */
#define PASSES 4

/* It finds none at this many other values in a row. Fewer may be others that take turns. */
#define STRANGERS 4

#define GENERATIONS 4

typedef enum {
    SAME,      /* at a glance */
    DESCENDED, /* certainly the same data, changed or not */
    STRANGER,
    LOOKALIKE, /* half is the same, but the lengths do not go one way: made from one pattern */
} kinship;

static const zend_refcounted *result_of(const cow_sighting *sighting)
{
    const zval *result = sighting->result;
    return result && (Z_TYPE_P(result) == IS_ARRAY || Z_TYPE_P(result) == IS_STRING)
               ? Z_COUNTED_P(result)
               : NULL;
}

static bool is_unchanged(const cow_sketch *sketch, const zend_refcounted *value)
{
    cow_sketch glance = cow_sketch_glance(value);
    return glance.length == sketch->length && glance.last == sketch->last;
}

static bool equals(const cow_sketch *sketch, const zend_refcounted *value)
{
    return sketch->length == cow_value_length(value) && cow_sketch_is_start_of(sketch, value);
}

/* A fixed template, or list of keys, may be only the frame for new data each time. A result that is
 * the same again, or a selection from the list, is not that. */
static bool makes_new_data(const cow_repetition *watch, const cow_sighting *sighting)
{
    const zend_refcounted *result = result_of(sighting);
    bool selects = result && GC_TYPE(result) == IS_ARRAY && GC_TYPE(sighting->from) == IS_ARRAY &&
                   cow_value_length(result) < cow_value_length(sighting->from);
    return !result ||
           (!selects && !equals(&watch->result, result) && !equals(&watch->result, sighting->from));
}

static kinship kinship_of(const cow_record *record, cow_repetition *watch,
                          const cow_sighting *sighting)
{
    const zend_refcounted *from = sighting->from;
    if (cow_sketch_looks_like(&record->repeated_result, from)) {
        return DESCENDED;
    }
    if (sighting->mixed && is_unchanged(&watch->input, from) && makes_new_data(watch, sighting)) {
        return STRANGER;
    }
    if (cow_sketch_looks_like(&watch->input, from) && watch->result.address != (uintptr_t)from) {
        return SAME;
    }
    if (cow_sketch_is_start_of(&watch->result, from) ||
        cow_sketch_is_start_of(&watch->descendant, from) ||
        cow_sketch_is_start_of(&watch->input, from) ||
        cow_sketch_has_slid_in(&watch->input, from)) {
        return DESCENDED;
    }
    /* A separation is followed by a write, which its next input shows. */
    size_t length = cow_value_length(from);
    bool separation = sighting->source != NULL;
    if ((length == watch->input.length && !separation) ||
        !cow_sketch_shares_half(&watch->input, from)) {
        return STRANGER;
    }
    if (separation || (GC_TYPE(from) == IS_ARRAY && watch->input.address == (uintptr_t)from)) {
        return DESCENDED;
    }
    int8_t direction = length > watch->input.length ? 1 : -1;
    watch->direction = watch->direction ? watch->direction : direction;
    return direction == watch->direction ? DESCENDED : LOOKALIKE;
}

static void sketch_copy(cow_record *record, cow_site *site, const cow_sighting *sighting)
{
    cow_repetition *watch = &site->repetition;
    const zend_refcounted *result = result_of(sighting);
    watch->input = cow_sketch_of(sighting->from);
    watch->result = result && result != sighting->from ? cow_sketch_of(result) : (cow_sketch){0};
    watch->descendant = (cow_sketch){0};
    watch->generations = 0;
    if (!watch->result.address) {
        return;
    }
    for (size_t i = 0; i < COW_WATCHED_SITES && site; i++) {
        cow_site *moved = record->watched[i];
        record->watched[i] = site;
        site = moved && &moved->repetition != watch ? moved : NULL;
    }
}

/* One watch that disagrees with the earlier ones may be chance, so another soon follows it. */
static uint64_t judge(cow_site *site, bool repeats)
{
    const cow_repetition *watch = &site->repetition;
    bool doubts = watch->next_at > 0 && repeats != site->repeated && !watch->doubts;
    uint64_t gap =
        watch->next_at > 0 && repeats == site->repeated ? 2 * site->bytes : site->bytes / 8;
    site->repeated = doubts ? site->repeated : repeats;
    site->repetition = (cow_repetition){.next_at = site->bytes + gap, .doubts = doubts};
    return watch->next_at;
}

uint64_t cow_repetition_look(cow_record *record, cow_site *site, const cow_sighting *sighting)
{
    cow_repetition *watch = &site->repetition;
    if (site->bytes < watch->next_at) {
        return watch->next_at;
    }
    if (!sighting->from) {
        return 2 * site->bytes;
    }
    /* Most large values are made once, and need no sketch. */
    if (site->count == 1) {
        return 0;
    }
    if (!watch->input.address) {
        sketch_copy(record, site, sighting);
        return 0;
    }

    kinship kin = kinship_of(record, watch, sighting);
    if (kin == LOOKALIKE || (kin == STRANGER && ++watch->strangers == STRANGERS)) {
        return judge(site, false);
    }
    if (kin == STRANGER) {
        return 0;
    }
    watch->strangers = 0;
    /* Taking a long value piece by piece is one pass, however many calls it takes. */
    size_t length = cow_value_length(sighting->from);
    watch->covered += sighting->result ? sighting->covered : length;
    watch->repeats += watch->repeats < PASSES;
    if (watch->repeats == PASSES && watch->covered >= (PASSES - 1) * length) {
        return judge(site, kin != SAME || cow_sketch_is_start_of(&watch->input, sighting->from));
    }
    if (kin == DESCENDED) {
        sketch_copy(record, site, sighting);
    }
    return 0;
}

static bool leads_to(const cow_sketch *sketch, const zend_refcounted *from)
{
    return sketch->address == (uintptr_t)from && cow_sketch_is_start_of(sketch, from);
}

void cow_repetition_follow(cow_record *record, const cow_site *site, const cow_sighting *sighting)
{
    const zend_refcounted *result = result_of(sighting);
    if (!result || !sighting->from || result == sighting->from) {
        return;
    }
    if (site->repeated) {
        record->repeated_result = cow_sketch_glance(result);
    }
    for (size_t i = 0; i < COW_WATCHED_SITES && record->watched[i]; i++) {
        cow_repetition *watch = &record->watched[i]->repetition;
        if (record->watched[i] != site && watch->generations < GENERATIONS &&
            (leads_to(&watch->descendant, sighting->from) ||
             leads_to(&watch->result, sighting->from))) {
            watch->descendant = cow_sketch_of(result);
            watch->generations++;
        }
    }
}
