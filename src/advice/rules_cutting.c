/* A new value takes the place of an old one, to take from it or to change its middle. */

#include "src/advice/rules.h"

#define SLICES " substr mb_substr "

/* Built-ins that can start at an offset into a string. */
#define WITH_OFFSET                                                                                \
    " preg_match preg_match_all strpos stripos strspn strcspn substr substr_compare substr_count " \
    "unpack "

static bool is_slice(const cow_node *node, const cow_node *string)
{
    return cow_node_calls(node, SLICES) &&
           (!string || cow_nodes_are_alike(cow_node_item(node, 1), string));
}

/* The substr() of `string`, or of anything, that a node is, or that one of its assignments is. */
static const cow_node *slice_in(const cow_point *point, const cow_node *node,
                                const cow_node *string)
{
    if (!cow_is(node, COW_IS_VARIABLE)) {
        return is_slice(node, string) ? node : NULL;
    }
    cow_point at = cow_point_moved(point, node->step);
    cow_definitions sources = cow_flow_sources(&at, node);
    for (uint32_t i = 0; i < sources.count; i++) {
        if (is_slice(sources.items[i]->right, string)) {
            return sources.items[i]->right;
        }
    }
    return NULL;
}

/* The string that a row of joins puts together again, if it starts with its head and has another
 * slice of it further on; else NULL. `string` is the one to look for, or NULL for any. */
static const cow_node *string_rejoined(const cow_point *at, const cow_node *join,
                                       const cow_node *string)
{
    const cow_node *parts[COW_MAX_INPUTS];
    uint32_t count = cow_join_parts(join, parts);
    const cow_node *head = count > 1 ? slice_in(at, parts[0], string) : NULL;
    if (!head || !cow_is_integer(cow_node_item(head, 2), 0)) {
        return NULL;
    }
    for (uint32_t i = MIN(count, COW_MAX_INPUTS); i-- > 1;) {
        if (slice_in(at, parts[i], cow_node_item(head, 1))) {
            return cow_node_item(head, 1);
        }
    }
    return NULL;
}

static const cow_node *whole_join(const cow_node *part)
{
    const cow_node *join = NULL;
    while (cow_is_operation(cow_node_taker(part), '.')) {
        join = part = cow_node_taker(part);
    }
    return join;
}

/* The row of joins that takes a slice, at once or through a variable; or NULL. */
static const cow_node *rejoining(const cow_point *at, const cow_node *slice)
{
    const cow_node *variable = cow_node_destination(slice);
    if (!cow_is(variable, COW_IS_VARIABLE)) {
        return whole_join(slice);
    }
    for (const cow_node *node = variable + 1; node < at->body->nodes + at->body->node_count;
         node++) {
        const cow_node *join =
            node->form == COW_IS_VARIABLE && node->name == variable->name ? whole_join(node) : NULL;
        if (join && string_rejoined(at, join, cow_node_item(slice, 1))) {
            return join;
        }
    }
    return NULL;
}

bool cow_rule_insert(cow_facts *facts)
{
    const cow_node *operation = facts->operation;
    if (!operation || facts->site->count < 2) {
        return false;
    }
    const cow_node *join =
        operation->form == COW_IS_CALL ? rejoining(&facts->at, operation) : facts->making.whole;
    const cow_node *string =
        join ? string_rejoined(&facts->at, join,
                               operation->form == COW_IS_CALL ? facts->subject : NULL)
             : NULL;
    if (!string) {
        return false;
    }
    bool replaced = cow_nodes_are_alike(cow_node_destination(join), string) &&
                    (!cow_place_variable(string) || cow_flow_recurs(&facts->at, join, string));
    if (!replaced && !facts->site->repeated) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_ORIGIN, string);
    return cow_advise(facts, COW_REMEDY_INSERT);
}

/* Names the built-ins to which the function gives the string, and which could take an offset. */
static void advise_offset_takers(cow_facts *facts, const cow_node *string)
{
    const zend_function *named[4];
    size_t count = 0;
    COW_EACH_NODE(facts->at.body, node)
    {
        const cow_node *call = cow_nodes_are_alike(node, string) ? cow_node_call(node) : NULL;
        const zend_function *taker = call != facts->operation && cow_node_calls(call, WITH_OFFSET)
                                         ? cow_callee(&facts->at, call)
                                         : NULL;
        for (size_t i = 0; i < count; i++) {
            taker = named[i] == taker ? NULL : taker;
        }
        if (taker && count < sizeof named / sizeof(void *)) {
            cow_advise_function(facts, COW_ROLE_FUNCTIONS, named[count++] = taker);
        }
    }
}

static bool is_integer_input(const cow_facts *facts, uint32_t index, zend_long wanted)
{
    const zval *value = cow_facts_input(facts, index);
    return value && Z_TYPE_P(value) == IS_LONG && Z_LVAL_P(value) == wanted;
}

