#include "src/source/effects.h"

#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/source/place.h"
#include "src/source/slot.h"
#include "zend_closures.h"

#define MAX_CALL_DEPTH 3

/* A longer callee is not worth reading. */
#define MAX_CALLEE_OPLINES 400

/* Built-ins that use the variables of their caller by name. */
#define USING_VARIABLES " compact extract get_defined_vars func_get_args func_get_arg "

static const zend_function *find_function(const cow_node *call)
{
    zend_string *name = cow_node_text(call->right);
    const zend_function *function = name ? zend_hash_find_ptr_lc(EG(function_table), name) : NULL;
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
    return ce && name ? zend_hash_find_ptr_lc(&ce->function_table, name) : NULL;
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

static bool is_global_scope(const cow_point *point)
{
    return point->frame && cow_frame_symbol_table(point->frame) == &EG(symbol_table);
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

bool cow_variable_may_get_alias(const cow_point *point, const cow_node *variable)
{
    COW_EACH_NODE(point->body, node)
    {
        const cow_node *user = node->user;
        bool assigned = cow_is(user, COW_IS_ASSIGNMENT) && user->left == node;
        if (node->form == COW_IS_OPAQUE || (node->form == COW_IS_NAMED && !node->number) ||
            (cow_nodes_are_alike(node, variable) &&
             (assigned ? user->by_reference ||
                             (cow_is(user->right, COW_IS_PARAMETER) && user->right->by_reference)
                       : cow_treatment_of(point, node) == COW_BOUND))) {
            return true;
        }
    }
    return point->body->top_level;
}

bool cow_keys_have_alias(const cow_point *point, const cow_node *place)
{
    for (; place; place = place->left) {
        if (place->right &&
            (cow_slot_of(point->frame, place->right).bound ||
             (place->right->left && cow_slot_of(point->frame, place->right->left).bound))) {
            return true;
        }
    }
    return false;
}

bool cow_place_is_private(const cow_point *point, const cow_node *place)
{
    return cow_place_variable(place) && !is_global_scope(point) &&
           !cow_place_has_alias(point, place);
}

typedef struct {
    const cow_node *place;
    bool only_changes;
} question;

static bool runs_other_code(const cow_point *point, const cow_node *node, question asked,
                            int depth);

static bool calls_back(const zend_function *builtin, const cow_node *call)
{
    COW_EACH_ITEM(call, item)
    {
        uint32_t position = cow_argument_position(builtin, item);
        if (position > 0 && position <= builtin->common.num_args &&
            (ZEND_TYPE_PURE_MASK(builtin->common.arg_info[position - 1].type) & MAY_BE_CALLABLE)) {
            return !cow_is(item->left, COW_IS_LITERAL) || cow_node_text(item->left);
        }
    }
    /* A method of a built-in class, such as Generator::next(), can lead anywhere. */
    return builtin->common.scope && call->number != COW_CALL_NEW;
}

static bool body_reaches(const zend_op_array *code, question asked, int depth)
{
    if (depth == 0 || code->last > MAX_CALLEE_OPLINES || !cow_bodies_spend(code->last)) {
        return true;
    }
    cow_point inside = {.body = cow_body_of(code)};
    COW_EACH_NODE(inside.body, node)
    {
        bool names_it = node->access != COW_INDEXED && cow_is_place(node) &&
                        !cow_place_variable(node) && cow_places_may_overlap(node, asked.place);
        if (names_it ? !asked.only_changes || cow_treatment_of(&inside, node) != COW_READ
                     : runs_other_code(&inside, node, asked, depth - 1)) {
            return true;
        }
    }
    return false;
}

bool cow_node_reads_around(const cow_node *node, const cow_node *place)
{
    const cow_node *root = cow_place_root(place);
    if (root->form != COW_IS_PROPERTY) {
        return node->form == COW_IS_GLOBALS;
    }
    const cow_node *taker = node->form == root->left->form ? cow_node_taker(node) : NULL;
    return taker && taker->form != COW_IS_PROPERTY && taker->form != COW_IS_CALL &&
           taker->form != COW_IS_RETURN && node->access != COW_REPLACED &&
           cow_nodes_are_alike(node, root->left);
}

static bool runs_other_code(const cow_point *point, const cow_node *node, question asked, int depth)
{
    if (node->form == COW_IS_YIELD || node->form == COW_IS_OPAQUE) {
        return true;
    }
    if (node->form != COW_IS_CALL) {
        return !asked.only_changes && cow_node_reads_around(node, asked.place);
    }
    const zend_function *callee = cow_callee(point, node);
    if (!callee || (callee->common.fn_flags & ZEND_ACC_ABSTRACT)) {
        return true;
    }
    return callee->type == ZEND_INTERNAL_FUNCTION ? calls_back(callee, node)
                                                  : body_reaches(&callee->op_array, asked, depth);
}

bool cow_node_may_reach(const cow_point *point, const cow_node *node, const cow_node *place,
                        bool only_changes)
{
    bool in_variable = cow_place_variable(place) != NULL;
    if (node->form == COW_IS_OPAQUE || (in_variable && cow_node_calls(node, USING_VARIABLES))) {
        return true;
    }
    if (cow_place_is_private(point, place)) {
        return false;
    }
    /* Under its other name, any PHP code may be using it. */
    int depth = cow_place_has_alias(point, place) ? 0 : MAX_CALL_DEPTH;
    return runs_other_code(point, node, (question){place, only_changes}, depth);
}
