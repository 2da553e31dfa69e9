#include "src/source/privacy.h"

#include "src/engine/compat.h"
#include "src/source/calls.h"
#include "src/source/place.h"
#include "src/source/slot.h"

/* Built-ins that take their arguments, and any elements, as they are. */
#define ONLY_MOVING                                                                                \
    " abs array_chunk array_fill array_key_exists array_key_first array_key_last array_keys "      \
    "array_merge array_pop array_push array_replace array_reverse array_shift array_slice "        \
    "array_unshift array_values base64_encode bin2hex ceil chr count crc32 date dechex explode "   \
    "floor hrtime htmlspecialchars intdiv is_array is_int is_string ltrim md5 microtime mt_rand "  \
    "number_format ord pack range round rtrim sha1 sprintf str_pad str_repeat str_split strlen "   \
    "strrev strtolower strtoupper substr time trim ucfirst "

/* These convert or compare elements, which calls the methods of an object. */
#define CONVERTING                                                                                 \
    " array_combine array_fill_keys array_flip array_sum implode join json_encode max min "        \
    "str_replace "
#define MAX_CONVERTED 256

/* Opcodes with no node of their own kind, which work on their operands and no more. */
static const bool is_harmless[256] = {
    [ZEND_NOP] = true,
    [ZEND_EXT_STMT] = true,
    [ZEND_JMP] = true,
    [ZEND_DIV] = true,
    [ZEND_POW] = true,
    [ZEND_SL] = true,
    [ZEND_SR] = true,
    [ZEND_BW_AND] = true,
    [ZEND_BW_OR] = true,
    [ZEND_BW_XOR] = true,
    [ZEND_BW_NOT] = true,
    [ZEND_CHECK_VAR] = true,
    [ZEND_CHECK_FUNC_ARG] = true,
#ifdef ZEND_JMP_FRAMELESS
    [ZEND_JMP_FRAMELESS] = true,
#endif
};

bool cow_body_is_closed(const cow_body *body)
{
    COW_EACH_NODE(body, node)
    {
        if (cow_node_uses_variables_by_name(node)) {
            return false;
        }
    }
    return !body->top_level && cow_bodies_spend(body->node_count / 8);
}

static bool is_lent_to_builtin(const cow_point *point, const cow_node *place)
{
    const cow_node *call = cow_node_call(place);
    const zend_function *callee = call ? cow_callee(point, call) : NULL;
    return callee && callee->type == ZEND_INTERNAL_FUNCTION && !callee->common.scope;
}

static bool binds(const cow_point *point, const cow_node *place)
{
    const cow_node *user = place->user;
    if (cow_is(user, COW_IS_ASSIGNMENT) && user->left == place) {
        return user->by_reference ||
               (cow_is(user->right, COW_IS_PARAMETER) && user->right->by_reference);
    }
    return cow_treatment_of(point, place) == COW_BOUND && !is_lent_to_builtin(point, place);
}

static bool is_part_of(const cow_node *place, const cow_node *binder)
{
    const cow_node *user = place->user;
    return binder && user &&
           (user == binder ||
            (cow_is(user->right, COW_IS_LOOP_VALUE) && user->right->left == binder));
}

static bool is_never_bound(const cow_point *point, const cow_node *variable, const cow_node *binder)
{
    COW_EACH_NODE(point->body, node)
    {
        if (node->form == COW_IS_VARIABLE && node->number == variable->number) {
            const cow_node *place = cow_place_whole(node);
            if (binds(point, place) && !is_part_of(place, binder)) {
                return false;
            }
        }
    }
    return cow_bodies_spend(point->body->node_count / 8);
}

static bool is_private(const cow_point *point, const cow_node *node, const cow_node *binder,
                       int depth)
{
    if (!node || node->form == COW_IS_LITERAL) {
        return true;
    }
    if (node->form == COW_IS_VARIABLE) {
        return is_never_bound(point, node, binder);
    }
    return (node->form == COW_IS_ELEMENT || node->form == COW_IS_OPERATION) && depth > 0 &&
           is_private(point, node->left, binder, depth - 1) &&
           is_private(point, node->right, binder, depth - 1);
}

