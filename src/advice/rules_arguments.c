/* The written value came in through by-value parameters, perhaps through several calls. */

#include "src/advice/rules.h"

#include "src/engine/frames.h"

#define MAX_CALLS 8

/* What becomes of the caller's own value. */
typedef enum {
    NO_PLACE,  /* it passed something that cannot be passed by reference */
    GUARDED,   /* it is assigned the result, but only through hooks or a setter */
    KEPT,      /* it is read again, or outlives the caller */
    ASSIGNED,  /* it is assigned the result */
    ABANDONED, /* nothing reads it again */
} fate;

typedef struct {
    cow_point call;
    const zend_function *callee;
    const cow_node *argument;
    fate fate;
    bool unseen; /* only the caller can get at its value, and does not until it has the new one */
    bool contained; /* the callee binds no reference to the parameter */
    bool returned;  /* each function so far returns nothing but the changed value */
    uint32_t next_use;
} passing;

typedef struct {
    passing calls[MAX_CALLS]; /* the innermost first */
    uint32_t count;
} chain;

/* Whether every `return` that can be reached gives the variable, or the result of this call. */
static bool returns_only(const cow_point *at, const cow_node *variable, const cow_node *call)
{
    COW_EACH_NODE(at->body, node)
    {
        cow_point exit = cow_point_moved(at, node->step);
        if (node->form == COW_IS_RETURN && node->left != call &&
            !cow_nodes_are_alike(node->left, variable) &&
            cow_flow_finds(&exit, (cow_search){.direction = COW_BACKWARD, .events = COW_ENDED})) {
            return false;
        }
    }
    return true;
}

/* The assignment of the result to the argument: at once, or from a variable that takes it first. */
static const cow_node *assignment_back(const cow_point *at, const cow_node *argument)
{
    const cow_node *place = cow_node_destination(cow_point_node(at));
    if (cow_is(place, COW_IS_VARIABLE) && !cow_nodes_are_alike(place, argument)) {
        cow_point taken = cow_point_moved(at, place->user->step);
        uint32_t use = cow_flow_next_use(&taken, place);
        const cow_node *next = use == COW_NOWHERE ? NULL : at->body->steps[use].main;
        place = cow_is(next, COW_IS_ASSIGNMENT) && cow_nodes_are_alike(next->right, place)
                    ? next->left
                    : NULL;
    }
    if (!place || !cow_nodes_are_alike(place, argument)) {
        return NULL;
    }
    cow_search moves = {.events = COW_MOVED, .place = argument, .goal = place->user};
    bool moved = cow_flow_finds(at, moves) ||
                 cow_flow_finds_among(at, cow_node_first_step(cow_node_statement(argument)),
                                      at->step, moves);
    return moved ? NULL : place->user;
}

/* Whether the statement that makes a call uses its argument nowhere else. */
static bool is_passed_once(const cow_point *call, const cow_node *argument)
{
    const cow_node *statement = cow_node_statement(argument);
    int uses = 0;
    for (uint32_t step = cow_node_first_step(statement); step < call->step; step++) {
        COW_EACH_NODE_AT(call->body, step, node)
        {
            uses += cow_nodes_are_alike(node, cow_place_root(argument));
        }
    }
    return uses == 1;
}

static void judge(passing *pass)
{
    const cow_point *call = &pass->call;
    const cow_node *argument = pass->argument;
    pass->next_use = COW_NOWHERE;
    if (!call->body || !cow_is_place(argument)) {
        pass->fate = NO_PLACE;
        return;
    }
    const cow_node *back = assignment_back(call, argument);
    cow_search uses = {.events = COW_USED, .place = argument, .until = argument};
    if (back && cow_slot_of(call->frame, argument).guard != COW_UNGUARDED) {
        pass->fate = GUARDED;
    } else if (back) {
        uses.events |= COW_MOVED | (back->right == cow_point_node(call) ? 0 : COW_ENDED);
        uses.goal = back->left;
        pass->fate = ASSIGNED;
        pass->unseen = !cow_flow_finds(call, uses);
    } else if (cow_is(argument, COW_IS_VARIABLE) && !cow_place_has_alias(call, argument) &&
               !cow_variable_is_read_again(call, argument)) {
        pass->fate = ABANDONED;
        pass->unseen = true;
    } else {
        pass->fate = KEPT;
        pass->next_use = cow_flow_find(call, uses);
    }
    pass->unseen = pass->unseen && cow_place_is_private(call, argument, argument->user) &&
                   is_passed_once(call, argument);
}

