/* What the other holder is, and whether the program needs both versions. */

#include "src/advice/rules.h"

#include "src/engine/frames.h"
#include "src/engine/sizes.h"
#include "zend_closures.h"

#define MAX_CALLERS 4

bool cow_rule_literal(cow_facts *facts)
{
    const cow_sighting *sighting = facts->sighting;
    if (!cow_facts_holder(facts, COW_HELD(LITERAL)) &&
        !(sighting->source && cow_is_immutable(sighting->source))) {
        return false;
    }
    bool character = sighting->copy.type == COW_STRING && sighting->copy.elements == 1;
    return cow_advise(facts, character ? COW_ADVICE_CHARACTER : COW_ADVICE_LITERAL, true);
}

bool cow_rule_self_insert(cow_facts *facts)
{
    return cow_is(facts->operation, COW_IS_ASSIGNMENT) &&
           cow_nodes_are_alike(facts->operation->right, facts->subject) &&
           cow_advise(facts, COW_ADVICE_SELF_INSERT, true);
}

/* Capacity stays when elements are removed, and a duplicate gets all of it. */
bool cow_rule_drained(cow_facts *facts)
{
    const zend_array *source = (const zend_array *)facts->sighting->source;
    if (facts->sighting->copy.type != COW_ARRAY || source->nTableSize < 128 ||
        source->nNumOfElements > source->nTableSize / 16) {
        return false;
    }
    cow_point at = facts->origin.at;
    const cow_node *kept = facts->origin.value;
    if (cow_is(kept, COW_IS_PARAMETER)) {
        at = cow_point_of_caller(&facts->origin.at);
        kept = at.body ? cow_argument_for(&at, facts->origin.at.frame->func, kept->number) : NULL;
    }
    cow_slot slot = cow_slot_of(at.frame, kept);
    if (!cow_is_place(kept) || !cow_slot_holds(slot, source) || slot.guard != COW_UNGUARDED) {
        kept = cow_is_place(facts->subject) && !facts->origin.value ? facts->subject : NULL;
    }
    if (kept) {
        cow_advise_code(facts, "@ = array_combine(array_keys(@), @)", COW_NODES(kept, kept, kept));
    }
    return cow_advise(facts, COW_ADVICE_DRAINED, source->nNextFreeElement <= 0);
}

/* For a holder that is inside something which a variable holds. */
static bool advise_inside(cow_facts *facts, unsigned kinds, cow_advice advice)
{
    const cow_holder *holder = cow_facts_holder(facts, kinds);
    if (!holder || cow_rule_release(facts)) {
        return holder != NULL;
    }
    cow_advise_holder(facts, holder, true);
    facts->result->detail = holder->kind == COW_HOLDER_FIBER;
    facts->result->crowded = facts->others > holder->count;
    return cow_advise(facts, advice, false);
}

bool cow_rule_backtrace(cow_facts *facts)
{
    return advise_inside(facts, COW_HELD(BACKTRACE), COW_ADVICE_BACKTRACE);
}

bool cow_rule_suspended(cow_facts *facts)
{
    return advise_inside(facts, COW_HELD(GENERATOR) | COW_HELD(FIBER), COW_ADVICE_SUSPENDED);
}

/* Gives COW_ROLE_ORIGIN the variable that a closure holds the value in. */
static bool advise_captured(cow_facts *facts, const cow_holder *holder)
{
    cow_part part = {0};
    for (size_t at = 0; holder && cow_term_next(holder->name, &at, &part);) {
    }
    cow_term term;
    term.size = 0;
    if (part.kind == COW_PART_CAPTURE) {
        cow_term_add(&term, COW_PART_CODE, part.text, 0);
        cow_diagnosis_set(facts->result, COW_ROLE_ORIGIN, &term);
    }
    return term.size > 0;
}

bool cow_rule_own_capture(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(CLOSURE));
    const zend_execute_data *frame = facts->at.frame;
    return holder && (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) &&
           holder->seen.container == ZEND_CLOSURE_OBJECT(frame->func) &&
           advise_captured(facts, holder) && cow_advise(facts, COW_ADVICE_OWN_CAPTURE, false);
}