static bool advise_offset(cow_facts *facts, const cow_node *place, cow_remedy_kind kind)
{
    cow_advise_node(facts, COW_ROLE_VARIABLE, place);
    advise_offset_takers(facts, place);
    cow_advise(facts, kind);
    cow_establish(facts, COW_IF(IS_LIST) | COW_IF(NO_DESTRUCTORS),
                  facts->sighting->copy.type == COW_STRING);
    return cow_establish_by_checks(facts, facts->making.replaced == 0 ? COW_IF(IS_LIST) : 0);
}

/* A negative offset keeps a window of fixed size at the end. */
bool cow_rule_consume(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    const zval *offset = cow_facts_input(facts, 1);
    if (!carried || carried != facts->subject || is_integer_input(facts, 1, 0) ||
        (offset && Z_TYPE_P(offset) == IS_LONG && Z_LVAL_P(offset) < 0) ||
        !cow_facts_repeat(facts, carried)) {
        return false;
    }
    return advise_offset(facts, carried, COW_REMEDY_OFFSET);
}

/* The rest may get back to the site by way of other functions, so that only its shrinking shows. */
bool cow_rule_split(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    if (carried) {
        return cow_facts_repeat(facts, carried) &&
               advise_offset(facts, carried, COW_REMEDY_SPLIT_OFFSET);
    }
    const zend_refcounted *from = facts->sighting->from;
    return facts->site->repeated && facts->site->input == COW_INPUT_SHRINKS && from &&
           GC_TYPE(from) == IS_STRING &&
           !cow_node_calls(cow_flow_value(&facts->at, facts->subject), SLICES) &&
           advise_offset(facts, facts->subject, COW_REMEDY_SPLIT_OFFSET);
}

bool cow_rule_rest(cow_facts *facts)
{
    if (!facts->site->repeated || !facts->operation || facts->making.carried) {
        return false;
    }
    const cow_node *slice = cow_node_calls(facts->operation, SLICES)
                                ? facts->operation
                                : cow_flow_value(&facts->at, facts->subject);
    if (!cow_node_calls(slice, SLICES) || cow_node_item(slice, 3) ||
        cow_is(cow_node_item(slice, 2), COW_IS_LITERAL)) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_ORIGIN, cow_node_item(slice, 1));
    return cow_advise(facts, COW_REMEDY_REST);
}

bool cow_rule_truncate(cow_facts *facts)
{
    const cow_node *array = facts->subject;
    if (facts->making.replaced != 0 || !is_integer_input(facts, 1, 0) ||
        !cow_facts_repeat(facts, array) ||
        cow_slot_of(facts->at.frame, array).guard != COW_UNGUARDED) {
        return false;
    }
    return cow_advise_other_than_in_place(facts) || cow_advise_in_place(facts, COW_REMEDY_POP);
}

bool cow_rule_shift(cow_facts *facts)
{
    return cow_advise(facts, cow_facts_repeat(facts, facts->subject) ? COW_REMEDY_HEAD_INDEX
                                                                     : COW_REMEDY_ONE_CHANGE);
}

bool cow_rule_splice(cow_facts *facts)
{
    if (!cow_facts_repeat(facts, facts->subject)) {
        return cow_advise(facts, COW_REMEDY_ONE_CHANGE);
    }
    return cow_advise(facts,
                      cow_facts_input(facts, 3) ? COW_REMEDY_SPLICE_IN : COW_REMEDY_SPLICE_OUT);
}

/* The site takes elements out, or renumbers what is left. */
bool cow_rule_remove(cow_facts *facts)
{
    const cow_node *array = facts->making.carried;
    const cow_node *removal =
        cow_node_calls(facts->operation, " array_values ") ? facts->subject : facts->operation;
    if (!array ||
        !cow_node_calls(removal, " array_diff_key array_diff array_diff_assoc array_filter ") ||
        cow_node_item(removal, 1) != array || !cow_facts_repeat(facts, array) ||
        cow_slot_of(facts->at.frame, array).guard != COW_UNGUARDED) {
        return false;
    }
    const cow_node *assignment = facts->making.replaced == 0 ? facts->making.whole->user : NULL;
    cow_advise_node(facts, COW_ROLE_VARIABLE, array);
    cow_advise(facts, COW_REMEDY_UNSET);
    cow_establish(facts, COW_IF(RESULT_UNUSED),
                  cow_is(assignment, COW_IS_ASSIGNMENT) && !assignment->user);
    return cow_establish(facts, COW_IF(OLD_UNWANTED), assignment != NULL);
}

bool cow_rule_replacement(cow_facts *facts)
{
    const cow_node *text = facts->making.carried;
    if (!text || facts->sighting->copy.type != COW_STRING || !cow_facts_repeat(facts, text)) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, text);
    return cow_advise(facts, COW_REMEDY_ONE_REPLACEMENT);
}
