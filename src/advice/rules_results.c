/* The input stays, and the result is a value of its own. */

#include "src/advice/rules.h"

#include "src/source/spelling.h"
#include "src/trend/growth.h"

bool cow_rule_swap(cow_facts *facts)
{
    /* After its last element is taken, an array that is not the statement's value is freed. */
    const zend_op *first = facts->sighting->opline;
    const zend_op *end = facts->at.body->opcodes + facts->at.body->length;
    const zend_op *next = first;
    while (next < end && (next->opcode == ZEND_FETCH_LIST_R || next->op1_type != first->op1_type ||
                          next->op1.var != first->op1.var)) {
        next++;
    }
    cow_advise_step(facts, COW_ROLE_STATEMENT, &facts->at, facts->at.step);
    cow_advise(facts, COW_REMEDY_SWAP);
    cow_establish(facts, COW_IF(RESULT_UNUSED), next < end && next->opcode == ZEND_FREE);
    cow_establish(facts, COW_IF(FREE_VARIABLE), cow_body_is_closed(facts->at.body));
    return cow_establish_by_checks(facts, COW_IF(NO_DESTRUCTORS));
}

typedef enum {
    USED_WHOLE,
    READ_LOOSELY, /* the input would do, though not in every case */
    READ,
} reading;

static bool loop_takes_key(const cow_point *at, const cow_node *loop)
{
    const cow_node *key = cow_body_loop_part(at->body, loop, COW_IS_LOOP_KEY);
    return key && key->user;
}

static bool is_quiet_loop(const cow_point *at, const cow_node *loop)
{
    const cow_node *value = cow_body_loop_part(at->body, loop, COW_IS_LOOP_VALUE);
    return value &&
           cow_steps_are_quiet(at, value->number + 1, cow_body_loop_end(at->body, value) - 1);
}

static reading how_taken(const cow_facts *facts, const cow_node *value)
{
    const cow_node *taker = cow_node_taker(value);
    const cow_node *call = cow_node_call(value);
    bool keys = strcmp(facts->site->via, "array_keys") == 0;
    if (cow_is(taker, COW_IS_LOOP) && !taker->by_reference) {
        return loop_takes_key(&facts->at, taker) ? READ_LOOSELY : READ;
    }
    if (cow_is(taker, COW_IS_COUNT) || (cow_node_calls(call, " count ") && !call->next->next)) {
        return READ;
    }
    if (cow_node_calls(call, " in_array ") && taker->number == 2) {
        return keys ? READ_LOOSELY : READ;
    }
    return USED_WHOLE;
}

/* Also `$keys[$i]`, where a counted loop walks the variable. */
static reading how_variable_is_read(const cow_facts *facts, const cow_node *variable)
{
    const cow_body *body = facts->at.body;
    reading least = READ;
    bool read = false;
    for (const cow_node *node = variable + 1; node < body->nodes + body->node_count; node++) {
        if (node->form != COW_IS_VARIABLE || node->name != variable->name) {
            continue;
        }
        reading how = how_taken(facts, node);
        read |= how != USED_WHOLE;
        if (how == USED_WHOLE && node->access == COW_INDEXED &&
            cow_treatment_of(&facts->at, cow_place_whole(node)) == COW_READ &&
            cow_is(node->user->right, COW_IS_VARIABLE) &&
            cow_flow_recurs(&facts->at, node, variable)) {
            how = READ_LOOSELY;
        }
        least = MIN(least, how);
    }
    return read ? least : USED_WHOLE;
}

static const cow_node *element_read_from(const cow_facts *facts, const cow_node *value)
{
    const cow_node *element = cow_node_taker(value);
    return cow_is(element, COW_IS_ELEMENT) && element->left == value &&
                   cow_treatment_of(&facts->at, cow_place_whole(element)) == COW_READ
               ? element
               : NULL;
}

/* If the result, or its variable, is only indexed: an element with a key other than 0, if there is
 * one, or else any. NULL otherwise. */
static const cow_node *only_elements(const cow_facts *facts)
{
    const cow_body *body = facts->at.body;
    const cow_node *variable = cow_node_destination(facts->operation);
    if (!cow_is(variable, COW_IS_VARIABLE)) {
        return element_read_from(facts, facts->operation);
    }
    const cow_node *chosen = NULL;
    for (const cow_node *node = variable + 1; node < body->nodes + body->node_count; node++) {
        if (node->form == COW_IS_VARIABLE && node->name == variable->name) {
            const cow_node *element = element_read_from(facts, node);
            if (!element) {
                return NULL;
            }
            chosen = chosen && cow_is_integer(element->right, 0) ? chosen : element;
        }
    }
    return chosen;
}