/* Whether a closure leaves all that it captured as it is. */
static bool changes_no_capture(const zend_object *closure)
{
    const zend_op_array *code = &zend_get_closure_method_def((zend_object *)closure)->op_array;
    cow_point inside = {.body = cow_body_of(code)};
    COW_EACH_NODE(inside.body, node)
    {
        const cow_node *variable = node->access > COW_INDEXED ? cow_place_variable(node) : NULL;
        bool binds =
            cow_is(node->user, COW_IS_ASSIGNMENT) && cow_is(node->user->right, COW_IS_CAPTURED);
        if (variable && !binds && zend_hash_exists(code->static_variables, variable->name) &&
            cow_treatment_of(&inside, node) != COW_READ) {
            return false;
        }
    }
    return true;
}

bool cow_rule_closure(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(CLOSURE));
    if (!advise_captured(facts, holder)) {
        return false;
    }
    bool reads_only = changes_no_capture(holder->seen.container);
    advise_inside(facts, COW_HELD(CLOSURE), COW_ADVICE_CLOSURE);
    /* A reference helps only if the captured variable is the one that is written. */
    bool own = cow_is(facts->subject, COW_IS_VARIABLE) && holder->seen.frame == facts->at.frame &&
               cow_terms_are_equal(facts->result->terms[COW_ROLE_ORIGIN],
                                   facts->result->terms[COW_ROLE_VARIABLE]);
    facts->result->detail = reads_only && own && facts->others == 1;
    return true;
}

/* `$grid[$y]` is written, and another element of `$grid` holds the value too. */
bool cow_rule_sibling_rows(cow_facts *facts)
{
    if (!cow_is(facts->subject, COW_IS_ELEMENT) || cow_is(facts->subject->right, COW_IS_LITERAL)) {
        return false;
    }
    const void *grid = cow_slot_of(facts->at.frame, facts->subject).container;
    for (uint32_t i = 0; grid && i < facts->holders->count; i++) {
        if (facts->holders->items[i].seen.container == grid) {
            return cow_advise(facts, COW_ADVICE_SIBLING_ROWS, true);
        }
    }
    return false;
}

static bool is_cloned_into(const cow_point *at, const cow_node *object)
{
    cow_definitions sources =
        cow_is_place(object) ? cow_flow_sources(at, object) : (cow_definitions){0};
    for (uint32_t i = 0; i < sources.count; i++) {
        if (cow_is(sources.items[i]->right, COW_IS_CLONE)) {
            return true;
        }
    }
    return cow_is(object, COW_IS_CLONE);
}

/* Whether the code shows the written object being made by `clone`, or being cloned. */
static bool was_cloned(cow_point at, const cow_node *object)
{
    for (int level = 0; level < MAX_CALLERS; level++) {
        const zend_class_entry *scope = at.frame->func->common.scope;
        if (is_cloned_into(&at, object) || (scope && scope->clone == at.frame->func)) {
            return true;
        }
        COW_EACH_NODE(at.body, node)
        {
            if (node->form == COW_IS_CLONE && cow_nodes_are_alike(node->left, object)) {
                return true;
            }
        }
        at = cow_is(object, COW_IS_THIS) ? cow_point_of_caller(&at) : (cow_point){0};
        if (!at.body) {
            break;
        }
        object = cow_point_node(&at)->left;
    }
    return false;
}

bool cow_rule_clone(cow_facts *facts)
{
    const cow_node *root = cow_place_root(facts->subject);
    const cow_holder *twin = cow_facts_holder(facts, COW_HELD(PROPERTY) | COW_HELD(ELEMENT));
    if (!twin || !cow_is(root, COW_IS_PROPERTY)) {
        return false;
    }
    const zend_property_info *property = cow_slot_of(facts->at.frame, root).property;
    if ((root == facts->subject && twin->seen.property != property) ||
        !was_cloned(facts->at, root->left)) {
        return false;
    }
    cow_advise_holder(facts, twin, false);
    return cow_advise(facts, facts->site->count > 1 ? COW_ADVICE_CLONE : COW_ADVICE_BOTH_VERSIONS,
                      false);
}

