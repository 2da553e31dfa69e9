/* Copies that a loop, a reference or the internal pointer causes. */

#include "src/advice/rules.h"

#include "src/advice/checks.h"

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

bool cow_variable_serves_loop(const cow_point *at, const cow_node *value, const cow_node *variable)
{
    if (!cow_is(variable, COW_IS_VARIABLE) || !cow_place_is_private(at, variable, value->left)) {
        return false;
    }
    uint32_t end = cow_body_loop_end(at->body, value);
    COW_EACH_NODE(at->body, node)
    {
        bool inside = node->step == value->step || (node->step > value->number && node->step < end);
        if (node->form == COW_IS_VARIABLE && node->number == variable->number && !inside &&
            !cow_is(node->user, COW_IS_UNSET)) {
            return false;
        }
    }
    return true;
}

/* The step up to which the last element stays a reference: an unset(), or the function's last. */
static uint32_t end_of_binding(const cow_body *body, const cow_node *value)
{
    uint32_t after = cow_body_loop_end(body, value) + 1;
    const cow_node *next = after < body->length ? body->steps[after].main : NULL;
    return cow_is(next, COW_IS_UNSET) && cow_nodes_are_alike(next->left, value->user->left)
               ? after
               : body->length - 1;
}

bool cow_rule_reading_loop(cow_facts *facts)
{
    const cow_point *at = &facts->at;
    const cow_node *loop = facts->operation;
    const cow_node *value =
        cow_is(loop, COW_IS_LOOP) ? cow_body_loop_part(at->body, loop, COW_IS_LOOP_VALUE) : NULL;
    if (!value || !cow_is(value->user, COW_IS_ASSIGNMENT) || !is_only_read(at, value->user->left)) {
        return false;
    }
    const cow_node *variable = value->user->left;
    cow_advise_node(facts, COW_ROLE_ORIGIN, variable);
    cow_advise(facts, COW_REMEDY_LOOP_BY_VALUE);
    cow_establish(facts, COW_IF(UNBOUND), cow_variable_serves_loop(at, value, variable));

    /* A loop by reference sees what is added to its array while it runs, and a copy of the array
     * gets the reference. */
    cow_search meddling = {
        .events = COW_CHANGED | COW_COPIED, .place = loop->left, .until = variable, .except = loop};
    cow_point pass = cow_point_moved(at, value->step);
    if (!cow_is_place(loop->left)) {
        cow_establish(facts, COW_IF(LEFT_ALONE), true);
    } else if (!cow_flow_finds(&pass, meddling)) {
        cow_establish(facts, COW_IF(LEFT_ALONE), cow_place_is_private(at, loop->left, loop));
        cow_checks_aim(facts, NULL, value->number, end_of_binding(at->body, value));
        cow_establish_through(facts, COW_IF(LEFT_ALONE), COW_IF(OPERANDS) | COW_IF(NO_DESTRUCTORS));
    }
    return cow_establish_by_checks(facts, COW_IF(POINTER) | COW_IF(NO_REFERENCES));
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

/* Whether the statement names the array only where it writes to it. */
static bool is_named_once(const cow_facts *facts, const cow_node *statement)
{
    const cow_node *root = cow_place_root(facts->subject);
    for (uint32_t step = cow_node_first_step(statement); step <= statement->step; step++) {
        COW_EACH_NODE_AT(facts->at.body, step, node)
        {
            if (node != root && cow_nodes_are_alike(node, root)) {
                return false;
            }
        }
    }
    return true;
}

static bool advise_loop_by_reference(cow_facts *facts, const cow_node *value)
{
    const cow_point *at = &facts->at;
    const cow_node *variable = cow_is(value->user, COW_IS_ASSIGNMENT) ? value->user->left : NULL;
    if (!cow_is(variable, COW_IS_VARIABLE) || !changes_own_element(facts, value)) {
        return false;
    }
    const cow_node *element = facts->subject->user;
    const cow_node *statement = cow_node_statement(element);
    uint32_t last = cow_body_loop_end(at->body, value) - 1;
    cow_point done = cow_point_moved(at, statement->step);
    cow_advise_node(facts, COW_ROLE_ORIGIN, variable);
    cow_advise_step(facts, COW_ROLE_STATEMENT, at, value->left->step);
    cow_advise(facts, COW_REMEDY_LOOP_BY_REFERENCE);

    cow_search others = {
        .events = COW_USED | COW_CHANGED | COW_MOVED, .place = facts->subject, .except = statement};
    cow_search new_key = {.events = COW_CHANGED, .place = element->right};
    cow_establish(facts, COW_IF(LEFT_ALONE),
                  cow_place_is_private(at, element, NULL) && is_named_once(facts, statement) &&
                      !cow_flow_finds_among(at, value->number, last, others) &&
                      !cow_flow_finds_among(at, value->number + 2, last, new_key));
    cow_establish(facts, COW_IF(OLD_UNREAD),
                  statement == cow_place_whole(element)->user &&
                      !cow_nodes_are_alike(statement->right, variable) &&
                      cow_flow_next_use(&done, variable) == COW_NOWHERE);
    cow_establish(
        facts, COW_IF(UNBOUND),
        cow_variable_serves_loop(at, value, variable) &&
            !cow_flow_finds_among(at, value->number + 1, last,
                                  (cow_search){.events = COW_CHANGED, .place = variable}));
    cow_establish(facts, COW_IF(OTHER_HOLDERS), facts->others == 1);
    return cow_establish_by_checks(facts, COW_IF(POINTER) | COW_IF(NO_REFERENCES) |
                                              COW_IF(NO_DESTRUCTORS));
}

/* Whether the write is followed at once by a `break`, or by the return of a literal. */
static bool leaves_loop_at_once(const cow_facts *facts, const cow_node *value)
{
    const cow_body *body = facts->at.body;
    const zend_op *next = body->opcodes + cow_node_statement(facts->subject)->step + 1;
    const zend_op *after = body->opcodes + cow_body_loop_end(body, value);
    while (next < after && (next->opcode == ZEND_OP_DATA || next->opcode == ZEND_FE_FREE ||
                            next->opcode == ZEND_NOP || next->opcode == ZEND_EXT_STMT)) {
        next++;
    }
    return next >= after || (next->opcode == ZEND_RETURN && next->op1_type == IS_CONST) ||
           (next->opcode == ZEND_JMP && OP_JMP_ADDR(next, next->op1) == after);
}

bool cow_rule_write_in_loop(cow_facts *facts)
{
    const cow_holder *holder = cow_facts_holder(facts, COW_HELD(FOREACH));
    if (!holder && facts->sighting->copy.kind != COW_FOREACH) {
        return false;
    }
    const cow_node *value = cow_is_place(facts->subject) ? enclosing_loop(facts) : NULL;
    /* A path back to the loop's start is a new run of it. */
    cow_node next_pass = {.step = value ? value->number : 0};
    bool goes_on = value && cow_flow_finds(&facts->at, (cow_search){.events = COW_ARRIVED,
                                                                    .goal = &next_pass,
                                                                    .barrier = value->left});
    if (goes_on && cow_is(facts->subject->user, COW_IS_ELEMENT) &&
        advise_loop_by_reference(facts, value)) {
        return true;
    }
    cow_advise_holder(facts, COW_ROLE_HOLDER, holder, false);
    cow_advise(facts, COW_REMEDY_WRITE_AFTER_LOOP);
    cow_establish(facts, COW_IF(CHANGE_UNSEEN),
                  value && !goes_on && leaves_loop_at_once(facts, value));
    cow_establish(facts, COW_IF(OTHER_HOLDERS), facts->others <= 1);
    return cow_establish_by_checks(facts, COW_IF(POINTER));
}

bool cow_rule_loop_value(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    if (origin->provenance != COW_FROM_LOOP) {
        return false;
    }
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &origin->at,
                       cow_place_root(origin->value)->left->left);
    return cow_advise(facts, COW_REMEDY_LOOP_VALUE);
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
    cow_advise_node(facts, COW_ROLE_ORIGIN, taker->left);
    cow_advise(facts, COW_REMEDY_ELEMENT_BY_VALUE);
    changes.events |= COW_COPIED;
    cow_establish(facts, COW_IF(LEFT_ALONE),
                  cow_place_is_private(&bound, element, taker) && !cow_flow_finds(&bound, changes));
    return cow_establish(facts, COW_IF(UNBOUND), cow_place_is_private(&bound, taker->left, taker));
}

bool cow_rule_pointer(cow_facts *facts)
{
    const cow_node *array = facts->subject;
    const char *via = facts->site->via;
    if (!cow_is_place(array) || !cow_is_listed(" end reset ", via) ||
        !cow_node_taker(facts->operation)) {
        return cow_advise(facts, COW_REMEDY_WALK);
    }
    cow_advise(facts, strcmp(via, "end") == 0 ? COW_REMEDY_LAST_BY_KEY : COW_REMEDY_FIRST_BY_KEY);

    /* The pointer goes with the array wherever that goes. Only this very call may meet it again. */
    cow_search seen = {
        .events = COW_HANDED | COW_COPIED | COW_CHANGED, .place = array, .until = array};
    uint32_t next = cow_flow_find(&facts->at, seen);
    seen.except = cow_node_statement(array);
    return cow_establish(
        facts, COW_IF(POINTER),
        cow_is(array, COW_IS_VARIABLE) && cow_place_is_private(&facts->at, array, NULL) &&
            (next == COW_NOWHERE || (next == array->step && !cow_flow_finds(&facts->at, seen))));
}
