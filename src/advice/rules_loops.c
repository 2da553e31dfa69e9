/* Copies that a loop, a reference or the internal pointer causes. */

#include "src/advice/rules.h"

#define POINTER_FUNCTIONS " current pos key next prev "

static const cow_node *value_of_loop(const cow_body *body, const cow_node *loop)
{
    for (const cow_node *node = loop; node < body->nodes + body->node_count; node++) {
        if (node->form == COW_IS_LOOP_VALUE && node->left == loop) {
            return node;
        }
    }
    return NULL;
}

/* Whether nothing in the function writes through a variable that is bound to a reference. */
static bool is_only_read(const cow_point *at, const cow_node *variable)
{
    if (!cow_is(variable, COW_IS_VARIABLE) ||
        (at->frame->func->common.fn_flags & ZEND_ACC_RETURN_REFERENCE)) {
        return false;
    }
    COW_EACH_NODE(at->body, node)
    {
        if (node->form == COW_IS_OPAQUE) {
            return false;
        }
        if (node->access <= COW_INDEXED || !cow_is_place(node) ||
            !cow_places_may_overlap(node, variable)) {
            continue;
        }
        bool unbinds = node->form == COW_IS_VARIABLE && node->access == COW_REPLACED &&
                       (node->user->by_reference || node->user->form == COW_IS_UNSET);
        if (!unbinds && cow_treatment_of(at, node) != COW_READ) {
            return false;
        }
    }
    return true;
}

bool cow_rule_reading_loop(cow_facts *facts)
{
    const cow_node *loop = facts->operation;
    const cow_node *value = cow_is(loop, COW_IS_LOOP) ? value_of_loop(facts->at.body, loop) : NULL;
    if (!value || !cow_is(value->user, COW_IS_ASSIGNMENT) ||
        !is_only_read(&facts->at, value->user->left)) {
        return false;
    }
    /* A loop by reference also sees what is added to its array while it runs. */
    bool steady =
        !cow_is_place(loop->left) ||
        !cow_flow_finds_among(&facts->at, value->number, cow_body_loop_end(facts->at.body, value),
                              (cow_search){.events = COW_CHANGED, .place = loop->left});
    cow_advise_node(facts, COW_ROLE_ORIGIN, value->user->left);
    return cow_advise(facts, COW_ADVICE_LOOP_BY_VALUE, steady);
}

/* The value of the innermost loop around the write that goes over the written array. */
static const cow_node *enclosing_loop(const cow_facts *facts)
{
    const cow_node *found = NULL;
    COW_EACH_NODE(facts->at.body, node)
    {
        if (node->form == COW_IS_LOOP_VALUE && node->number < facts->at.step &&
            facts->at.step < cow_body_loop_end(facts->at.body, node) &&
            cow_nodes_are_alike(node->left->left, facts->subject)) {
            found = node;
        }
    }
    return found;
}

/* `$rows[$key]` is changed, for the loop's own key, and the body changes the array in no other way.
 */
static bool changes_own_element(const cow_facts *facts, const cow_node *value)
{
    const cow_node *element = facts->subject->user;
    const cow_node *whole = cow_place_whole(facts->subject);
    const cow_node *key = cow_flow_value(&facts->at, element->right);
    return cow_is(key, COW_IS_LOOP_KEY) && key->left == value->left &&
           !(whole == element && cow_is(element->user, COW_IS_UNSET));
}

static bool advise_loop_by_reference(cow_facts *facts, const cow_node *value)
{
    const cow_node *variable = cow_is(value->user, COW_IS_ASSIGNMENT) ? value->user->left : NULL;
    if (!cow_is(variable, COW_IS_VARIABLE) || !changes_own_element(facts, value)) {
        return false;
    }
    const cow_node *statement = cow_node_statement(facts->subject);
    uint32_t end = cow_body_loop_end(facts->at.body, value);
    cow_point done = cow_point_moved(&facts->at, statement->step);
    cow_search changes = {.events = COW_CHANGED, .place = facts->subject, .except = statement};
    bool alone = !cow_flow_finds_among(&facts->at, value->number, end, changes);
    changes.place = variable;
    bool unseen = !cow_flow_finds_among(&facts->at, value->number + 1, end - 1, changes) &&
                  cow_flow_next_use(&done, variable) == COW_NOWHERE;
    cow_advise_node(facts, COW_ROLE_ORIGIN, variable);
    return cow_advise(facts, COW_ADVICE_LOOP_BY_REFERENCE, alone && unseen && facts->others == 1);
}