static bool advise_one_element(cow_facts *facts, bool keys)
{
    const cow_node *element = only_elements(facts);
    const zval *array = cow_facts_input(facts, 0);
    if (element && cow_is_integer(element->right, 0)) {
        const cow_node *choice = element->user;
        cow_advise(facts, COW_REMEDY_FIRST_KEY);
        return cow_establish(facts, COW_IF(NEVER_EMPTY),
                             keys && element->left == facts->operation &&
                                 cow_is(choice, COW_IS_CHOICE) && choice->symbol == '?' &&
                                 choice->left == element);
    }
    return element && keys && array && Z_TYPE_P(array) == IS_ARRAY &&
           zend_array_is_list(Z_ARR_P(array)) && cow_advise(facts, COW_REMEDY_BY_POSITION);
}

static bool is_first_mention(const cow_body *body, const cow_node *variable)
{
    const cow_node *node = body->nodes;
    while (node < variable && !cow_nodes_are_alike(node, variable)) {
        node++;
    }
    return node == variable;
}

/* A loop over an array that is written meanwhile would copy it as well. */
bool cow_rule_only_read(cow_facts *facts)
{
    const cow_point *at = &facts->at;
    const cow_node *array = facts->subject;
    bool keys = strcmp(facts->site->via, "array_keys") == 0;
    if (!facts->operation || facts->making.count != 1 || !facts->making.complete) {
        return false;
    }
    if (advise_one_element(facts, keys)) {
        return true;
    }
    const cow_node *variable = cow_node_destination(facts->operation);
    reading how = cow_is(variable, COW_IS_VARIABLE) ? how_variable_is_read(facts, variable)
                                                    : how_taken(facts, facts->operation);
    bool looped = variable || cow_is(cow_node_taker(facts->operation), COW_IS_LOOP);
    cow_search changes = {
        .events = COW_CHANGED, .place = array, .until = array, .goal = facts->operation};
    if (how == USED_WHOLE || (looped && cow_is_place(array) && cow_flow_finds(at, changes))) {
        return false;
    }
    cow_advise(facts, keys ? COW_REMEDY_USE_KEYS : COW_REMEDY_USE_VALUES);
    cow_establish(facts, COW_IF(POSITIONS), how == READ);
    cow_establish(facts, COW_IF(NO_DESTRUCTORS), !looped);
    cow_establish_by_checks(facts, COW_IF(NO_DESTRUCTORS));

    /* A write by other code would copy the array that a loop holds, or change what a variable had.
     */
    changes =
        (cow_search){.events = COW_CHANGED | COW_MOVED, .place = array, .goal = facts->operation};
    bool own = cow_place_is_private(at, array, NULL);
    cow_establish(facts, COW_IF(LEFT_ALONE),
                  variable ? own && !cow_flow_finds(at, changes)
                           : !looped || own || is_quiet_loop(at, cow_node_taker(facts->operation)));
    cow_establish(facts, COW_IF(UNBOUND),
                  !variable || (!variable->user->user && cow_place_is_private(at, variable, NULL) &&
                                is_first_mention(at->body, variable)));
    return cow_establish(facts, COW_IF(FREE_VARIABLE),
                         !looped || !keys || cow_body_is_closed(at->body));
}

/* Gives a value with no name the type that it has, which is not always that of the copy. */
static void advise_object(cow_facts *facts)
{
    if (!cow_is_named(facts->subject) &&
        !(cow_is(facts->subject, COW_IS_CALL) && cow_call_name(&facts->at, facts->subject))) {
        cow_advise_part(facts, COW_ROLE_VARIABLE, COW_PART_UNNAMED,
                        zend_get_type_by_const(IS_OBJECT));
    }
}

bool cow_rule_cast(cow_facts *facts)
{
    const cow_node *cast = facts->operation;
    if (!cow_is(cast, COW_IS_CAST) || cast->number != IS_ARRAY) {
        return cow_rule_result(facts);
    }
    advise_object(facts);
    const cow_node *element = cow_node_taker(cast);
    if (!cow_is(element, COW_IS_ELEMENT) || element->left != cast) {
        return cow_advise(facts, COW_REMEDY_NEW_VALUE);
    }
    cow_node property = {.form = COW_IS_PROPERTY, .left = cast->left, .right = element->right};
    cow_slot slot = cow_slot_of(facts->at.frame, &property);
    bool visible = slot.value && slot.guard <= COW_READONLY &&
                   (!slot.property || (slot.property->flags & ZEND_ACC_PUBLIC));
    return cow_advise(facts, visible ? COW_REMEDY_USE_PROPERTY : COW_REMEDY_BOUND_CLOSURE);
}

bool cow_rule_object_loop(cow_facts *facts)
{
    advise_object(facts);
    return cow_advise(facts, COW_REMEDY_PROPERTY_NAMES);
}