bool cow_place_is_private(const cow_point *point, const cow_node *place, const cow_node *binder)
{
    return cow_place_variable(place) && !point->body->returns_reference &&
           cow_body_is_closed(point->body) && is_private(point, place, binder, 8);
}

bool cow_call_only_computes(const cow_point *point, const cow_node *call)
{
    const zend_function *callee =
        cow_node_calls(call, ONLY_MOVING) || cow_node_calls(call, CONVERTING)
            ? cow_callee(point, call)
            : NULL;
    return callee && callee->type == ZEND_INTERNAL_FUNCTION;
}

/* An object may be stored, and have its properties read. Anything else can call a method. */
static bool is_used_quietly(const cow_node *value)
{
    const cow_node *taker = cow_node_taker(value);
    if (cow_is(taker, COW_IS_ITEM)) {
        return taker->user->form == COW_IS_ARRAY && taker->left == value && !cow_is_spread(taker);
    }
    return !taker || (taker->form == COW_IS_PROPERTY && taker->left == value) ||
           (taker->form == COW_IS_ASSIGNMENT && taker->left != value);
}

static bool is_flat(const zend_array *array)
{
    for (uint32_t i = 0; i < array->nNumUsed; i++) {
        if (i == MAX_CONVERTED || Z_TYPE_P(cow_element_at(array, i)) > IS_STRING) {
            return false;
        }
    }
    return true;
}

/* Whether a converting built-in gets only literals, and places that have no object in them. */
static bool converts_quietly(const cow_point *point, const cow_node *call)
{
    COW_EACH_ITEM(call, item)
    {
        const zval *value = cow_slot_of(point->frame, item->left).value;
        bool scalar = cow_is_operation(item->left, '.') || cow_is(item->left, COW_IS_COUNT);
        if (!scalar && (!value || (Z_TYPE_P(value) == IS_ARRAY && !is_flat(Z_ARR_P(value))))) {
            return false;
        }
    }
    return true;
}

static bool is_quiet_place(const cow_point *point, const cow_node *place)
{
    cow_slot slot = cow_slot_of(point->frame, place);
    bool found = place->form == COW_IS_PROPERTY ? slot.container != NULL
                                                : place->form != COW_IS_STATIC || slot.property;
    return found && slot.guard <= COW_READONLY &&
           (!slot.value || Z_TYPE_P(slot.value) != IS_OBJECT || is_used_quietly(place));
}

static bool is_quiet(const cow_point *point, const cow_node *node)
{
    switch (node->form) {
        case COW_IS_VARIABLE:
        case COW_IS_STATIC:
        case COW_IS_PROPERTY:
        case COW_IS_ELEMENT:
        case COW_IS_THIS:
            return is_quiet_place(point, node);
        case COW_IS_CALL:
            return cow_call_only_computes(point, node) &&
                   (!cow_node_calls(node, CONVERTING) || converts_quietly(point, node));
        case COW_IS_OTHER:
            return node->step < point->body->length &&
                   is_harmless[point->body->opcodes[node->step].opcode];
        case COW_IS_NAMED:
        case COW_IS_GLOBALS:
        case COW_IS_CLONE:
        case COW_IS_CAPTURE:
        case COW_IS_YIELD:
        case COW_IS_OPAQUE:
            return false;
        default:
            return true;
    }
}

bool cow_steps_are_quiet(const cow_point *point, uint32_t first, uint32_t last)
{
    for (uint32_t step = first; step <= last; step++) {
        COW_EACH_NODE_AT(point->body, step, node)
        {
            if (!is_quiet(point, node) || !cow_bodies_spend(1)) {
                return false;
            }
        }
    }
    return true;
}
