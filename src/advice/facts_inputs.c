/* The facts about a new value that is made from old ones: its inputs, and where it goes. */

#include "src/advice/facts.h"

#include "src/engine/frames.h"
#include "src/engine/operands.h"

/* How far a result is followed, and how deep into the inputs it may get back. */
#define MAX_HOPS 6
#define MAX_NESTING 3

uint32_t cow_join_parts(const cow_node *node, const cow_node **parts)
{
    uint32_t count = 1;
    for (const cow_node *join = node; cow_is_operation(join, '.'); join = join->left) {
        count++;
    }
    for (uint32_t at = count; at-- > 0; node = node->left) {
        if (at < COW_MAX_INPUTS) {
            parts[at] = at > 0 ? node->right : node;
        }
    }
    return count;
}

static void list_items(cow_making *making, const cow_node *list)
{
    COW_EACH_ITEM(list, item)
    {
        bool displaced = list->form == COW_IS_CALL && (item->right || cow_is_spread(item));
        if (displaced || making->count == COW_MAX_INPUTS) {
            making->complete = false;
            return;
        }
        making->inputs[making->count++] = item->left;
    }
}

static bool has_call_frame(const cow_facts *facts)
{
    return facts->sighting->top != facts->sighting->frame;
}

/* The operand of the running opline that an input is; of type IS_UNUSED if it is none. */
static cow_operand operand_for(const cow_facts *facts, const cow_node *input)
{
    const zend_op *opline = facts->sighting->opline;
    const cow_node *taker = cow_node_taker(input);
    if (!taker || taker->step != facts->at.step) {
        return (cow_operand){0};
    }
    if (opline->opcode == ZEND_ADD) {
        return input == facts->making.inputs[0] ? cow_op1(opline) : cow_op2(opline);
    }
    if (opline->opcode == ZEND_ADD_ARRAY_UNPACK) {
        return cow_op1(opline);
    }
    return taker->form == COW_IS_UPDATE && input == taker->right ? cow_compound_value(opline)
                                                                 : (cow_operand){0};
}

