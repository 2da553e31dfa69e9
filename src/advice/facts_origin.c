/* The facts about where a written variable got the value that it shares. */

#include "src/advice/facts.h"

#define MAX_CALLERS 8
#define MAX_CHOICES 4

cow_slot cow_facts_slot_through(const cow_facts *facts, const cow_point *at, const cow_node *place)
{
    return cow_slot_from(facts->at.frame, facts->subject, facts->origin.prefix,
                         cow_slot_of(at->frame, place));
}

const cow_node *cow_argument_for(const cow_point *call, const zend_function *callee,
                                 uint32_t position)
{
    /* Through __call() the arguments arrive in an array. */
    const zend_string *name = callee->common.function_name;
    if (name && ZSTR_VAL(name)[0] == '_' &&
        cow_is_listed(" __call __callStatic ", ZSTR_VAL(name))) {
        return NULL;
    }
    COW_EACH_ITEM(cow_point_node(call), item)
    {
        if (cow_is_spread(item)) {
            break;
        }
        if (cow_argument_position(callee, item) == position) {
            return item->left;
        }
    }
    return NULL;
}

static const cow_node *parameter_among(const cow_point *at, const cow_definitions *sources,
                                       bool by_reference)
{
    for (uint32_t i = 0; i < sources->count; i++) {
        const cow_node *value = sources->items[i]->right;
        if (cow_is(value, COW_IS_PARAMETER) &&
            (ARG_SHOULD_BE_SENT_BY_REF(at->frame->func, value->number) != 0) == by_reference) {
            return sources->items[i];
        }
    }
    return NULL;
}

const cow_node *cow_parameter_source(const cow_point *at, const cow_definitions *sources)
{
    return parameter_among(at, sources, false);
}

/* A by-reference parameter is its caller's variable, so the story goes on there. */
static void climb_references(cow_value_origin *origin)
{
    for (int level = 0; level < MAX_CALLERS; level++) {
        const cow_node *bound = parameter_among(&origin->at, &origin->sources, true);
        cow_point call =
            bound && origin->sources.count == 1 ? cow_point_of_caller(&origin->at) : (cow_point){0};
        const cow_node *argument =
            call.body ? cow_argument_for(&call, origin->at.frame->func, bound->right->number)
                      : NULL;
        if (!cow_is(argument, COW_IS_VARIABLE)) {
            return;
        }
        origin->prefix = origin->prefix ? origin->prefix : cow_place_root(origin->variable);
        origin->at = call;
        origin->variable = argument;
        origin->sources = cow_flow_sources(&call, argument);
    }
}

static cow_value_source provenance_of(const cow_node *value)
{
    if (cow_is(cow_place_root(value), COW_IS_LOOP_VALUE)) {
        return COW_FROM_LOOP;
    }
    if (cow_is(value, COW_IS_PARAMETER)) {
        return COW_FROM_PARAMETER;
    }
    if (cow_is_place(value) || cow_is(cow_place_root(value), COW_IS_CONSTANT)) {
        return COW_FROM_PLACE;
    }
    return cow_is(value, COW_IS_LITERAL) ? COW_FROM_UNKNOWN : COW_FROM_EXPRESSION;
}

typedef enum {
    NO,
    PERHAPS, /* its slot cannot be found, so only the code can tell */
    YES
} answer;

static answer still_holds(const cow_facts *facts, const cow_node *value)
{
    cow_point at = facts->origin.at;
    if (cow_is(value, COW_IS_PARAMETER)) {
        const zend_function *callee = at.frame->func;
        if (ARG_SHOULD_BE_SENT_BY_REF(callee, value->number)) {
            return NO;
        }
        at = cow_point_of_caller(&at);
        value = at.body ? cow_argument_for(&at, callee, value->number) : NULL;
    }
    cow_slot slot = cow_facts_slot_through(facts, &at, value);
    if (cow_slot_holds(slot, facts->sighting->source) && slot.value != facts->sighting->writer) {
        return YES;
    }
    bool let_go = cow_is(value, COW_IS_VARIABLE) || (slot.value && cow_is(value, COW_IS_PROPERTY));
    return let_go && at.frame == facts->origin.at.frame ? NO : PERHAPS;
}