/* Goes up the stack for as long as a reference would do, and more holders are left to explain.
 * Returns false if the value did not come in through a parameter. */
static bool follow(const cow_facts *facts, chain *found)
{
    if (facts->origin.provenance != COW_FROM_PARAMETER) {
        return false;
    }
    cow_point at = facts->origin.at;
    const cow_node *parameter = facts->origin.assignment;
    bool returned = returns_only(&at, parameter->left, NULL);
    for (found->count = 0; parameter && found->count < MAX_CALLS;) {
        passing *pass = &found->calls[found->count++];
        *pass = (passing){cow_point_of_caller(&at), at.frame->func, .returned = returned,
                          .contained = cow_place_is_private(&at, parameter->left, NULL)};
        if (pass->call.body) {
            pass->argument = cow_argument_for(&pass->call, pass->callee, parameter->right->number);
        }
        judge(pass);
        if (pass->fate < ASSIGNED || found->count >= facts->others ||
            !cow_is(pass->argument, COW_IS_VARIABLE)) {
            break;
        }
        at = pass->call;
        cow_definitions sources = cow_flow_sources(&at, pass->argument);
        parameter = cow_parameter_source(&at, &sources);
        returned &=
            returns_only(&at, pass->fate == ASSIGNED ? pass->argument : NULL, cow_point_node(&at));
    }
    return found->count > 0;
}

/* How many calls have to pass a reference; 0 if that would only move the copy. An assignment in a
 * loop is enough by itself, as the holders further up share only the first pass. */
static uint32_t calls_to_change(const chain *found, bool *whole, uint32_t others)
{
    const passing *last = &found->calls[found->count - 1];
    *whole = last->fate >= ASSIGNED && found->count >= others;
    for (uint32_t count = found->count; count > 0 && !*whole; count--) {
        const passing *pass = &found->calls[count - 1];
        if (pass->fate == ASSIGNED &&
            cow_flow_recurs(&pass->call, cow_point_node(&pass->call), pass->argument)) {
            *whole = true;
            return count;
        }
    }
    return last->fate >= ASSIGNED ? found->count : 0;
}

static bool stands_alone(const zend_function *function)
{
    const zend_class_entry *scope = function->common.scope;
    uint32_t flags = function->common.fn_flags;
    return !scope || (flags & (ZEND_ACC_PRIVATE | ZEND_ACC_CLOSURE)) ||
           (!function->common.prototype &&
            ((flags & (ZEND_ACC_FINAL | ZEND_ACC_CTOR)) || (scope->ce_flags & ZEND_ACC_FINAL)));
}

static void advise_callees(cow_facts *facts, const chain *found, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || found->calls[i - 1].callee != found->calls[i].callee) {
            cow_advise_function(facts, COW_ROLE_FUNCTIONS, found->calls[i].callee);
        }
    }
}

/* Which calls there are, and what they pass, only the whole program can tell. */
static bool advise_references(cow_facts *facts, const chain *found, uint32_t count, bool whole)
{
    const passing *top = &found->calls[count - 1];
    bool unseen = true;
    bool uncaught = true;
    bool contained = true;
    bool alone = true;
    for (const passing *pass = found->calls; pass <= top; pass++) {
        unseen &= pass->unseen;
        uncaught &= !pass->call.body->steps[pass->call.step].in_try;
        contained &= pass->contained;
        alone &= stands_alone(pass->callee);
    }
    advise_callees(facts, found, count);
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &top->call, top->argument);
    cow_advise_step(facts, COW_ROLE_STATEMENT, &top->call, top->call.step);
    if (top->returned && top->fate == ASSIGNED) {
        cow_advise_function(facts, COW_ROLE_CALLER, top->call.frame->func);
    }
    cow_advise(facts, top->fate == ASSIGNED ? COW_REMEDY_ROUND_TRIP : COW_REMEDY_SPENT_ARGUMENT);
    cow_establish(facts, COW_IF(OLD_UNREAD), unseen);
    cow_establish(facts, COW_IF(NOTHING_THROWS), unseen && uncaught);
    cow_establish(facts, COW_IF(NO_ESCAPE), contained);
    cow_establish(facts, COW_IF(OVERRIDES), alone);
    return cow_establish(facts, COW_IF(OTHER_HOLDERS), whole);
}

