/* A new value takes the place of an old one, to add to it. */

#include "src/advice/rules.h"

#include "src/advice/checks.h"

static bool advise_growing(cow_facts *facts, const cow_node *place)
{
    cow_definitions sources =
        cow_is(place, COW_IS_VARIABLE) ? cow_flow_sources(&facts->at, place) : (cow_definitions){0};
    const cow_node *parameter = cow_parameter_source(&facts->at, &sources);
    cow_point call = parameter ? cow_point_of_caller(&facts->at) : (cow_point){0};
    bool passed = call.body && cow_is_place(cow_argument_for(&call, facts->at.frame->func,
                                                             parameter->right->number));
    if (passed) {
        cow_advise_function(facts, COW_ROLE_FUNCTIONS, facts->at.frame->func);
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, place);
    return cow_advise(facts, passed ? COW_REMEDY_GROWING_ARGUMENT : COW_REMEDY_GROWING);
}

bool cow_rule_growing(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    if (carried && cow_facts_repeat(facts, carried)) {
        return advise_growing(facts, carried);
    }
    if (!facts->site->repeated || facts->sighting->copy.elements <= facts->result->first_size) {
        return false;
    }
    return facts->site->input == COW_INPUT_HAS_GROWING_COMPANY
               ? cow_advise(facts, COW_REMEDY_UPDATE_RESULT)
               : advise_growing(facts, facts->subject);
}

bool cow_advise_other_than_in_place(cow_facts *facts)
{
    const cow_checks *sizes = &facts->result->checks;
    cow_guard guard = cow_slot_of(facts->at.frame, facts->subject).guard;
    if (guard == COW_HOOKED || guard == COW_MAGIC) {
        return cow_rule_magic(facts);
    }
    if (guard == COW_UNGUARDED && sizes->unshared * 2 >= sizes->carried) {
        return sizes->carried > 0 && sizes->unshared <= sizes->added &&
               cow_advise(facts, COW_REMEDY_LARGE_CHANGE);
    }
    if (facts->site->repeated && facts->sighting->copy.elements > facts->result->first_size) {
        return advise_growing(facts, facts->subject);
    }
    return cow_advise(facts,
                      guard == COW_UNGUARDED ? COW_REMEDY_SHARED_CHANGE : COW_REMEDY_ONE_CHANGE);
}

/* Whether the statement names the place only as its first input and as what it assigns. */
static bool is_named_once(const cow_facts *facts)
{
    const cow_node *place = facts->subject;
    const cow_node *whole = facts->making.whole;
    for (uint32_t step = cow_node_first_step(whole); step <= facts->making.last; step++) {
        COW_EACH_NODE_AT(facts->at.body, step, node)
        {
            bool other = node != place && node->access != COW_INDEXED && cow_is_place(node) &&
                         node != cow_node_destination(whole);
            if (other && (cow_places_may_overlap(node, place) ||
                          (cow_treatment_of(&facts->at, node) != COW_READ &&
                           cow_place_depends_on(place, node)))) {
                return false;
            }
        }
    }
    return true;
}

/* Whether something is worked out after the first of the added keys that the statement lists. */
static bool may_throw_between_keys(const cow_facts *facts)
{
    const cow_node *whole = facts->making.whole;
    bool after_first = false;
    for (uint32_t step = cow_node_first_step(whole); step <= facts->making.last; step++) {
        COW_EACH_NODE_AT(facts->at.body, step, node)
        {
            bool computes = node->form == COW_IS_CALL || node->form == COW_IS_OPERATION ||
                            node->form == COW_IS_CAST || node->form == COW_IS_COUNT ||
                            node->form == COW_IS_YIELD || node->form == COW_IS_OTHER;
            if (after_first && computes && node != whole) {
                return true;
            }
            after_first |= node->form == COW_IS_ITEM && cow_node_taker(facts->subject) != node &&
                           (node->user == whole || node->user->form == COW_IS_ARRAY);
        }
    }
    return false;
}

bool cow_advise_in_place(cow_facts *facts, cow_remedy_kind kind)
{
    const cow_node *place = facts->subject;
    const cow_node *whole = facts->making.whole;
    const cow_node *statement = cow_is(whole, COW_IS_UPDATE) ? whole : whole->user;
    bool direct = statement->form != COW_IS_CHOICE && facts->making.complete;
    cow_advise(facts, kind);
    if (cow_is(place->user, COW_IS_CHOICE)) {
        cow_advise_node(facts, COW_ROLE_ORIGIN, place);
    }
    cow_establish(facts, COW_IF(NOTHING_THROWS),
                  !may_throw_between_keys(facts) ||
                      (!facts->at.body->steps[facts->at.step].in_try &&
                       cow_place_is_private(&facts->at, place, NULL)));
    cow_establish(facts, COW_IF(RESULT_UNUSED), direct && !statement->user);
    cow_establish(facts, COW_IF(PLAIN_PLACE),
                  place->form == COW_IS_VARIABLE || place->form == COW_IS_STATIC);

    /* In place, the other operands are worked out before the old value is read, not after. */
    cow_conditions checked = facts->making.replaced == 0 ? ~(cow_conditions)0 : 0;
    if (direct && is_named_once(facts)) {
        cow_establish(facts, COW_IF(OPERANDS), cow_place_is_private(&facts->at, place, NULL));
    } else {
        checked &= ~COW_IF(OPERANDS);
    }
    return cow_establish_by_checks(facts, checked & COW_CHECKABLE);
}

