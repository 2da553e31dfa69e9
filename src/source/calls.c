#include "src/source/calls.h"

#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/record/code.h"
#include "src/source/place.h"
#include "src/source/slot.h"
#include "zend_closures.h"

static const zend_function *find_function(const cow_node *call)
{
    zend_string *name = cow_node_text(call->right);
    const zend_function *function = name ? cow_find_ignoring_case(EG(function_table), name) : NULL;
    if (!function && name && call->number == COW_CALL_NAMESPACED) {
        const char *global = cow_unqualified(ZSTR_VAL(name));
        return zend_hash_str_find_ptr_lc(EG(function_table), global, strlen(global));
    }
    return function;
}

static const zend_class_entry *class_called(const cow_point *point, const cow_node *call)
{
    if (call->number != COW_CALL_METHOD) {
        return cow_class_of(point->frame, point->body->scope, call->left);
    }
    const zval *object = cow_slot_of(point->frame, call->left).value;
    if (object) {
        return Z_TYPE_P(object) == IS_OBJECT ? Z_OBJCE_P(object) : NULL;
    }
    return cow_is(call->left, COW_IS_THIS) ? point->body->scope : NULL;
}

const zend_function *cow_callee(const cow_point *point, const cow_node *call)
{
    if (call->number <= COW_CALL_NAMESPACED) {
        return find_function(call);
    }
    if (call->number == COW_CALL_DYNAMIC) {
        const zval *callable = cow_slot_of(point->frame, call->right).value;
        bool closure =
            callable && Z_TYPE_P(callable) == IS_OBJECT && Z_OBJCE_P(callable) == zend_ce_closure;
        return closure ? zend_get_closure_method_def(Z_OBJ_P(callable)) : NULL;
    }
    const zend_class_entry *ce = class_called(point, call);
    if (ce && (call->number == COW_CALL_NEW || !call->right)) {
        return ce->constructor ? ce->constructor : (const zend_function *)&zend_pass_function;
    }
    zend_string *name = cow_node_text(call->right);
    return ce && name ? cow_find_ignoring_case(&ce->function_table, name) : NULL;
}

uint32_t cow_argument_position(const zend_function *callee, const cow_node *item)
{
    if (item->right) {
        return cow_node_text(item->right)
                   ? cow_parameter_position(callee, cow_node_text(item->right))
                   : 0;
    }
    return cow_is_spread(item) ? 0 : item->number;
}

cow_treatment cow_treatment_of(const cow_point *point, const cow_node *place)
{
    if (place->access != COW_OFFERED) {
        return place->access;
    }
    const cow_node *call = cow_node_call(place);
    const zend_function *callee = call ? cow_callee(point, call) : NULL;
    uint32_t position = callee ? cow_argument_position(callee, cow_node_taker(place)) : 0;
    return position && !ARG_SHOULD_BE_SENT_BY_REF(callee, position) ? COW_READ : COW_BOUND;
}

/* Whether the call or the loop that the frame is beginning has a reference to the place. */
static bool is_lent(const cow_point *point, const cow_node *place)
{
    const cow_body *body = point->body;
    const cow_node *running = body->steps[cow_frame_opline(point->frame) - body->opcodes].main;
    if (cow_is(running, COW_IS_CALL)) {
        COW_EACH_ITEM(running, item)
        {
            if (item->left->access != COW_READ && cow_place_prefix(place, item->left)) {
                return cow_treatment_of(point, item->left) == COW_BOUND;
            }
        }
    }
    return cow_is(running, COW_IS_LOOP) && running->by_reference &&
           cow_place_prefix(place, running->left);
}

bool cow_place_has_alias(const cow_point *point, const cow_node *place)
{
    uint32_t bound = cow_slot_of(point->frame, place).bound;
    return bound > 1 || (bound == 1 && !is_lent(point, place));
}