bool cow_rule_round_trip(cow_facts *facts)
{
    chain found;
    bool whole;
    uint32_t count = follow(facts, &found) ? calls_to_change(&found, &whole, facts->others) : 0;
    return count > 0 && found.calls[count - 1].fate == ASSIGNED &&
           advise_references(facts, &found, count, whole);
}

/* As in `$log->set(add($log->get()))`. */
static bool goes_from_getter_to_setter(const passing *pass)
{
    const cow_node *setter = pass->argument ? cow_node_call(cow_point_node(&pass->call)) : NULL;
    return setter && cow_is(pass->argument, COW_IS_CALL) && setter->number == COW_CALL_METHOD &&
           cow_nodes_are_alike(setter->left, pass->argument->left);
}

bool cow_rule_round_trip_through_getter(cow_facts *facts)
{
    chain found;
    if (!follow(facts, &found)) {
        return false;
    }
    const passing *last = &found.calls[found.count - 1];
    if (last->fate != GUARDED && !goes_from_getter_to_setter(last)) {
        return false;
    }
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &last->call, last->argument);
    bool hooked = cow_slot_of(last->call.frame, last->argument).guard == COW_HOOKED;
    return cow_advise(facts, hooked ? COW_REMEDY_THROUGH_HOOKS : COW_REMEDY_THROUGH_GETTER);
}

bool cow_rule_argument(cow_facts *facts)
{
    chain found;
    bool whole;
    if (!follow(facts, &found)) {
        return false;
    }
    uint32_t count = calls_to_change(&found, &whole, facts->others);
    if (count > 0 && whole) {
        return advise_references(facts, &found, count, whole);
    }
    if (cow_rule_release(facts)) {
        return true;
    }

    const passing *last = &found.calls[found.count - 1];
    bool read = false;
    cow_advise_function(facts, COW_ROLE_CALLER, facts->origin.at.frame->func);
    if (last->fate == KEPT) {
        cow_advise_node_of(facts, COW_ROLE_HOLDER, &last->call, last->argument);
        read = cow_advise_step(facts, COW_ROLE_READ, &last->call, last->next_use);
    } else {
        cow_advise_holder(facts, COW_ROLE_HOLDER,
                          facts->holders->count >= found.count && found.count > 1
                              ? &facts->holders->items[found.count - 1]
                              : cow_facts_holder(facts, 0),
                          false);
    }
    if (cow_facts_copy_is_settled(facts)) {
        cow_advise(facts, COW_REMEDY_KEPT_ARGUMENT);
        return cow_establish(facts, COW_IF(ORIGINAL_USED), read);
    }
    advise_callees(facts, &found, found.count);
    cow_advise(facts, last->fate == KEPT ? COW_REMEDY_SCRATCH_ARGUMENT : COW_REMEDY_SNAPSHOT);
    return cow_establish(facts, COW_IF(OTHER_HOLDERS), facts->others <= found.count);
}

bool cow_rule_reduce(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    if (!COW_REDUCE_KEEPS_CARRY || origin->provenance != COW_FROM_PARAMETER ||
        origin->value->number != 1) {
        return false;
    }
    const zend_execute_data *caller = origin->at.frame->prev_execute_data;
    if (!caller || !cow_frame_is_builtin(caller) ||
        !zend_string_equals_literal(caller->func->common.function_name, "array_reduce")) {
        return false;
    }
    const zend_execute_data *owner = caller->prev_execute_data;
    cow_advise(facts, COW_REMEDY_REDUCE);
    return cow_establish(facts, COW_IF(FREE_VARIABLE),
                         owner && cow_frame_is_php(owner) &&
                             cow_body_is_closed(cow_body_of(&owner->func->op_array)));
}
