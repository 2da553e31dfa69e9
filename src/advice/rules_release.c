/* Proves that nothing reads a holder again, so that it can let go before the write. */

#include "src/advice/rules.h"

#include "src/engine/frames.h"

/* A deeper stack is not searched, and so proves nothing. */
#define MAX_FRAMES 32

/* How other functions would write a global or, for a NULL name, any property at all. */
typedef struct {
    zval text;
    cow_node name;
    cow_node owner;
    cow_node place;
} foreign_place;

static const cow_node *as_seen_from_outside(foreign_place *made, zend_string *global)
{
    *made = (foreign_place){.place = {.form = COW_IS_PROPERTY, .left = &made->owner}};
    made->place.right = &made->name;
    if (global) {
        ZVAL_STR(&made->text, global);
        made->name = (cow_node){.form = COW_IS_LITERAL, .literal = &made->text};
        made->place = (cow_node){.form = COW_IS_NAMED, .number = true, .right = &made->name};
    }
    return &made->place;
}

/* A place that is written for one frame must not be looked up in another. */
static bool is_used_after(zend_execute_data *frame, const cow_node *place, bool look_up)
{
    cow_point at = cow_point_at(frame, cow_frame_opline(frame));
    at.frame = look_up ? frame : NULL;
    return cow_flow_finds(&at, (cow_search){.events = COW_USED, .place = place});
}

bool cow_place_is_used_elsewhere(const cow_facts *facts, const cow_point *owner,
                                 const cow_node *place)
{
    const cow_node *variable = cow_place_variable(place);
    const zend_array *table = cow_frame_symbol_table(owner->frame);
    bool aliased = cow_place_has_alias(owner, place);
    bool included = variable && table && !owner->frame->func->common.function_name;
    if (variable && !aliased && !included) {
        return false;
    }
    foreign_place made;
    if (variable) {
        place = as_seen_from_outside(&made, aliased ? NULL : variable->name);
    }
    bool inner = true;
    int frames = 0;
    for (zend_execute_data *frame = facts->at.frame; frame && (inner || included);
         frame = frame->prev_execute_data) {
        if (frame == owner->frame) {
            inner = false;
        } else if (cow_frame_is_php(frame) &&
                   (!included || table == &EG(symbol_table) ||
                    table == cow_frame_symbol_table(frame)) &&
                   (++frames > MAX_FRAMES || is_used_after(frame, place, variable != NULL))) {
            return true;
        }
    }
    return false;
}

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

/* The variable would be unset before the statement that its frame is in, so that counts too. */
static uint32_t next_use(const cow_point *at, const cow_node *variable)
{
    const cow_node *running = cow_point_node(at);
    cow_search uses = {.events = COW_USED, .place = variable};
    if (!running || cow_flow_finds_among(at, cow_node_first_step(cow_node_statement(running)),
                                         at->step, uses)) {
        return at->step;
    }
    return cow_flow_next_use(at, variable);
}

uint32_t cow_holder_next_line(const cow_facts *facts, const cow_holder *holder)
{
    cow_point at;
    cow_node variable;
    if (!holder || holder->seen.container || !find_variable(holder, &at, &variable)) {
        return 0;
    }
    at = at.frame == facts->at.frame ? facts->at : at;
    cow_search uses = {.events = COW_USED | COW_OWN_CODE, .place = &variable, .until = &variable};
    return cow_body_line(at.body, cow_flow_find(&at, uses));
}

static bool is_dead(const cow_facts *facts, const cow_holder *holder, cow_point *at)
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
    return !cow_place_has_alias(at, &variable) && next_use(at, &variable) == COW_NOWHERE &&
           !cow_place_is_used_elsewhere(facts, at, &variable);
}

bool cow_rule_release(cow_facts *facts)
{
    const cow_holders *holders = facts->holders;
    cow_phrase code;
    cow_phrase_clear(&code);
    cow_point at = {0};
    uint32_t released = 0;
    for (uint32_t i = 0; i < holders->count; i++) {
        const cow_holder *holder = &holders->items[i];
        if (holder->seen.frame != holders->items[0].seen.frame || !is_dead(facts, holder, &at)) {
            return false;
        }
        released += holder->count;
        if (i == 0 || holder->seen.variable != holder[-1].seen.variable) {
            cow_phrase_add(&code, i == 0 ? "unset(" : ", ");
            cow_spell_variable(&code, holder->seen.variable);
        }
    }
    cow_phrase_add(&code, ")");
    if (released == 0 || released != facts->others || code.partial) {
        return false;
    }
    cow_term term;
    term.size = 0;
    cow_term_add(&term, COW_PART_CODE, code.text, 0);
    cow_diagnosis_set(facts->result, COW_ROLE_CODE, &term);
    cow_advise_holder(facts, &holders->items[0], false);
    const cow_node *statement = cow_node_statement(cow_point_node(&at));
    facts->result->line = cow_body_line(at.body, cow_node_first_step(statement));
    facts->result->crowded = holders->count > 1;
    return cow_advise(facts, COW_ADVICE_RELEASE, true);
}
