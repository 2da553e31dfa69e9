#include "src/advice/checks.h"

#include "src/advice/checks_values.h"
#include "src/engine/operands.h"

#define AIMED (COW_IF(PLAIN_PLACE) | COW_IF(OPERANDS))
#define KEY_KINDS (COW_IF(INTEGER_KEYS) | COW_IF(STRING_KEYS))
#define OF_VALUES (COW_CHECKABLE & ~AIMED)

/* A value starts small, or as a literal. For this many copies, checks are kept for a later remedy.
 */
#define EARLY_COPIES 256

static bool replaces(const cow_facts *facts)
{
    return facts->making.whole && (!facts->sighting->source || facts->sighting->typed);
}

/* The array that a list assignment takes apart. */
static const zend_array *temporary_of(const cow_sighting *sighting)
{
    return Z_ARR_P(cow_operand_value(sighting->frame, cow_op1(sighting->opline)));
}

static cow_conditions failures_of_aim(const cow_facts *facts, cow_conditions wanted)
{
    const cow_checks *checks = &facts->result->checks;
    const cow_node *place = checks->place ? &facts->at.body->nodes[checks->place - 1] : NULL;
    cow_conditions failed = 0;
    if (wanted & COW_IF(PLAIN_PLACE)) {
        cow_slot slot = cow_slot_of(facts->at.frame, place);
        bool plain = slot.guard == COW_UNGUARDED && (slot.value || slot.container) &&
                     (replaces(facts) || !slot.bound);
        failed |= plain ? 0 : COW_IF(PLAIN_PLACE);
    }
    /* The array around the place is copied too, if a loop is going over it. */
    if ((wanted & COW_IF(POINTER)) && !replaces(facts) && place && place->form == COW_IS_ELEMENT) {
        const zval *outer = cow_slot_of(facts->at.frame, place->left).value;
        failed |= outer && Z_TYPE_P(outer) == IS_ARRAY && cow_pointer_has_run_out(Z_ARR_P(outer))
                      ? COW_IF(POINTER)
                      : 0;
    }
    if ((wanted & COW_IF(OPERANDS)) &&
        !cow_steps_are_quiet(&facts->at, checks->first, checks->last)) {
        failed |= COW_IF(OPERANDS);
    }
    return failed;
}

static cow_conditions failures(cow_facts *facts, cow_conditions wanted)
{
    const cow_sighting *sighting = facts->sighting;
    cow_conditions failed = failures_of_aim(facts, wanted);
    if (!(wanted & OF_VALUES) || sighting->copy.type != COW_ARRAY) {
        return failed;
    }
    cow_conditions of_values = OF_VALUES;
    if (sighting->copy.kind == COW_TEMPORARY) {
        of_values = cow_check_array(temporary_of(sighting), wanted);
    } else if (replaces(facts)) {
        of_values = cow_check_inputs(facts, wanted);
    } else if (sighting->source) {
        of_values = cow_check_array((const zend_array *)sighting->source, wanted);
    }
    facts->result->checks.failed |= of_values & wanted & OF_VALUES;
    return failed | (of_values & wanted & OF_VALUES);
}

static uint32_t step_of(const cow_facts *facts)
{
    return facts->making.whole ? facts->making.whole->step : facts->at.step;
}

void cow_checks_aim(cow_facts *facts, const cow_node *place, uint32_t first, uint32_t last)
{
    cow_checks *checks = &facts->result->checks;
    uint32_t index = place ? (uint32_t)(place - facts->at.body->nodes) + 1 : 0;
    if (checks->place != index || checks->first != first || checks->last != last) {
        checks->passing &= ~AIMED;
        facts->asked &= ~AIMED;
        checks->place = index;
        checks->first = first;
        checks->last = last;
    }
}

void cow_checks_aim_at_store(cow_facts *facts, const cow_node *store)
{
    uint32_t first = MIN(facts->origin.assignment->step, cow_node_first_step(store));
    cow_checks_aim(facts, store->left, first, store->step);
}

cow_conditions cow_checks_ask(cow_facts *facts, cow_conditions wanted)
{
    cow_checks *checks = &facts->result->checks;
    cow_conditions fresh = wanted & ~facts->asked;
    if (facts->may_start_checks && fresh) {
        checks->step = step_of(facts);
        checks->length = facts->at.body->length;
        checks->passing |= fresh & ~failures(facts, fresh);
    }
    facts->asked |= wanted;
    return checks->passing & wanted;
}

