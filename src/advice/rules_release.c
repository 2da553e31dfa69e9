/* A holder's own code does not read it again, so it can let go before the write. */

#include "src/advice/rules.h"

#include "src/engine/frames.h"

/* The holder's variable as a node of its frame; false if the frame's code does not name it. */
static bool find_variable(const cow_holder *holder, cow_point *at, cow_node *variable)
{
    zend_execute_data *frame = holder ? holder->seen.frame : NULL;
    for (int i = 0; frame && holder->seen.variable && i < frame->func->op_array.last_var; i++) {
        zend_string *name = frame->func->op_array.vars[i];
        if (zend_string_equals(name, holder->seen.variable)) {
            *variable = (cow_node){.form = COW_IS_VARIABLE, .number = (uint32_t)i, .name = name};
            *at = cow_point_at(frame, cow_frame_opline(frame));
            return true;
        }
    }
    return false;
}

bool cow_variable_is_read_again(const cow_point *at, const cow_node *variable)
{
    return cow_flow_finds(
        at, (cow_search){.events = COW_USED | COW_BY_NAME, .place = variable, .until = variable});
}

void cow_advise_next_read(cow_facts *facts, const cow_holder *holder)
{
    cow_point at;
    cow_node variable;
    if (holder && !holder->seen.container && find_variable(holder, &at, &variable)) {
        at = at.frame == facts->at.frame ? facts->at : at;
        cow_advise_step(facts, COW_ROLE_READ, &at, cow_flow_next_use(&at, &variable));
    }
}

/* Whether the variable is read after the start of the point's line, as by an `if` that is there. */
static bool is_read_from_its_line(const cow_point *at, const cow_node *variable)
{
    uint32_t first = cow_node_first_step(cow_node_statement(cow_point_node(at)));
    uint32_t start = 0;
    while (start < first && cow_body_line(at->body, start) != cow_body_line(at->body, first)) {
        start++;
    }
    cow_point line = cow_point_moved(at, start);
    cow_search uses = {.events = COW_USED, .place = variable};
    return cow_flow_finds_among(at, start, first, uses) ||
           (!cow_flow_finds_among(at, start, first,
                                  (cow_search){.events = COW_CHANGED, .place = variable}) &&
            cow_variable_is_read_again(&line, variable));
}

/* The variable would be unset before the statement that its frame is in, so that counts too. */
static bool is_dead(const cow_facts *facts, const cow_holder *holder, cow_point *at, bool *own)
{
    cow_node variable;
    if (!holder->seen.droppable || !find_variable(holder, at, &variable) ||
        (holder->count > 1 && !holder->seen.container)) {
        return false;
    }
    const cow_node *written = cow_place_variable(facts->subject);
    if (at->frame == facts->at.frame) {
        *at = facts->at;
        if (cow_nodes_are_alike(written, &variable)) {
            return false;
        }
    }
    const cow_node *running = cow_point_node(at);
    if (!running || cow_place_has_alias(at, &variable) ||
        cow_flow_finds_among(at, cow_node_first_step(cow_node_statement(running)),
                             MAX(at->step, cow_node_statement(running)->step),
                             (cow_search){.events = COW_USED | COW_BY_NAME, .place = &variable}) ||
        cow_variable_is_read_again(at, &variable)) {
        return false;
    }
    /* A parameter also shows in backtraces. */
    *own = *own && cow_place_is_private(at, &variable, NULL) &&
           variable.number >= at->frame->func->op_array.num_args &&
           !is_read_from_its_line(at, &variable);
    return true;
}

bool cow_rule_release(cow_facts *facts)
{
    const cow_holders *holders = facts->holders;
    cow_point at = {0};
    uint32_t released = 0;
    bool own = true;
    bool direct = true; /* each holder is the variable itself, so that nothing else goes with it */
    for (uint32_t i = 0; i < holders->count; i++) {
        const cow_holder *holder = &holders->items[i];
        if (holder->seen.frame != holders->items[0].seen.frame ||
            !is_dead(facts, holder, &at, &own)) {
            return false;
        }
        released += holder->count;
        direct &= !holder->seen.container;
    }
    if (released == 0 || released != facts->others) {
        return false;
    }
    for (uint32_t i = 0; i < holders->count; i++) {
        const cow_holder *holder = &holders->items[i];
        cow_advise_holder(facts, i == 0 ? COW_ROLE_HOLDER : COW_ROLE_OTHERS, holder, true);
    }
    cow_advise_step(facts, COW_ROLE_STATEMENT, &at,
                    cow_node_first_step(cow_node_statement(cow_point_node(&at))));
    cow_advise(facts, COW_REMEDY_RELEASE);
    cow_establish(facts, COW_IF(NOT_READ_AGAIN), own);
    return cow_establish_by_checks(facts, COW_IF(POINTER) | (direct ? COW_IF(NO_DESTRUCTORS) : 0));
}
