#include "src/snapshot/route_names.h"

#include "src/holders/naming.h"
#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/source/body.h"
#include "src/source/spelling.h"

/* How far out the running code is searched for a property's name, and a result is followed. */
#define SPELLING_FRAMES 16
#define RETURNS_FOLLOWED 8

/* The running frame whose code has a dynamic property's name, which is then no data; or NULL. */
static zend_execute_data *frame_that_spells(zend_execute_data *frame, const cow_link *link)
{
    if (link->kind != COW_LINK_DYNAMIC || !link->name) {
        return NULL;
    }
    zval key;
    ZVAL_STR(&key, (zend_string *)link->name);
    for (int i = 0; i < SPELLING_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        if (cow_code_spells_key(&frame->func->op_array, &key)) {
            return frame;
        }
        frame = frame->prev_execute_data;
    }
    return NULL;
}

/* The opline whose result is in this slot of the frame, or NULL. A call's is there before it ends.
 */
static const zend_op *producer_of(const zend_execute_data *frame, const void *slot)
{
    const zend_op *opline = cow_frame_opline(frame);
    cow_operand operand = {.opline = opline, .type = IS_TMP_VAR};
    operand.node.var = (uint32_t)((uintptr_t)slot - (uintptr_t)frame);
    if (cow_opline_ends_call(opline) && opline->result_type != IS_UNUSED &&
        opline->result.var == operand.node.var) {
        return opline;
    }
    return cow_opline_producer(&frame->func->op_array, operand);
}

static const cow_node *node_at(const zend_execute_data *frame, const zend_op *opline)
{
    const zend_op_array *code = &frame->func->op_array;
    return cow_body_of(code)->steps[opline - code->opcodes].main;
}

/* The frame whose place the result of an opline is on its way into, through any returns; or NULL.
 */
static const zend_execute_data *spell_destination(cow_phrase *place, const zend_execute_data *frame,
                                                  const zend_op *opline)
{
    for (int i = 0; i < RETURNS_FOLLOWED; i++) {
        if (cow_spell_destination(place, &frame->func->op_array, opline)) {
            return frame;
        }
        const zend_execute_data *caller = frame->prev_execute_data;
        if (!cow_is(cow_node_taker(node_at(frame, opline)), COW_IS_RETURN) ||
            cow_frame_generator(frame) || !caller || !cow_frame_is_php(caller) ||
            !cow_opline_ends_call(cow_frame_opline(caller))) {
            break;
        }
        frame = caller;
        opline = cow_frame_opline(caller);
    }
    return NULL;
}

/* Names a root that is a temporary for where it is going, or else for the call that made it. */
static bool name_result(cow_holder *holder, cow_code *code, const cow_route *root)
{
    const zend_execute_data *frame = root->link.owner;
    bool temporary = root->link.kind == COW_LINK_TEMPORARY || root->link.kind == COW_LINK_ASSIGNED;
    const zend_op *opline = temporary ? producer_of(frame, root->slot) : NULL;
    if (!opline) {
        return false;
    }
    cow_phrase place;
    cow_phrase_clear(&place);
    const zend_execute_data *owner = spell_destination(&place, frame, opline);
    if (owner) {
        bool global = cow_frame_symbol_table(owner) == &EG(symbol_table);
        holder->kind = global ? COW_HOLDER_GLOBAL : COW_HOLDER_VARIABLE;
        holder->function = global ? NULL : cow_code_function(code, owner->func)->name;
        return cow_term_add(holder->name, COW_PART_CODE, place.text, 0);
    }
    cow_point point = {.body = cow_body_of(&frame->func->op_array),
                       .step = (uint32_t)(opline - frame->func->op_array.opcodes)};
    const cow_node *call = cow_point_node(&point);
    const char *called = cow_is(call, COW_IS_CALL) && call->number != COW_CALL_NEW
                             ? cow_call_name(&point, call)
                             : NULL;
    return called && cow_term_add(holder->name, COW_PART_RESULT, called, 0);
}

/* A path is made of the first links met, so each is named with the holder that it was met in.
 * Returns the kind of holder if it is the last. */
static cow_holder_kind name_step(cow_term *name, cow_code *code, zend_execute_data *top,
                                 const cow_route *step, bool last)
{
    cow_link links[] = {cow_root(COW_LINK_REFERENT, NULL, NULL), step->link};
    links[0].value = (zend_refcounted *)step->holder;
    links[1].parent = 0;
    size_t oplines = 0;
    cow_naming naming = {code, links, frame_that_spells(top, &step->link), &oplines};
    cow_name_link(&naming, &links[1], name);
    cow_term alone;
    return last ? cow_name_chain(&naming, &links[1], &alone).kind : COW_HOLDER_UNKNOWN;
}

void cow_name_route(cow_retainer *retainer, cow_code *code, zend_execute_data *top,
                    const cow_routes *routes, uint32_t route)
{
    const cow_route *root = &routes->items[routes->items[route].start];
    const cow_route *steps[COW_MAX_ROUTE_LINKS];
    uint32_t count = routes->items[route].length;
    for (uint32_t index = count; index > 0; index--) {
        steps[index - 1] = &routes->items[route];
        route = routes->items[route].link.parent;
    }
    cow_link link = root->link;
    link.parent = COW_NO_PARENT;
    size_t oplines = 0;
    cow_term name;
    cow_holder holder = cow_name_chain(&(cow_naming){code, &link, NULL, &oplines}, &link, &name);
    cow_term result = {0};
    holder.name = &result;
    cow_term *path = name_result(&holder, code, root) ? &result : &name;
    retainer->passing = holder.kind == COW_HOLDER_TEMPORARY || root->link.kind == COW_LINK_ARGUMENT;
    for (uint32_t index = 1; index < count; index++) {
        holder.kind = name_step(path, code, top, steps[index], index == count - 1);
    }
    retainer->name = cow_term_keep(path);
    retainer->kind = holder.kind;
    retainer->function = holder.function;
}