/* Whether the replaced input has a holder beside its own place and the operation. */
static bool is_shared(const cow_facts *facts, const cow_node *input, const zval *value)
{
    const cow_node *operation = facts->operation;
    bool in_hand = input->form != COW_IS_VARIABLE;
    if (operation->form == COW_IS_ARRAY) {
        in_hand &= cow_node_taker(input)->step == facts->at.step;
    } else if (operation->form == COW_IS_CALL) {
        in_hand |= facts->sighting->top != facts->sighting->frame;
    } else {
        in_hand |= operation->number && input != operation->right;
    }
    return !Z_REFCOUNTED_P(value) || Z_REFCOUNT_P(value) > 1U + in_hand;
}

/* Adds up what a change in place would save. */
static void weigh(cow_facts *facts, const cow_node *input)
{
    cow_checks *checks = &facts->result->checks;
    const zval *old = cow_slot_of(facts->at.frame, input).value;
    bool array = old && Z_TYPE_P(old) == IS_ARRAY;
    if (!array && (!old || Z_TYPE_P(old) != IS_STRING)) {
        return;
    }
    size_t size = array ? Z_ARR_P(old)->nNumOfElements : Z_STRLEN_P(old);
    size_t added = 0;
    for (uint32_t i = 0; array && i < facts->making.count; i++) {
        const zval *more = facts->making.inputs[i] == input ? NULL : cow_check_addition(facts, i);
        added += more ? Z_ARR_P(more)->nNumOfElements : 0;
    }
    checks->carried += size;
    checks->unshared += is_shared(facts, input, old) ? 0 : size;
    checks->added +=
        MAX(added, facts->sighting->copy.elements - MIN(size, facts->sighting->copy.elements));
}

static void prepare_replacement(cow_facts *facts)
{
    const cow_node *whole = facts->making.whole;
    if (!facts->was_checked && facts->making.replaced >= 0) {
        weigh(facts, facts->subject);
    }
    if (facts->making.replaced != 0) {
        return;
    }
    cow_checks_aim(facts, facts->subject, cow_node_first_step(whole), facts->making.last);
    if (facts->site->count <= EARLY_COPIES) {
        bool array = facts->sighting->copy.type == COW_ARRAY;
        cow_checks_ask(facts, AIMED | (array ? OF_VALUES : 0));
    }
    /* These choose the remedy, so they are looked at even where they can establish nothing. */
    failures(facts, KEY_KINDS);
}

void cow_checks_prepare(cow_facts *facts)
{
    if (replaces(facts)) {
        prepare_replacement(facts);
        return;
    }
    const cow_node *store =
        facts->origin.at.frame == facts->at.frame ? cow_facts_store(facts) : NULL;
    if (store && (facts->site->count <= EARLY_COPIES || facts->others == 0)) {
        cow_checks_aim_at_store(facts, store);
        cow_checks_ask(facts,
                       AIMED | COW_IF(POINTER) | (facts->others == 0 ? COW_IF(NO_DESTRUCTORS) : 0));
    }
}

bool cow_checks_pass_plainly(const cow_checks *checks, const cow_sighting *sighting)
{
    const zend_array *array = sighting->copy.kind == COW_TEMPORARY
                                  ? temporary_of(sighting)
                                  : (const zend_array *)sighting->source;
    if (checks->place || (checks->passing & AIMED) || sighting->copy.type != COW_ARRAY || !array ||
        sighting->opline != sighting->frame->func->op_array.opcodes + checks->step ||
        cow_pointer_has_run_out(array)) {
        return false;
    }
    for (uint32_t i = 0; i < array->nNumUsed; i++) {
        if (Z_TYPE_P(cow_element_at(array, i)) > IS_STRING) {
            return false;
        }
    }
    return true;
}

void cow_checks_run(cow_facts *facts)
{
    cow_checks *checks = &facts->result->checks;
    cow_facts_locate(facts);
    if (checks->step != step_of(facts) || checks->length != facts->at.body->length ||
        checks->place > facts->at.body->node_count) {
        checks->passing = 0;
        return;
    }
    checks->passing &= ~failures(facts, checks->passing);
    /* A later part of a row of joins copies what the first has made. */
    const cow_node *old = facts->making.inputs[0];
    if (replaces(facts) && checks->place &&
        (old == facts->subject || facts->sighting->copy.type == COW_ARRAY)) {
        weigh(facts, old);
    }
}
