#include "src/trend/repetition.h"

#include "src/engine/frames.h"
#include "src/source/node.h"
#include "src/trend/sketch.h"

/* A watch finds repetition once the data has been gone over this many times more. */
#define PASSES 4

/* It finds none at this many other values in a row. Fewer may be others that take turns. */
#define STRANGERS 4

/* A site with many large copies is then watched for this many more, in case they take turns. */
#define TURNS_WATCHED 96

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

/* Whether a built-in takes the input under this name. */
static bool is_parameter(const cow_sighting *sighting, const char *name)
{
    const zend_function *callee = sighting->top->func;
    return sighting->top != sighting->frame && cow_frame_is_builtin(sighting->top) &&
           sighting->input < callee->common.num_args &&
           strcmp(cow_parameter_name(callee, sighting->input), name) == 0;
}

/* A long pattern, or the variables of a closure that is made or bound anew, are no data to go over.
 */
static bool is_code(const cow_sighting *sighting)
{
    return sighting->opline->opcode == ZEND_DECLARE_LAMBDA_FUNCTION ||
           is_parameter(sighting, "pattern") ||
           strncmp(sighting->copy.via, "Closure::", strlen("Closure::")) == 0;
}

/* The largest array beside the input that a built-in has gone over, or NULL. */
static const zend_refcounted *company_of(const cow_sighting *sighting)
{
    const zend_array *company = NULL;
    for (uint32_t i = 0; sighting->result && i < ZEND_CALL_NUM_ARGS(sighting->top); i++) {
        const zval *other = ZEND_CALL_ARG(sighting->top, i + 1);
        if (i != sighting->input && Z_TYPE_P(other) == IS_ARRAY &&
            Z_ARR_P(other)->nNumOfElements > (company ? company->nNumOfElements : 0)) {
            company = Z_ARR_P(other);
        }
    }
    return (const zend_refcounted *)company;
}

/* A digest of the numbers and short strings that a built-in was given. */
static uint64_t settings_of(const cow_sighting *sighting)
{
    uint64_t digest = 0;
    for (uint32_t i = 0; sighting->result && i < ZEND_CALL_NUM_ARGS(sighting->top); i++) {
        const zval *value = ZEND_CALL_ARG(sighting->top, i + 1);
        if (Z_TYPE_P(value) == IS_LONG) {
            digest = cow_key_add(digest, (uint64_t)Z_LVAL_P(value));
        } else if (Z_TYPE_P(value) == IS_STRING && Z_STRLEN_P(value) < COW_LARGE) {
            digest = cow_key_add(digest, zend_hash_func(Z_STRVAL_P(value), Z_STRLEN_P(value)));
        }
    }
    return digest;
}

static bool company_grows(const cow_repetition *watch, const cow_sighting *sighting)
{
    const zend_refcounted *company = watch->company.address ? company_of(sighting) : NULL;
    return company && cow_value_length(company) > watch->company.length &&
           cow_sketch_is_start_of(&watch->company, company);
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
    bool unchanged = is_unchanged(&watch->input, from);
    if (unchanged && company_grows(watch, sighting)) {
        watch->trend = COW_INPUT_HAS_GROWING_COMPANY;
        return DESCENDED;
    }
    if (unchanged && (sighting->mixed || is_parameter(sighting, "format")) &&
        makes_new_data(watch, sighting)) {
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
    const zend_refcounted *company = company_of(sighting);
    watch->company = company ? cow_sketch_of(company) : (cow_sketch){0};
    watch->settings = settings_of(sighting);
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
    site->input = repeats ? watch->trend : site->input;
    site->repeated = doubts ? site->repeated : repeats;
    site->repetition = (cow_repetition){.next_at = site->bytes + gap, .doubts = doubts};
    return watch->next_at;
}

/* A short piece of a value that keeps changing is new data, as each packet of an upload is. */
static bool takes_a_piece(const cow_sighting *sighting)
{
    return sighting->result && sighting->covered * 4 < cow_value_length(sighting->from) &&
           cow_is_listed(" substr mb_substr array_slice ", sighting->copy.via);
}

static bool may_take_turns(const cow_site *site, const cow_sighting *sighting)
{
    return site->count >= TURNS_WATCHED && site->bytes / site->count >= COW_LARGE &&
           !sighting->mixed && !is_parameter(sighting, "format");
}

static uint64_t watch_turns(cow_site *site, const cow_sighting *sighting)
{
    cow_turns *turns = &site->repetition.turns;
    if (sighting->copy.bytes >= COW_LARGE) {
        cow_sketch sketch = cow_sketch_of(sighting->from);
        uint16_t digest =
            (uint16_t)((cow_key_add(cow_key_add(sketch.length, sketch.front), sketch.back) *
                        COW_KEY_FACTOR) >>
                       48);
        uint8_t index = 0;
        while (index < turns->count && turns->digests[index] != digest) {
            index++;
        }
        bool again = index < turns->count && !takes_a_piece(sighting);
        turns->balance += (int64_t)sketch.length * (again ? 1 : -2);
        if (index == COW_TURNS) {
            return judge(site, false);
        }
        turns->digests[index] = digest;
        turns->count = MAX(turns->count, index + 1);
    }
    return ++turns->copies < TURNS_WATCHED ? 0 : judge(site, turns->balance > 0);
}

static void note_trend(cow_repetition *watch, const cow_sighting *sighting, kinship kin)
{
    const zend_refcounted *from = sighting->from;
    if (kin == DESCENDED && !equals(&watch->input, from)) {
        bool shrinks =
            cow_value_length(from) < watch->input.length && watch->trend != COW_INPUT_CHANGES;
        watch->trend = shrinks ? COW_INPUT_SHRINKS : COW_INPUT_CHANGES;
    } else if (watch->trend == COW_INPUT_STAYS) {
        /* The other arguments are input too. An array of new objects never looks the same. */
        const zend_refcounted *company = company_of(sighting);
        const zend_refcounted *result = result_of(sighting);
        bool differs =
            (company && !equals(&watch->company, company)) ||
            settings_of(sighting) != watch->settings ||
            (result && watch->result.address &&
             (GC_TYPE(result) == IS_STRING ? !equals(&watch->result, result)
                                           : cow_value_length(result) != watch->result.length));
        watch->trend = differs ? COW_INPUT_CHANGES : COW_INPUT_STAYS;
    }
}

uint64_t cow_repetition_look(cow_record *record, cow_site *site, const cow_sighting *sighting)
{
    cow_repetition *watch = &site->repetition;
    if (site->bytes < watch->next_at) {
        return watch->next_at;
    }
    if (!sighting->from || is_code(sighting)) {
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

    if (watch->strangers == STRANGERS) {
        return watch_turns(site, sighting);
    }
    kinship kin = kinship_of(record, watch, sighting);
    if (kin == LOOKALIKE ||
        (kin == STRANGER && ++watch->strangers == STRANGERS && !may_take_turns(site, sighting)) ||
        (kin == DESCENDED && takes_a_piece(sighting) &&
         !is_unchanged(&watch->input, sighting->from))) {
        return judge(site, false);
    }
    if (kin == STRANGER) {
        return 0;
    }
    watch->strangers = 0;
    note_trend(watch, sighting, kin);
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
