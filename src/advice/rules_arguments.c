/* The written value came in through by-value parameters, perhaps through several calls. */

#include "src/advice/rules.h"

#include "src/advice/callers.h"
#include "src/holders/holders.h"
#include "src/engine/frames.h"

#define MAX_CALLS 8

/* The search for other callers may spend a base, and a unit for so many bytes copied. */
#define CALLERS_BUDGET 8000
#define BYTES_PER_UNIT 32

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
    bool certain;  /* of that fate */
    bool returned; /* each function so far returns nothing but the changed value */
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
    cow_search moves = {.events = COW_MOVED | COW_OWN_CODE, .place = argument, .goal = place->user};
    bool moved = cow_flow_finds(at, moves) ||
                 cow_flow_finds_among(at, cow_node_first_step(cow_node_statement(argument)),
                                      at->step, moves);
    return moved ? NULL : place->user;
}

static void judge(const cow_facts *facts, passing *pass)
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
        pass->certain = cow_node_is_pure(argument) && !cow_flow_finds(call, uses) &&
                        !cow_place_is_used_elsewhere(facts, call, argument);
    } else if (cow_is(argument, COW_IS_VARIABLE) && !cow_place_has_alias(call, argument) &&
               !cow_flow_finds(call, uses) && !cow_place_is_used_elsewhere(facts, call, argument)) {
        pass->fate = ABANDONED;
        pass->certain = true;
    } else {
        uses.events |= COW_OWN_CODE;
        pass->fate = KEPT;
        pass->next_use = cow_flow_find(call, uses);
    }
}

/* Goes up the stack for as long as a reference would do, and more holders are left to explain. */
static void follow(const cow_facts *facts, chain *found)
{
    cow_point at = facts->origin.at;
    const cow_node *parameter = facts->origin.assignment;
    bool returned = returns_only(&at, parameter->left, NULL);
    for (found->count = 0; parameter && found->count < MAX_CALLS;) {
        passing *pass = &found->calls[found->count++];
        *pass = (passing){cow_point_of_caller(&at), at.frame->func, .returned = returned};
        if (pass->call.body) {
            pass->argument = cow_argument_for(&pass->call, pass->callee, parameter->right->number);
        }
        judge(facts, pass);
        if (pass->fate < ASSIGNED || found->count >= facts->others ||
            !cow_is(pass->argument, COW_IS_VARIABLE)) {
            return;
        }
        at = pass->call;
        cow_definitions sources = cow_flow_sources(&at, pass->argument);
        parameter = cow_parameter_source(&at, &sources);
        returned &=
            returns_only(&at, pass->fate == ASSIGNED ? pass->argument : NULL, cow_point_node(&at));
    }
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

static const zend_function *first_declaration(const zend_function *method)
{
    return method->common.prototype ? method->common.prototype : method;
}

/* A method's signature has to stay in step with all that it overrides and that override it. Returns
 * false if those cannot all be named, or changed. */
static bool list_declarations(const cow_facts *facts, cow_term *list, const zend_function *callee)
{
    const zend_class_entry *scope = callee->common.scope;
    bool listed = cow_advise_function(facts, list, callee);
    if (!scope || (callee->common.fn_flags & (ZEND_ACC_PRIVATE | ZEND_ACC_CLOSURE)) ||
        callee == scope->constructor ||
        (!callee->common.prototype && (scope->ce_flags & ZEND_ACC_FINAL))) {
        return listed;
    }
    const zend_class_entry *top = first_declaration(callee)->common.scope;
    zval *entry;
    ZEND_HASH_REVERSE_FOREACH_VAL(EG(class_table), entry) {
        const zend_class_entry *ce = Z_TYPE_P(entry) == IS_PTR ? Z_CE_P(entry) : NULL;
        if (!listed || (ce && ce->type != ZEND_USER_CLASS)) {
            break;
        }
        if (ce && ce != scope && (ce->ce_flags & ZEND_ACC_LINKED) && instanceof_function(ce, top)) {
            const zend_function *own =
                zend_hash_find_ptr_lc(&ce->function_table, callee->common.function_name);
            listed = !own || own->common.scope != ce || cow_advise_function(facts, list, own);
        }
    }
    ZEND_HASH_FOREACH_END();
    return listed && top->type == ZEND_USER_CLASS;
}

typedef struct {
    const cow_facts *facts;
    const passing *pass;
} known_call;

/* In a function that is not running, and so has no frame to show its aliases. */
static bool gives_up(const cow_point *call, const cow_node *argument)
{
    cow_search uses = {.events = COW_USED, .place = argument, .until = argument};
    return cow_is_place(argument) &&
           (assignment_back(call, argument) ||
            (cow_is(argument, COW_IS_VARIABLE) && !cow_variable_may_get_alias(call, argument) &&
             !cow_flow_finds(call, uses)));
}

static bool could_pass_reference(const void *context, const cow_point *at)
{
    const known_call *known = context;
    const passing *pass = known->pass;
    uint32_t position = cow_argument_position(pass->callee, cow_node_taker(pass->argument));
    passing other = {.call = *at, .argument = cow_argument_for(at, pass->callee, position)};
    if (at->body != pass->call.body) {
        return gives_up(at, other.argument);
    }
    other.call.frame = pass->call.frame;
    judge(known->facts, &other);
    return other.fate >= ASSIGNED;
}

static bool other_calls_agree(const cow_facts *facts, const passing *pass)
{
    size_t earned = MIN(facts->site->bytes / BYTES_PER_UNIT, COW_MAX_SCAN_BUDGET);
    return cow_callers_agree(&(cow_caller_search){.call = &pass->call,
                                                  .callee = pass->callee,
                                                  .top = facts->sighting->top,
                                                  .budget = CALLERS_BUDGET + (zend_long)earned,
                                                  .agrees = could_pass_reference,
                                                  .context = &(known_call){facts, pass}});
}

static bool advise_references(cow_facts *facts, const chain *found, uint32_t count, bool whole)
{
    const passing *top = &found->calls[count - 1];
    bool proved = whole && !(facts->result->seen & COW_SEEN_KEEPING_CALLER);
    bool listed = true;
    cow_term callees;
    cow_term declarations;
    callees.size = declarations.size = 0;
    for (uint32_t i = count; i-- > 0;) {
        const passing *pass = &found->calls[i];
        if (i + 1 == count || pass[1].callee != pass->callee) {
            cow_advise_function(facts, &callees, pass->callee);
            listed = listed && list_declarations(facts, &declarations, pass->callee);
        }
        proved = proved && listed && pass->certain && other_calls_agree(facts, pass);
    }
    cow_diagnosis_set(facts->result, COW_ROLE_FUNCTIONS, listed ? &declarations : &callees);
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &top->call, top->argument);
    cow_advise_frame(facts, COW_ROLE_CALLER, top->call.frame);
    facts->result->crowded = !listed;
    facts->result->detail = top->returned && listed;
    facts->result->line = cow_body_line(top->call.body, top->call.step);
    return cow_advise(
        facts, top->fate == ASSIGNED ? COW_ADVICE_ROUND_TRIP : COW_ADVICE_SPENT_ARGUMENT, proved);
}

