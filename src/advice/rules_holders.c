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
    return cow_advise(facts, character ? COW_REMEDY_CHARACTER : COW_REMEDY_LITERAL);
}

bool cow_rule_self_insert(cow_facts *facts)
{
    return cow_is(facts->operation, COW_IS_ASSIGNMENT) &&
           cow_nodes_are_alike(facts->operation->right, facts->subject) &&
           cow_advise(facts, COW_REMEDY_SELF_INSERT);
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
        cow_advise_node_of(facts, COW_ROLE_ORIGIN, kept == facts->subject ? &facts->at : &at, kept);
    }
    return cow_advise(facts, COW_REMEDY_DRAINED);
}

static bool advise_with_holder(cow_facts *facts, const cow_holder *holder, bool outer,
                               cow_remedy_kind kind)
{
    cow_advise_holder(facts, COW_ROLE_HOLDER, holder, outer);
    cow_advise(facts, kind);
    return cow_establish(facts, COW_IF(OTHER_HOLDERS), facts->others <= holder->count);
}

bool cow_rule_backtrace(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(BACKTRACE));
    return holder && (cow_rule_release(facts) ||
                      advise_with_holder(facts, holder, true, COW_REMEDY_BACKTRACE));
}

bool cow_rule_suspended(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(GENERATOR) | COW_HELD(FIBER));
    return holder && (cow_rule_release(facts) ||
                      advise_with_holder(facts, holder, true,
                                         holder->kind == COW_HOLDER_FIBER ? COW_REMEDY_FIBER
                                                                          : COW_REMEDY_GENERATOR));
}

/* Gives COW_ROLE_ORIGIN the variable that a closure holds the value in. */
static bool advise_captured(cow_facts *facts, const cow_holder *holder)
{
    cow_part part = {0};
    for (size_t at = 0; holder && cow_term_next(holder->name, &at, &part);) {
    }
    if (part.kind == COW_PART_CAPTURE) {
        cow_advise_part(facts, COW_ROLE_ORIGIN, COW_PART_CODE, part.text);
    }
    return part.kind == COW_PART_CAPTURE;
}

bool cow_rule_own_capture(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(CLOSURE));
    const zend_execute_data *frame = facts->at.frame;
    return holder && (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) &&
           holder->seen.container == ZEND_CLOSURE_OBJECT(frame->func) &&
           advise_captured(facts, holder) && cow_advise(facts, COW_REMEDY_OWN_CAPTURE);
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
    /* A reference helps only if the captured variable is the one that is written. */
    const cow_remedy *remedy = &facts->result->remedy;
    bool own = cow_is(facts->subject, COW_IS_VARIABLE) && holder->seen.frame == facts->at.frame &&
               cow_terms_are_equal(cow_remedy_get(remedy, COW_ROLE_ORIGIN)->name,
                                   cow_remedy_get(remedy, COW_ROLE_VARIABLE)->name);
    if (own && facts->others == 1 && changes_no_capture(holder->seen.container)) {
        return advise_with_holder(facts, holder, true, COW_REMEDY_CAPTURE_BY_REFERENCE);
    }
    return cow_rule_release(facts) ||
           advise_with_holder(facts, holder, true, COW_REMEDY_CAPTURE_PART);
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
            return cow_advise(facts, COW_REMEDY_SIBLING_ROWS);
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
    return advise_with_holder(facts, twin, false,
                              facts->site->count > 1 ? COW_REMEDY_CLONE : COW_REMEDY_BOTH_VERSIONS);
}

/* The origin is read again or outlives the call, so it is all a matter of the changed version. */
static bool advise_second_version(cow_facts *facts, cow_remedy_kind needed)
{
    const cow_value_origin *origin = &facts->origin;
    bool known = origin->provenance == COW_FROM_PLACE &&
                 cow_slot_holds(cow_facts_slot_through(facts, &origin->at, origin->value),
                                facts->sighting->source);
    const cow_holder *holder = cow_facts_holder(facts, 0);
    if (known || !holder) {
        cow_advise_node_of(facts, COW_ROLE_HOLDER, &origin->at, origin->value);
    } else {
        cow_advise_holder(facts, COW_ROLE_HOLDER, holder, false);
    }
    bool read = known && cow_place_variable(origin->value) &&
                cow_advise_step(facts, COW_ROLE_READ, &origin->at,
                                cow_flow_next_use(&origin->at, origin->value));
    bool settled =
        cow_facts_copy_is_settled(facts) || cow_is(cow_place_root(origin->value), COW_IS_CONSTANT);
    cow_advise(facts, settled ? needed : COW_REMEDY_SCRATCH_COPY);
    return cow_establish(facts, COW_IF(ORIGINAL_USED), read);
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
    bool large = facts->sighting->copy.bytes >= COW_WORTH_SAVING;
    return advise_second_version(facts, large ? COW_REMEDY_LARGE_TEMPLATE : COW_REMEDY_TEMPLATE);
}

bool cow_rule_pending(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(ARGUMENT) | COW_HELD(TEMPORARY));
    return holder && advise_with_holder(facts, holder, false, COW_REMEDY_PENDING);
}

bool cow_rule_changed_copy(cow_facts *facts)
{
    cow_value_source provenance = facts->origin.provenance;
    if (provenance != COW_FROM_PLACE &&
        (provenance != COW_FROM_EXPRESSION || !cow_facts_holder(facts, 0))) {
        return false;
    }
    return cow_rule_release(facts) || advise_second_version(facts, COW_REMEDY_BOTH_VERSIONS);
}

bool cow_rule_snapshot(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, 0);
    if (!holder || cow_rule_release(facts)) {
        return holder != NULL;
    }
    cow_advise_next_read(facts, holder);
    return advise_with_holder(facts, holder, false, COW_REMEDY_SNAPSHOT);
}

bool cow_rule_any_holder(cow_facts *facts)
{
    return cow_rule_argument(facts) || cow_rule_loop_value(facts) || cow_rule_changed_copy(facts) ||
           cow_rule_snapshot(facts) || cow_advise(facts, COW_REMEDY_UNKNOWN_HOLDER);
}

bool cow_rule_sort(cow_facts *facts)
{
    if (!facts->same_source || !cow_facts_holder(facts, 0) ||
        strcmp(facts->site->via, "shuffle") == 0) {
        return cow_rule_any_holder(facts);
    }
    return cow_rule_release(facts) ||
           advise_with_holder(facts, cow_facts_holder(facts, 0), false, COW_REMEDY_SORT_ONCE);
}