/* The origin is read again or outlives the call, so it is all a matter of the changed version. */
static bool advise_second_version(cow_facts *facts, cow_advice needed)
{
    const cow_value_origin *origin = &facts->origin;
    bool known = origin->provenance == COW_FROM_PLACE &&
                 cow_slot_holds(cow_facts_slot_through(facts, &origin->at, origin->value),
                                facts->sighting->source);
    const cow_holder *holder = cow_facts_holder(facts, 0);
    if (known || !holder) {
        cow_advise_node_of(facts, COW_ROLE_HOLDER, &origin->at, origin->value);
    } else {
        cow_advise_holder(facts, holder, false);
    }
    if (known && cow_place_variable(origin->value)) {
        cow_search uses = {
            .events = COW_USED | COW_OWN_CODE, .place = origin->value, .until = origin->value};
        facts->result->line = cow_body_line(origin->at.body, cow_flow_find(&origin->at, uses));
    }
    if (cow_facts_copy_is_settled(facts) ||
        cow_is(cow_place_root(origin->value), COW_IS_CONSTANT)) {
        return cow_advise(facts, needed, needed == COW_ADVICE_TEMPLATE || facts->result->line > 0);
    }
    return cow_advise(facts, COW_ADVICE_SCRATCH_COPY, false);
}

bool cow_rule_template(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    if (origin->provenance != COW_FROM_PLACE || !facts->same_source) {
        return false;
    }
    /* A local that is made anew for each copy can have the same address each time. */
    const cow_node *variable = cow_place_variable(origin->value);
    bool lasts = !variable || cow_flow_recurs(&origin->at, origin->assignment, variable) ||
                 cow_is(cow_flow_value(&origin->at, variable), COW_IS_PARAMETER);
    if (!lasts) {
        return false;
    }
    facts->result->detail = facts->sighting->copy.bytes >= COW_WORTH_SAVING;
    return advise_second_version(facts, COW_ADVICE_TEMPLATE);
}

bool cow_rule_pending(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(ARGUMENT) | COW_HELD(TEMPORARY));
    if (!holder) {
        return false;
    }
    cow_advise_holder(facts, holder, false);
    facts->result->crowded = facts->others > holder->count;
    return cow_advise(facts, COW_ADVICE_PENDING, false);
}

bool cow_rule_changed_copy(cow_facts *facts)
{
    cow_value_source provenance = facts->origin.provenance;
    if (provenance != COW_FROM_PLACE &&
        (provenance != COW_FROM_EXPRESSION || !cow_facts_holder(facts, 0))) {
        return false;
    }
    return cow_rule_release(facts) || advise_second_version(facts, COW_ADVICE_BOTH_VERSIONS);
}

bool cow_rule_snapshot(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, 0);
    if (!holder || cow_rule_release(facts)) {
        return holder != NULL;
    }
    cow_advise_holder(facts, holder, false);
    facts->result->line = cow_holder_next_line(facts, holder);
    facts->result->crowded = facts->holders->count > 1;
    return cow_advise(facts, COW_ADVICE_SNAPSHOT, false);
}

bool cow_rule_any_holder(cow_facts *facts)
{
    return cow_rule_argument(facts) || cow_rule_loop_value(facts) || cow_rule_changed_copy(facts) ||
           cow_rule_snapshot(facts) || cow_advise(facts, COW_ADVICE_UNKNOWN_HOLDER, false);
}

bool cow_rule_sort(cow_facts *facts)
{
    if (!facts->same_source || !cow_facts_holder(facts, 0) ||
        strcmp(facts->site->via, "shuffle") == 0) {
        return cow_rule_any_holder(facts);
    }
    if (!cow_rule_release(facts)) {
        cow_advise_holder(facts, cow_facts_holder(facts, 0), false);
        cow_advise(facts, COW_ADVICE_SORT_ONCE, false);
    }
    return true;
}