bool cow_rule_round_trip(cow_facts *facts)
{
    if (facts->origin.provenance != COW_FROM_PARAMETER) {
        return false;
    }
    chain found;
    bool whole;
    follow(facts, &found);
    uint32_t count = calls_to_change(&found, &whole, facts->others);
    if (found.calls[0].fate < ASSIGNED || (count == 0 && found.calls[0].fate != ASSIGNED)) {
        facts->result->seen |= COW_SEEN_KEEPING_CALLER;
    }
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
    if (facts->origin.provenance != COW_FROM_PARAMETER) {
        return false;
    }
    chain found;
    follow(facts, &found);
    const passing *last = &found.calls[found.count - 1];
    if (last->fate != GUARDED && !goes_from_getter_to_setter(last)) {
        return false;
    }
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &last->call, last->argument);
    bool hooked = cow_slot_of(last->call.frame, last->argument).guard == COW_HOOKED;
    return cow_advise(facts, hooked ? COW_ADVICE_THROUGH_HOOKS : COW_ADVICE_THROUGH_GETTER, false);
}

bool cow_rule_argument(cow_facts *facts)
{
    if (facts->origin.provenance != COW_FROM_PARAMETER) {
        return false;
    }
    chain found;
    bool whole;
    follow(facts, &found);
    uint32_t count = calls_to_change(&found, &whole, facts->others);
    if (count > 0 && whole) {
        return advise_references(facts, &found, count, whole);
    }
    if (cow_rule_release(facts)) {
        return true;
    }

    const passing *last = &found.calls[found.count - 1];
    cow_term functions;
    functions.size = 0;
    for (uint32_t i = found.count; i-- > 0;) {
        cow_advise_function(facts, &functions, found.calls[i].callee);
    }
    cow_diagnosis_set(facts->result, COW_ROLE_FUNCTIONS, &functions);
    cow_advise_frame(facts, COW_ROLE_CALLER, facts->origin.at.frame);
    if (last->fate == KEPT) {
        cow_advise_node_of(facts, COW_ROLE_HOLDER, &last->call, last->argument);
        facts->result->line = cow_body_line(last->call.body, last->next_use);
    } else {
        cow_advise_holder(facts,
                          facts->holders->count >= found.count && found.count > 1
                              ? &facts->holders->items[found.count - 1]
                              : cow_facts_holder(facts, 0),
                          false);
    }
    bool settled = cow_facts_copy_is_settled(facts);
    if (settled || last->fate != KEPT) {
        return cow_advise(facts, settled ? COW_ADVICE_KEPT_ARGUMENT : COW_ADVICE_SNAPSHOT,
                          settled && facts->result->line > 0);
    }
    return cow_advise(facts, COW_ADVICE_SCRATCH_ARGUMENT, false);
}

bool cow_rule_reduce(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    if (!COW_REDUCE_KEEPS_CARRY || origin->provenance != COW_FROM_PARAMETER ||
        origin->value->number != 1) {
        return false;
    }
    const zend_execute_data *caller = origin->at.frame->prev_execute_data;
    return caller && cow_frame_is_builtin(caller) &&
           zend_string_equals_literal(caller->func->common.function_name, "array_reduce") &&
           cow_advise(facts, COW_ADVICE_REDUCE, true);
}