const zval *cow_facts_input(const cow_facts *facts, uint32_t index)
{
    zend_execute_data *call = facts->sighting->top;
    if (!has_call_frame(facts)) {
        const cow_node *input = index < facts->making.count ? facts->making.inputs[index] : NULL;
        cow_operand operand = operand_for(facts, input);
        return operand.type != IS_UNUSED ? cow_operand_value(facts->at.frame, operand)
                                         : cow_slot_of(facts->at.frame, input).value;
    }
    zval *value = index < ZEND_CALL_NUM_ARGS(call) ? ZEND_CALL_ARG(call, index + 1) : NULL;
    return value && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

static const cow_node *largest_spread(const cow_facts *facts)
{
    const cow_node *largest = NULL;
    uint32_t most = 0;
    for (uint32_t i = 0; i < facts->making.count; i++) {
        const zval *value = cow_facts_input(facts, i);
        const cow_node *item = cow_node_taker(facts->making.inputs[i]);
        /* What is no place has whatever the others have not. */
        uint32_t size = value && Z_TYPE_P(value) == IS_ARRAY
                            ? Z_ARR_P(value)->nNumOfElements
                            : (uint32_t)(facts->sighting->copy.elements / 2);
        if (item && cow_is_spread(item) && (!largest || size > most)) {
            largest = facts->making.inputs[i];
            most = size;
        }
    }
    return largest;
}

/* The place of `$place ?? []` or `$place ?? ''`; any other node itself. */
static const cow_node *without_default(const cow_node *input)
{
    const zval *other =
        cow_is(input, COW_IS_CHOICE) && input->symbol == '?' && cow_is(input->right, COW_IS_LITERAL)
            ? input->right->literal
            : NULL;
    bool empty = other && (Z_TYPE_P(other) == IS_ARRAY
                               ? Z_ARR_P(other)->nNumOfElements == 0
                               : Z_TYPE_P(other) == IS_STRING && Z_STRLEN_P(other) == 0);
    return empty && cow_is_place(input->left) ? input->left : input;
}

static const cow_node *copied_input(const cow_facts *facts)
{
    const cow_node *operation = facts->operation;
    uint8_t input = facts->sighting->input;
    if (operation->form == COW_IS_ARRAY) {
        return largest_spread(facts);
    }
    if (operation->form == COW_IS_OPERATION && !operation->number) {
        return input == 0 ? without_default(operation->left) : operation->right;
    }
    return input < facts->making.count ? facts->making.inputs[input] : NULL;
}

static bool gets_back(const cow_point *at, const cow_node *value, const cow_node *place, int hops);

/* Through a variable, or through the parts of a list assignment, which all share their left. */
static bool gets_back_indirectly(const cow_point *at, const cow_node *value, const cow_node *place,
                                 int hops)
{
    const cow_node *end = at->body->nodes + at->body->node_count;
    bool variable = value->form == COW_IS_VARIABLE;
    for (const cow_node *node = value + 1; node < end && cow_bodies_spend(1); node++) {
        bool takes = variable ? node->form == COW_IS_VARIABLE && node->name == value->name
                              : node->form == COW_IS_ELEMENT && node->left == value;
        if (takes && node->access == COW_REPLACED) {
            break;
        }
        if (takes && gets_back(at, node, place, hops)) {
            return true;
        }
    }
    return false;
}

/* Whether the value, or something made from it, is assigned to the place further down. */
static bool gets_back(const cow_point *at, const cow_node *value, const cow_node *place, int hops)
{
    const cow_node *taker = cow_node_taker(value);
    if (!taker || hops-- == 0) {
        return false;
    }
    switch (taker->form) {
        case COW_IS_ASSIGNMENT:
            return taker->left != value && (cow_nodes_are_alike(taker->left, place) ||
                                            (taker->left->form == COW_IS_VARIABLE &&
                                             gets_back_indirectly(at, taker->left, place, hops)));
        case COW_IS_ELEMENT:
            return taker->left == value &&
                   (value->form == COW_IS_CALL ? gets_back_indirectly(at, value, place, hops)
                                               : gets_back(at, taker, place, hops));
        case COW_IS_ITEM:
            return (value->form != COW_IS_VARIABLE || taker->number == 1) &&
                   gets_back(at, taker->user, place, hops);
        case COW_IS_OPERATION:
        case COW_IS_CAST:
            return gets_back(at, taker, place, hops + cow_is_operation(value, '.'));
        default:
            return false;
    }
}

/* A built-in such as preg_match() gives its result through an argument. */
static bool output_gets_back(const cow_facts *facts, const cow_node *place)
{
    const cow_node *output = cow_node_calls(facts->operation, " preg_match ")
                                 ? cow_node_item(facts->operation, 3)
                                 : NULL;
    return cow_is(output, COW_IS_VARIABLE) &&
           gets_back_indirectly(&facts->at, output, place, MAX_HOPS);
}

static const cow_node *carried_within(const cow_facts *facts, const cow_node *input, int nesting)
{
    if (cow_is_place(input)) {
        return gets_back(&facts->at, facts->making.whole, input, MAX_HOPS) ||
                       output_gets_back(facts, input)
                   ? input
                   : NULL;
    }
    if (nesting > 0 && cow_is(input, COW_IS_OPERATION)) {
        const cow_node *left = carried_within(facts, input->left, nesting - 1);
        return left ? left : carried_within(facts, input->right, nesting - 1);
    }
    if (nesting > 0 && (cow_is(input, COW_IS_CALL) || cow_is(input, COW_IS_ARRAY))) {
        COW_EACH_ITEM(input, item)
        {
            const cow_node *carried = carried_within(facts, item->left, nesting - 1);
            if (carried || item->number == COW_MAX_INPUTS) {
                return carried;
            }
        }
    }
    return NULL;
}

/* The place is worked out twice, for the input and for the assignment. */
static bool is_replaced(const cow_facts *facts, const cow_node *input)
{
    const cow_node *destination = cow_node_destination(facts->making.whole);
    return cow_is_place(input) && cow_nodes_are_alike(input, destination) &&
           cow_node_is_pure(input) &&
           !cow_flow_finds_among(&facts->at, cow_node_first_step(destination->user),
                                 facts->making.last,
                                 (cow_search){.events = COW_MOVED, .place = input});
}

static bool is_own_operation(const cow_facts *facts)
{
    const cow_node *operation = facts->operation;
    if (has_call_frame(facts)) {
        const zend_function *callee = facts->sighting->top->func;
        return cow_is(operation, COW_IS_CALL) &&
               facts->sighting->top->prev_execute_data == facts->at.frame &&
               (operation->number > COW_CALL_NAMESPACED || facts->is_check ||
                cow_callee(&facts->at, operation) == callee);
    }
    return cow_is(operation, COW_IS_CALL) || cow_is(operation, COW_IS_ARRAY) ||
           cow_is(operation, COW_IS_OPERATION);
}

void cow_facts_list_inputs(cow_facts *facts)
{
    cow_making *making = &facts->making;
    if (!is_own_operation(facts)) {
        facts->operation = NULL;
        return;
    }
    const cow_node *whole = facts->operation;
    making->complete = true;
    if (cow_is_operation(whole, '.')) {
        while (cow_is_operation(whole->user, '.') && whole->user->left == whole) {
            whole = whole->user;
        }
        uint32_t count = cow_join_parts(whole, making->inputs);
        making->count = MIN(count, COW_MAX_INPUTS);
        making->complete = count <= COW_MAX_INPUTS;
    } else if (whole->form == COW_IS_OPERATION) {
        making->inputs[making->count++] = whole->left;
        making->inputs[making->count++] = whole->right;
    } else {
        list_items(making, whole);
    }
    making->inputs[0] = without_default(making->inputs[0]);
    making->whole = whole;
    making->last = whole->user ? MAX(whole->user->step, whole->step) : whole->step;
    facts->subject = copied_input(facts);
}

void cow_facts_trace_result(cow_facts *facts)
{
    cow_making *making = &facts->making;
    /* Where all inputs are copied, the one that matters is the one that the result replaces. So
     * it is where a join copies what the joins before it have made. */
    bool copies_all =
        facts->sighting->copy.type == COW_ARRAY ||
        (cow_is_operation(facts->subject, '.') && cow_is_operation(facts->operation, '.') &&
         facts->subject == facts->operation->left);
    for (uint32_t i = 0; i < making->count && making->replaced < 0; i++) {
        if ((copies_all || making->inputs[i] == facts->subject) &&
            is_replaced(facts, making->inputs[i])) {
            making->replaced = (int)i;
            making->carried = facts->subject = making->inputs[i];
        }
    }
    if (!making->carried && facts->site->count > 1) {
        making->carried = carried_within(facts, facts->subject, MAX_NESTING);
    }
}

bool cow_facts_repeat(const cow_facts *facts, const cow_node *place)
{
    if (facts->site->repeated || facts->site->kind == COW_DERIVED || facts->site->count < 2 ||
        !cow_is_place(place)) {
        return facts->site->repeated;
    }
    const cow_node *root = cow_place_root(place);
    if (root->form != COW_IS_VARIABLE || cow_place_has_alias(&facts->at, root)) {
        return true;
    }
    /* What is assigned in between may be made from the site's own result. */
    bool relayed = place == facts->making.carried && facts->making.replaced < 0;
    return cow_flow_recurs(&facts->at, facts->operation, relayed ? NULL : place);
}