/* Whether the place is given a new value on every way from the assignment to the write. If it holds
 * the same as the variable, it has then taken that from the variable. */
static bool is_replaced_since(const cow_value_origin *origin, const cow_node *assignment,
                              const cow_node *place)
{
    cow_point assigned = cow_point_moved(&origin->at, assignment->step);
    cow_node write = {.step = origin->at.step};
    return cow_is_place(place) &&
           !cow_flow_finds(&assigned,
                           (cow_search){.events = COW_ARRIVED, .until = place, .goal = &write});
}

/* Takes the likeliest of the values that an assignment chooses from. */
static void consider(cow_facts *facts, const cow_node *assignment, const cow_node *value,
                     answer *best, int depth)
{
    cow_value_origin *origin = &facts->origin;
    if (cow_is(value, COW_IS_CHOICE) || cow_is(value, COW_IS_ASSIGNMENT)) {
        if (depth > 0) {
            consider(facts, assignment, value->left, best, depth - 1);
            consider(facts, assignment, value->right, best, depth - 1);
        }
        return;
    }
    cow_value_source provenance = provenance_of(value);
    answer holds = provenance == COW_FROM_UNKNOWN ? NO : still_holds(facts, value);
    if (holds > *best && !is_replaced_since(origin, assignment, value)) {
        *best = holds;
        origin->provenance = provenance;
        origin->assignment = assignment;
        origin->value = value;
    }
}

/* Whether something may have got the value from the variable, and not the other way round. A loop
 * or a call that had it may have ended since, so those count only if such a holder is there. */
static bool was_handed_out(const cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    unsigned takers = COW_HELD(FOREACH) | COW_HELD(ARGUMENT) | COW_HELD(GENERATOR) |
                      COW_HELD(FIBER) | COW_HELD(BACKTRACE);
    bool from_call = origin->provenance == COW_FROM_EXPRESSION;
    return cow_flow_finds(&origin->at,
                          (cow_search){.direction = COW_BACKWARD,
                                       .events = from_call || cow_facts_holder(facts, takers)
                                                     ? COW_HANDED
                                                     : COW_KEPT,
                                       .place = origin->variable,
                                       .until = origin->variable}) ||
           (from_call && cow_place_has_alias(&origin->at, origin->variable));
}

void cow_facts_trace_origin(cow_facts *facts)
{
    cow_value_origin *origin = &facts->origin;
    *origin = (cow_value_origin){.at = facts->at, .variable = facts->subject};
    origin->sources = cow_flow_sources(&facts->at, facts->subject);
    climb_references(origin);

    answer best = NO;
    bool climbed = origin->prefix != NULL;
    const cow_node *chosen = origin->prefix;
    for (uint32_t i = 0; i < origin->sources.count && best != YES; i++) {
        const cow_node *assignment = origin->sources.items[i];
        if (!climbed) {
            origin->prefix = cow_place_prefix(facts->subject, assignment->left);
        }
        if (!assignment->by_reference) {
            consider(facts, assignment, assignment->right, &best, MAX_CHOICES);
        }
        chosen = origin->assignment == assignment ? origin->prefix : chosen;
    }
    origin->prefix = chosen;
    if (best == PERHAPS && was_handed_out(facts)) {
        best = NO;
    }
    if (best == NO) {
        origin->provenance = COW_FROM_UNKNOWN;
        origin->assignment = origin->value = NULL;
    } else {
        origin->variable = origin->assignment->left;
    }
}

bool cow_facts_copy_is_settled(const cow_facts *facts)
{
    const cow_node *variable = cow_place_variable(facts->origin.variable);
    return facts->site->count == 1 || facts->sighting->copy.bytes < COW_WORTH_SAVING || !variable ||
           cow_place_has_alias(&facts->origin.at, variable) ||
           cow_flow_finds(&facts->origin.at,
                          (cow_search){.events = COW_KEPT, .place = variable, .until = variable});
}