bool cow_rule_write_in_loop(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(FOREACH));
    if (!holder && facts->sighting->copy.kind != COW_FOREACH) {
        return false;
    }
    const cow_node *value = cow_is_place(facts->subject) ? enclosing_loop(facts) : NULL;
    cow_advise_holder(facts, holder, false);
    facts->result->crowded = facts->others > 1;
    if (!value) {
        return cow_advise(facts, COW_ADVICE_WRITE_AFTER_LOOP, false);
    }
    /* A path back to the loop's start is a new run of it. */
    cow_node next_pass = {.step = value->number};
    bool goes_on = cow_flow_find(&facts->at, (cow_search){.events = COW_ARRIVED,
                                                          .goal = &next_pass,
                                                          .barrier = value->left}) != COW_NOWHERE;
    if (goes_on && cow_is(facts->subject->user, COW_IS_ELEMENT) &&
        advise_loop_by_reference(facts, value)) {
        return true;
    }
    facts->result->detail = !goes_on;
    return cow_advise(facts, COW_ADVICE_WRITE_AFTER_LOOP, !goes_on && facts->others == 1);
}

bool cow_rule_loop_value(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    if (origin->provenance != COW_FROM_LOOP) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_ORIGIN, cow_place_root(origin->value)->left->left);
    return cow_advise(facts, COW_ADVICE_LOOP_VALUE, false);
}

bool cow_rule_reference(cow_facts *facts)
{
    const cow_node *element = facts->subject ? cow_place_whole(facts->subject) : NULL;
    const cow_node *taker = cow_node_taker(element);
    if (!cow_is(taker, COW_IS_ASSIGNMENT) || !is_only_read(&facts->at, taker->left)) {
        return cow_rule_any_holder(facts);
    }
    /* A reference would also show later writes to the element, and make one that is missing. */
    cow_point bound = cow_point_moved(&facts->at, taker->step);
    cow_search changes = {
        .events = COW_CHANGED, .place = element, .until = taker->left, .except = taker};
    bool exact = cow_advise_code(facts, "@ = @", COW_NODES(taker->left, element));
    cow_advise_node(facts, COW_ROLE_ORIGIN, taker->left);
    return cow_advise(facts, COW_ADVICE_ELEMENT_BY_VALUE,
                      exact && !cow_flow_finds(&bound, changes) &&
                          cow_slot_of(facts->at.frame, element).value);
}

static bool pointer_is_read(const cow_facts *facts)
{
    COW_EACH_NODE(facts->at.body, node)
    {
        if (cow_node_calls(node, POINTER_FUNCTIONS) && node->next &&
            cow_places_may_overlap(node->next->left, facts->subject)) {
            return true;
        }
    }
    return false;
}

bool cow_rule_pointer(cow_facts *facts)
{
    const cow_node *array = facts->subject;
    const char *via = facts->site->via;
    if (!cow_is_place(array) || !cow_is_listed(" end reset ", via)) {
        return cow_advise(facts, COW_ADVICE_WALK, false);
    }
    bool last = strcmp(via, "end") == 0;
    bool read = pointer_is_read(facts);
    if (!cow_node_taker(facts->operation)) {
        cow_advise_code(facts, last ? "array_key_last(@)" : "array_key_first(@)", COW_NODES(array));
        return cow_advise(facts, COW_ADVICE_WALK, false);
    }
    bool exact = cow_advise_code(
        facts, last ? "@ ? @[array_key_last(@)] : false" : "@ ? @[array_key_first(@)] : false",
        COW_NODES(array, array, array));
    return cow_advise(facts, exact ? COW_ADVICE_END_BY_KEY : COW_ADVICE_WALK,
                      exact && !read && cow_node_is_pure(array) &&
                          cow_place_is_private(&facts->at, array));
}
