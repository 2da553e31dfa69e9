#include "src/trend/bounds.h"

#include "src/source/flow.h"
#include "src/source/slot.h"

#define MAX_CALLERS 4

/* The number that a node stands for, or the length of its array or string; else 0. */
static size_t extent_of(const cow_point *at, const cow_node *node)
{
    bool measures = cow_is(node, COW_IS_COUNT) || cow_is(node, COW_IS_TEST);
    if (cow_node_calls(node, " count strlen mb_strlen array_keys array_values ")) {
        node = cow_node_item(node, 1);
    }
    const zval *value = cow_slot_of(at->frame, measures ? node->left : node).value;
    switch (value ? Z_TYPE_P(value) : IS_UNDEF) {
        case IS_ARRAY:
            return Z_ARR_P(value)->nNumOfElements;
        case IS_STRING:
            return Z_STRLEN_P(value);
        case IS_LONG:
            return (size_t)MAX(Z_LVAL_P(value), 0);
        default:
            return 0;
    }
}

/* The elements of the array that a running foreach holds. */
static size_t extent_of_loop(const cow_point *at, const cow_node *value)
{
    const zval *held = ZEND_CALL_VAR(at->frame, at->body->opcodes[value->number].op1.var);
    bool counted = Z_TYPE_P(held) == IS_ARRAY && Z_REFCOUNTED_P(held) && cow_slot_checked(held);
    return counted ? Z_ARR_P(held)->nNumOfElements : extent_of(at, value->left->left);
}

/* How often the loop of a node goes round, if it is a loop around the point; else 0. */
static size_t bound_in(const cow_point *at, const cow_node *node)
{
    if (node->form == COW_IS_LOOP_VALUE) {
        bool around = node->number < at->step && at->step < cow_body_loop_end(at->body, node);
        return around ? extent_of_loop(at, node) : 0;
    }
    uint8_t opcode = node->form == COW_IS_TEST ? at->body->opcodes[node->step].opcode : ZEND_NOP;
    bool compares = opcode == ZEND_IS_SMALLER || opcode == ZEND_IS_SMALLER_OR_EQUAL;
    return compares && node->step > at->step ? extent_of(at, node->right) : 0;
}

bool cow_loop_is_bounded_by(cow_point at, size_t size)
{
    for (int level = 0; level <= MAX_CALLERS && at.body; level++, at = cow_point_of_caller(&at)) {
        COW_EACH_NODE(at.body, node)
        {
            size_t bound = bound_in(&at, node);
            cow_node self = {.step = at.step};
            cow_point test = cow_point_moved(&at, node->step);
            if (bound * 10 >= size * 9 && bound * 9 <= size * 10 &&
                cow_flow_finds(&test, (cow_search){.events = COW_ARRIVED, .goal = &self})) {
                return true;
            }
        }
    }
    return false;
}