/* A subclass is there for what its own methods do. */
bool cow_rule_iterator(cow_facts *facts)
{
    const cow_node *taker = cow_node_taker(facts->operation);
    const zval *iterator = &facts->sighting->top->This;
    bool returned = cow_is(taker, COW_IS_RETURN);
    bool looped = cow_is(taker, COW_IS_LOOP);
    if (Z_TYPE_P(iterator) != IS_OBJECT ||
        !zend_string_equals_literal(Z_OBJCE_P(iterator)->name, "ArrayIterator") ||
        (!returned && !looped && facts->site->count == 1)) {
        return cow_advise(facts, COW_REMEDY_NEW_VALUE);
    }
    cow_advise(facts, returned ? COW_REMEDY_YIELD_FROM : COW_REMEDY_ITERATOR);
    return cow_establish(facts, COW_IF(ONE_LOOP),
                         looped && !taker->by_reference && cow_node_text(facts->operation->left) &&
                             facts->making.count == 1);
}

bool cow_rule_user_sort(cow_facts *facts)
{
    return cow_advise(facts, cow_facts_repeat(facts, facts->subject) ||
                                     cow_growth_is_quadratic(facts->site)
                                 ? COW_REMEDY_AFTER_LOOP
                                 : COW_REMEDY_ONE_CHANGE);
}

bool cow_rule_join(cow_facts *facts)
{
    if (!facts->site->repeated) {
        return cow_advise(facts, COW_REMEDY_NEW_VALUE);
    }
    return cow_advise(facts, COW_REMEDY_PIECEWISE);
}

/* Whether a built-in's result begins with the string that it replaces. */
static bool puts_first(const cow_facts *facts, const cow_node *string)
{
    const cow_node *call = facts->operation;
    if (cow_node_calls(call, " sprintf ")) {
        const zend_string *format = cow_node_text(cow_node_item(call, 1));
        return format && strncmp(ZSTR_VAL(format), "%s", 2) == 0 &&
               cow_node_item(call, 2) == string;
    }
    const cow_node *pieces = cow_node_calls(call, " implode join ") ? facts->subject : call;
    return (cow_is(pieces, COW_IS_ARRAY) ||
            (cow_node_calls(call, " str_pad ") && facts->making.count < 4)) &&
           cow_node_item(pieces, 1) == string;
}

/* The watch sees a built-in's other arguments. An operator's show only in the source. */
static bool has_same_input(const cow_facts *facts)
{
    for (uint32_t i = 0; !facts->sighting->result && i < facts->making.count; i++) {
        const cow_node *other = facts->making.inputs[i];
        if (other != facts->subject && !cow_is(other, COW_IS_LITERAL) && !cow_is_named(other)) {
            return false;
        }
    }
    return facts->site->input == COW_INPUT_STAYS;
}

bool cow_rule_repeated(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    /* Each of these calls is meant to give another result. */
    if (cow_is_listed(" array_rand shuffle str_shuffle ", facts->site->via) ||
        (facts->making.replaced >= 0 && cow_node_calls(facts->operation, " array_map "))) {
        return false;
    }
    if (carried && cow_facts_repeat(facts, carried)) {
        cow_advise_node(facts, COW_ROLE_VARIABLE, carried);
        bool appends = puts_first(facts, carried) &&
                       cow_slot_of(facts->at.frame, carried).guard == COW_UNGUARDED;
        return cow_advise(facts, appends ? COW_REMEDY_APPEND_PART : COW_REMEDY_AFTER_LOOP);
    }
    if (!facts->site->repeated) {
        return false;
    }
    const cow_node *input = facts->subject;
    if (input && facts->operation && cow_treatment_of(&facts->at, input) == COW_BOUND) {
        return cow_advise(facts, COW_REMEDY_AFTER_LOOP);
    }
    /* A loop that keeps its input needs room for one result. Otherwise each input may need its own,
     * which a small result is not worth: keeping it costs more than making it. */
    bool one_input = facts->operation && cow_place_variable(input) &&
                     cow_flow_recurs(&facts->at, facts->operation, input);
    const cow_node *value = cow_flow_value(&facts->at, input);
    if (!one_input && facts->sighting->copy.bytes < COW_WORTH_SAVING &&
        (!facts->same_source || cow_is(value, COW_IS_ARRAY) || cow_is(value, COW_IS_CALL))) {
        return false;
    }
    cow_advise(facts, has_same_input(facts) ? COW_REMEDY_KEEP_RESULT : COW_REMEDY_UPDATE_RESULT);
    return cow_establish(facts, COW_IF(WORTH_MEMORY), one_input);
}

bool cow_rule_result(cow_facts *facts)
{
    return cow_rule_repeated(facts) || cow_advise(facts, COW_REMEDY_NEW_VALUE);
}