bool cow_rule_merge(cow_facts *facts)
{
    if (facts->making.replaced < 0 || facts->site->count < 2) {
        return false;
    }
    const cow_node *item = cow_node_taker(facts->subject);
    if (facts->operation->form == COW_IS_ARRAY && !cow_is_spread(item)) {
        return false;
    }
    if (facts->making.replaced > 0) {
        return cow_rule_prepend(facts);
    }
    cow_conditions failed = facts->result->checks.failed;
    cow_remedy_kind keyed =
        (failed & COW_IF(STRING_KEYS)) ? COW_REMEDY_ASSIGN_OR_APPEND : COW_REMEDY_ASSIGN_KEYS;
    return cow_advise_other_than_in_place(facts) ||
           cow_advise_in_place(facts, (failed & COW_IF(INTEGER_KEYS)) ? keyed : COW_REMEDY_APPEND);
}

/* The first input came straight from a call, and nothing else holds it. */
static bool spends_result(const cow_facts *facts)
{
    return cow_is(facts->subject, COW_IS_CALL) && facts->subject == facts->making.inputs[0] &&
           facts->sighting->copy.refcount == 1;
}

static bool advise_extension(cow_facts *facts, cow_remedy_kind kind)
{
    cow_advise(facts, kind);
    cow_establish(facts, COW_IF(FREE_VARIABLE), cow_body_is_closed(facts->at.body));
    return cow_establish_by_checks(facts, COW_IF(NO_REFERENCES) | COW_IF(NO_DESTRUCTORS));
}

bool cow_rule_replace(cow_facts *facts)
{
    if (spends_result(facts)) {
        return advise_extension(facts, COW_REMEDY_EXTEND_RESULT);
    }
    return facts->making.replaced == 0 && (cow_advise_other_than_in_place(facts) ||
                                           cow_advise_in_place(facts, COW_REMEDY_REPLACE_KEYS));
}

bool cow_rule_typed_union(cow_facts *facts)
{
    if (facts->making.whole) {
        cow_advise_in_place(facts, COW_REMEDY_TYPED_UNION);
    } else {
        cow_advise(facts, COW_REMEDY_TYPED_UNION);
    }
    return cow_establish(facts, COW_IF(OTHER_HOLDERS), facts->others == 0);
}

bool cow_rule_union(cow_facts *facts)
{
    if (spends_result(facts)) {
        return advise_extension(facts, COW_REMEDY_EXTEND_BY_UNION);
    }
    if (facts->making.replaced < 0 || cow_advise_other_than_in_place(facts)) {
        return facts->making.replaced >= 0;
    }
    if (facts->making.replaced > 0) {
        return cow_advise_in_place(facts, COW_REMEDY_OVERRIDE_KEYS);
    }
    bool typed = cow_slot_of(facts->at.frame, facts->subject).typed;
    cow_advise_in_place(facts, typed ? COW_REMEDY_TYPED_UNION : COW_REMEDY_APPEND_UNION);
    return cow_establish(facts, COW_IF(OTHER_HOLDERS), true);
}

bool cow_rule_magic(cow_facts *facts)
{
    bool hooked = cow_slot_of(facts->at.frame, facts->subject).guard == COW_HOOKED;
    cow_advise_node(facts, COW_ROLE_ORIGIN, facts->subject);
    return cow_advise(facts, hooked ? COW_REMEDY_THROUGH_HOOKS : COW_REMEDY_THROUGH_GETTER);
}

bool cow_rule_append(cow_facts *facts)
{
    return facts->making.replaced == 0 && (cow_advise_other_than_in_place(facts) ||
                                           cow_advise_in_place(facts, COW_REMEDY_APPEND_STRING));
}

/* Whether the site is in a loop that does nothing else with a private variable. */
static bool loop_only_builds(const cow_facts *facts)
{
    const cow_node *place = facts->subject;
    const cow_node *statement = facts->operation ? cow_node_statement(facts->operation) : NULL;
    return cow_is(place, COW_IS_VARIABLE) && cow_place_is_private(&facts->at, place, NULL) &&
           (statement == facts->making.whole || statement == facts->making.whole->user) &&
           !facts->at.body->steps[facts->at.step].in_try && is_named_once(facts) &&
           cow_flow_recurs(&facts->at, facts->operation, place) &&
           !cow_flow_finds_in_loop(
               &facts->at,
               (cow_search){.events = COW_USED | COW_CHANGED, .place = place, .except = statement});
}

bool cow_rule_prepend(cow_facts *facts)
{
    if (facts->making.replaced <= 0) {
        return false;
    }
    if (!cow_facts_repeat(facts, facts->subject)) {
        return cow_advise(facts, COW_REMEDY_ONE_CHANGE);
    }
    if ((uint32_t)facts->making.replaced + 1 < facts->making.count) {
        return cow_advise(facts, COW_REMEDY_WRAP);
    }
    cow_advise(facts, COW_REMEDY_PREPEND);
    return cow_establish(facts, COW_IF(UNREAD_UNTIL_DONE), loop_only_builds(facts));
}

bool cow_rule_unshift(cow_facts *facts)
{
    if (!cow_facts_repeat(facts, facts->subject)) {
        return cow_advise(facts, COW_REMEDY_ONE_CHANGE);
    }
    cow_advise(facts, COW_REMEDY_UNSHIFT);
    return cow_establish(facts, COW_IF(UNREAD_UNTIL_DONE), loop_only_builds(facts));
}

/* The site is array_unique(), or a call around it or inside it. */
bool cow_rule_unique(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    bool unique = cow_node_calls(facts->operation, " array_unique ") ||
                  cow_node_calls(cow_node_call(facts->operation), " array_unique ") ||
                  cow_node_calls(facts->subject, " array_unique ");
    if (!unique || !carried || !cow_facts_repeat(facts, carried)) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, carried);
    return cow_advise(facts, COW_REMEDY_SET);
}
